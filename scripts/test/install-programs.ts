// Installs Chromium, and with --full also PostgreSQL and nginx, if they are missing. Where it cannot, it says how.
import { existsSync } from 'node:fs';
import { findChromium, installWithApt } from '../../site/tests/support/find-chromium.mjs';
import { POSTGRES_BIN } from '../../site/tests/support/postgres-cluster';

const isFull = process.argv.includes('--full');

try {
  findChromium();
  if (isFull && !POSTGRES_BIN && !installWithApt('postgresql'))
    throw new Error(
      "These tests need PostgreSQL's initdb on the PATH. On Debian: sudo apt-get install postgresql",
    );
  if (isFull && !existsSync('/usr/sbin/nginx') && !installWithApt('nginx-light'))
    console.warn('The test of the nginx recipe is skipped. On Debian: sudo apt-get install nginx-light');
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
