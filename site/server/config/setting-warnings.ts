/** Finds settings that are accepted, but are probably not what was meant. A warning never quotes a value. */
import { distance } from 'fastest-levenshtein';
import { parse as parseDatabaseUrl } from 'pg-connection-string';
import { readEnvFile, type EnvFile } from './env-file';
import { SETTING_NAMES, type Environment } from './settings';

const LOCAL_HOST = /^(localhost|127(\.\d+){3}|::1|\/.*|)$/i;
/** What a shell would replace at the start of a path: `~`, `$HOME`, `${HOME}` or `%APPDATA%`. */
const SHELL_SHORTHAND = /^(~|\$\{?\w|%\w+%)/;
/** `${TOKEN}` or `$(command)` anywhere in a value, or `$TOKEN` as the whole of it. */
const SHELL_EXPANSION = /\$\{\w+(:?-.*)?\}|\$\(.+\)|^\$[A-Z_]+$/;

const sortedLetters = (name: string) => [...name].sort().join('');

/**
 * Other programs have names close to ours, such as DATABASE_SSL and POST. So the less a setting's name belongs
 * to us alone, the fewer wrong letters count as a slip. Two swapped letters always do.
 */
function isSlipFor(setting: string, name: string) {
  const edits = distance(setting, name);
  const allowed = setting.startsWith('AURA_') ? 2 : setting.includes('_') ? 1 : 0;
  return edits <= allowed || (edits === 2 && sortedLetters(setting) === sortedLetters(name));
}

/** Kubernetes sets such variables for a service named aura. */
const isServiceLink = (name: string, value = '') =>
  /_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP)/.test(name) || value.startsWith('tcp://');

function nameWarning(name: string, env: Environment, file: EnvFile) {
  if (SETTING_NAMES.includes(name) || isServiceLink(name, env[name])) return undefined;
  const upper = name.toUpperCase();
  const meant = SETTING_NAMES.find((setting) => upper === `AURA_${setting}` || isSlipFor(setting, upper));
  const ignored = `${name} is not a setting, and is ignored.`;
  if (!meant)
    return upper.startsWith('AURA_') ? `${ignored} docs/operator/running.md lists the settings.` : undefined;

  // Outside .env, `port` is likely another program's. So is DATABASE_URI when DATABASE_URL is set too.
  const isOurs = upper.startsWith('AURA') || meant.startsWith('AURA_');
  const isForeign = !isOurs && (env[meant] !== undefined || !(meant.includes('_') || name in file.values));
  return isForeign ? undefined : `${ignored} Did you mean ${meant}?`;
}

function cutWarning(name: string) {
  const warning = `${name} is cut short in .env, because a # starts a comment. Put single quotes around the value.`;
  return name === 'AURA_SECRET_KEY'
    ? `${warning} If you already have destinations, they are encrypted with the short key: delete the # and the rest instead.`
    : warning;
}

/** A value in .env that holds syntax which was not meant to be part of it. */
function literalWarning(name: string, value: string) {
  const keyAdvice =
    name === 'AURA_SECRET_KEY' ? ' If you change it, you must add your destinations again.' : '';
  if (/^["']/.test(value))
    return `${name} has a quote in .env that is not closed at the end of the value, so the quote is part of it.${keyAdvice}`;
  const hasOwnWarning = name === 'AURA_DATA_DIR' && SHELL_SHORTHAND.test(value);
  return SHELL_EXPANSION.test(value) && !hasOwnWarning
    ? `${name} has a $ in .env, which only a shell expands. Write the value itself.${keyAdvice}`
    : undefined;
}

/** Without an `ssl…` parameter pg does not try TLS, although psql does. pg never sees a PGSSLMODE in .env. */
function isDatabaseInTheClear(url: string, { PGSSLMODE, PGHOST = '' }: Environment) {
  if (PGSSLMODE || /[?&]ssl(mode|rootcert|cert|key)?=[^&]|[?&]sslnegotiation=direct/.test(url)) return false;
  try {
    return !LOCAL_HOST.test(parseDatabaseUrl(url).host || PGHOST);
  } catch {
    // The server reports an address that cannot be parsed when it connects.
    return false;
  }
}

export function settingWarnings(file: EnvFile, processEnv: Environment): string[] {
  const env = { ...file.values, ...processEnv };
  const isTakenFromFile = (name: string) => SETTING_NAMES.includes(name) && !(name in processEnv);
  return [
    ...file.shellAssignments.map(
      (name) => `${name} is ignored in .env, because its line is a shell command. Write ${name}=… instead.`,
    ),
    ...file.unreadNames
      .filter(isTakenFromFile)
      .map((name) => `${name} is ignored in .env, because its line does not start with ${name}=.`),
    ...file.cutByComment.filter(isTakenFromFile).map(cutWarning),
    ...Object.entries(file.values).map(
      ([name, value]) => isTakenFromFile(name) && literalWarning(name, value),
    ),
    ...Object.keys(env).map((name) => nameWarning(name, env, file)),
    SHELL_SHORTHAND.test(env.AURA_DATA_DIR?.trim() ?? '') &&
      'AURA_DATA_DIR starts with ~ or a variable, which only a shell expands. It names a folder inside the working directory. Write the full path, and move any data there.',
    env.DATABASE_URL &&
      isDatabaseInTheClear(env.DATABASE_URL.trim(), processEnv) &&
      'DATABASE_URL has no sslmode, so leads travel to the database unencrypted. Add sslmode=verify-full, or sslmode=disable if the network is private.',
  ].flatMap((warning) => (warning ? `Warning: ${warning}` : []));
}

/** Call it before the settings are parsed, because a warning often explains the error that follows. */
export async function printSettingWarnings() {
  for (const warning of settingWarnings(await readEnvFile(), process.env)) console.log(warning);
}
