import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { version } from '../../package.json';
import { startServer } from '../../site/server/start';
import { formatted } from './formatted';

export const OPENAPI = 'docs/openapi.yaml';

/** The routes exist only inside a server, so this starts an empty one for a moment. */
async function declaredApi() {
  const folder = await mkdtemp(join(tmpdir(), 'aura-openapi-'));
  const env = { PORT: '0', AURA_DATA_DIR: folder, AURA_LOG_LEVEL: 'silent' };
  const { api, close } = await startServer({ env, distDir: folder });
  await close();
  await rm(folder, { recursive: true, force: true });
  return api;
}

export async function openApiFile(): Promise<string> {
  const api = await declaredApi();
  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  api.openAPIRegistry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: 'aura_session',
    description:
      "Set by `POST /api/session`, and named `__Host-aura_session` under `https`. A request that changes something must come from the server's own origin.",
  });
  const document = api.getOpenAPI31Document({
    openapi: '3.1.0',
    info: {
      title: 'aura-widgets',
      version,
      description:
        "The HTTP API of `aura serve`. The operator's token reaches everything, and a partner's token only that partner's data. Each route's `x-access` says who may call it. /docs/http-api on the server explains retries, exports and errors.",
      license: { name: 'MIT' },
    },
    servers: [{ url: 'http://127.0.0.1:4173' }],
    security: [{ token: [] }, { session: [] }],
  });
  document.paths = Object.fromEntries(
    Object.entries(document.paths ?? {}).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const header =
    '# Written by `npm run reference` from the routes in site/server. Edit those, not this file.\n';
  return formatted(OPENAPI, header + stringify(document, { aliasDuplicateObjects: false, lineWidth: 110 }));
}
