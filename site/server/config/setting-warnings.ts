/** Finds settings that are accepted, but are probably not what was meant. A warning never quotes a value. */
import { distance } from 'fastest-levenshtein';
import { readEnvFile, type EnvFile } from './env-file';
import { SETTING_NAMES, type Environment } from './settings';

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

export function settingWarnings(file: EnvFile, processEnv: Environment): string[] {
  const env = { ...file.values, ...processEnv };
  return [
    ...file.unreadLines.map(
      ({ number, setting }) =>
        `Line ${number} of .env${setting ? ` (${setting})` : ''} is not NAME=value, and is ignored.`,
    ),
    ...Object.keys(env).map((name) => nameWarning(name, env, file)),
  ].flatMap((warning) => (warning ? `Warning: ${warning}` : []));
}

/** Call it before the settings are parsed, because a warning often explains the error that follows. */
export async function printSettingWarnings() {
  for (const warning of settingWarnings(await readEnvFile(), process.env)) console.log(warning);
}
