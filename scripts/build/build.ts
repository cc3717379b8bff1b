import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFailure } from './describe-failure';
import { hashSources } from './hash-sources';

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: 'dist' },
    force: { type: 'boolean' },
    static: { type: 'boolean' },
    'public-url': { type: 'string' },
    endpoint: { type: 'string' },
    transport: { type: 'string' },
    'client-id': { type: 'string' },
    authority: { type: 'string' },
  },
});
const { out, force, static: isStatic, 'public-url': givenUrl, 'client-id': clientId, ...sending } = options;

const publicUrl = givenUrl ?? (isStatic ? (process.env.AURA_PUBLIC_URL ?? '') : undefined);
if (publicUrl !== undefined && !/^https?:\/\/[^/]+\/?$/.test(publicUrl)) {
  console.error(
    'A build for a static host needs AURA_PUBLIC_URL or --public-url, like https://www.example.com.',
  );
  process.exit(1);
}
if (isStatic && !sending.endpoint && sending.transport !== 'excel') {
  console.error('A static host takes no leads. Say where they go, with --endpoint or --transport excel.');
  process.exit(1);
}

const stamp = join(out, '.built-from');
const wanted = hashSources(JSON.stringify({ publicUrl, clientId, sending }));
const isCurrent =
  ['.built-from', 'widgets', 'site', 'server'].every((name) => existsSync(join(out, name))) &&
  readFileSync(stamp, 'utf8') === wanted;

if (force || !isCurrent) {
  console.log('Building...');
  rmSync(stamp, { force: true });
  // React's development build would ship if the caller's environment said "test".
  process.env.NODE_ENV = 'production';
  try {
    const { buildAll } = await import('./build-all');
    await buildAll(out, { publicUrl, widgetDefaults: { ...sending, clientId } });
  } catch (error) {
    console.error(describeFailure(error));
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
