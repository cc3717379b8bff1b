import { join } from 'node:path';
import { brand } from '../../brand';
import { readEnvironment } from '../config/env-file';
import { OperatorError } from '../config/operator-error';
import { printSettingWarnings } from '../config/setting-warnings';
import { startServer, type RunningServer } from '../start';

/** The commands work in a POSIX shell and in PowerShell. They look the token up, so it is never printed. */
function welcome({ url, publicUrl, adminTokenFile }: RunningServer): string {
  const [curl, variable, quote] =
    process.platform === 'win32'
      ? ['curl.exe', '$env:AURA_ADMIN_TOKEN', `''`]
      : ['curl', '$AURA_ADMIN_TOKEN', `'\\''`];
  const token = adminTokenFile ? `$(cat '${adminTokenFile.replaceAll(`'`, quote)}')` : variable;
  const get = `${curl} -H "Authorization: Bearer ${token}" ${url}`;
  return `
${brand.product} is running at ${url}${publicUrl === url ? '' : ` (to visitors, ${publicUrl})`}

  Read the leads, and choose where they go:
    ${publicUrl}/inbox
    Sign in with the token in ${adminTokenFile ?? 'AURA_ADMIN_TOKEN'}
  List the leads:
    ${get}/api/leads
  Download them as a workbook:
    ${get}/api/leads.xlsx -o leads.xlsx
`;
}

export async function run([unexpected]: string[]) {
  if (unexpected) {
    throw new OperatorError(`serve does not take "${unexpected}". Its settings are variables, such as PORT.`);
  }
  await printSettingWarnings();
  const server = await startServer({
    env: await readEnvironment(),
    // Every file of the bundle lies directly in dist/server.
    distDir: join(import.meta.dirname, '..'),
  });
  // Use `on` and not `once`: under npm Ctrl+C arrives twice, and the second must not interrupt the shutdown.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.close());
  console.log(welcome(server));
}
