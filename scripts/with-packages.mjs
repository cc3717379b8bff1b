// Installs the packages if they are not current, then runs a script. Plain JavaScript: nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const STAMP = 'node_modules/.installed-from';

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`aura-widgets needs Node.js 20.19 or later. This is ${process.versions.node}.`);
    process.exit(1);
  }
  const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;
  console.log('Installing packages...');
  // Under `prepare`, npm hands down the flags of the command that ran it, such as `npm pack --dry-run`.
  const inherited = ['--no-dry-run', '--no-global'];
  run('npm', ['install', '--no-save', '--include=dev', '--ignore-scripts', ...inherited], {
    shell: process.platform === 'win32',
  });
  writeFileSync(STAMP, wanted);
}

export function runWithPackages(script, args = []) {
  ensurePackages();
  run(process.execPath, ['--import', 'tsx', script, ...args]);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  runWithPackages(process.argv[2], process.argv.slice(3));
