// The real server, with the folder of development builds in place of `dist`.
import { readEnvironment } from '../../site/server/config/env-file';
import { startServer } from '../../site/server/start';

const server = await startServer({ env: await readEnvironment(), distDir: process.argv[2] as string });
for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void server.close());
console.log(
  `Sign in at ${server.publicUrl}/inbox with the token in ${server.adminTokenFile ?? 'AURA_ADMIN_TOKEN'}`,
);
