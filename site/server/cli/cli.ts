#!/usr/bin/env node
import { version } from '../../../package.json';
import { OperatorError } from '../config/operator-error';

interface Command {
  takes?: string;
  summary: string;
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

/** Each is loaded only when it runs, so that `--help` needs no database driver. */
const COMMANDS = new Map<string, Command>([
  ['serve', { summary: 'Serve the site and the widgets, and keep leads', load: () => import('./serve') }],
  ['check', { summary: 'List what must be set before going live', load: () => import('./check') }],
  [
    'backup',
    {
      takes: '<file>',
      summary: 'Write all that is kept to a file, also while serving',
      load: () => import('./backup'),
    },
  ],
  [
    'restore',
    {
      takes: '<file>',
      summary: 'Fill an empty database from a backup',
      load: () => import('./restore'),
    },
  ],
  [
    'move-to-postgres',
    {
      summary: 'Copy the embedded database to DATABASE_URL',
      load: () => import('./move-to-postgres'),
    },
  ],
]);

const HELP = `Usage: aura <command>

Commands:
${[...COMMANDS].map(([name, { takes = '', summary }]) => `  ${`${name} ${takes}`.padEnd(18)}${summary}`).join('\n')}

Options:
  -h, --help        Show this help
  -v, --version     Show the version

Settings, such as PORT, HOST and AURA_DATA_DIR, come from the environment and from a .env file
in the working directory. docs/operator/running.md lists them all.`;

async function main(words: string[]) {
  const [name = 'help', ...args] = words;
  if (name === 'help' || words.includes('--help') || words.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(version);

  const command = COMMANDS.get(name);
  if (!command) throw new OperatorError(`There is no command "${name}". See aura --help.`);
  if (command.takes && (args.length !== 1 || !args[0] || args[0].startsWith('-')))
    throw new OperatorError(`${name} takes one file, as in: aura ${name} leads.backup`);
  const { run } = await command.load();
  await run(args);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof OperatorError ? `aura: ${error.message}` : error);
  process.exitCode = 1;
});
