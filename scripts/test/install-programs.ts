// Installs Chromium, and with --postgres also PostgreSQL, if they are missing. Where it cannot, it says how.
import { findChromium, installWithApt } from '../../site/tests/support/find-chromium.mjs';
import { POSTGRES_BIN } from '../../site/tests/support/postgres-cluster';

try {
  findChromium();
  if (process.argv.includes('--postgres') && !POSTGRES_BIN && !installWithApt('postgresql'))
    throw new Error(
      "These tests need PostgreSQL's initdb on the PATH. On Debian: sudo apt-get install postgresql",
    );
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
