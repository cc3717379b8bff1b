import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { hashSources } from './build/hash-sources';

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: 'dist' },
    force: { type: 'boolean' },
    'public-url': { type: 'string' },
    endpoint: { type: 'string' },
    transport: { type: 'string' },
    'client-id': { type: 'string' },
    authority: { type: 'string' },
  },
});
const { out, force, 'public-url': publicUrl, 'client-id': clientId, ...sending } = options;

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
  const { buildAll } = await import('./build/build-all');
  try {
    await buildAll(out, { publicUrl, widgetDefaults: { ...sending, clientId } });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
