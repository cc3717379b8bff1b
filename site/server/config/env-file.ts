import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { OperatorError } from './operator-error';
import { SETTING_NAMES, type Environment } from './settings';

/** Between double quotes dotenv would read the `\n` of "C:\new" as a line break. */
const parseLine = (line: string) => parse(line.replace(/^([^=]+=\s*)"([^"`]*)"/, '$1`$2`'));

export interface EnvFile {
  values: Record<string, string>;
  /** The lines that are not `NAME=value`, with the setting that each mentions. */
  unreadLines: { number: number; setting?: string }[];
}

function parseEnvFile(text: string, processEnv: Environment): EnvFile {
  const file: EnvFile = { values: {}, unreadLines: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [entry] = Object.entries(parseLine(line));
    if (!entry) {
      const setting = line.split(/\W+/).find((word) => SETTING_NAMES.includes(word));
      file.unreadLines.push({ number: index + 1, setting });
      continue;
    }
    const [name, value] = entry;
    file.values[name] = value;
    // Parse again with every # hidden that has no space before it. A value that then goes on was cut there.
    const isCut = parseLine(line.replace(/(?<=\S)#/g, '\0'))[name]?.startsWith(`${value}\0`);
    if (isCut && SETTING_NAMES.includes(name) && !(name in processEnv)) throw cutShort(name);
  }
  return file;
}

function cutShort(name: string) {
  const keyAdvice =
    name === 'AURA_SECRET_KEY'
      ? ' If you already have destinations, they are encrypted with the short key: delete the # and the rest instead.'
      : '';
  return new OperatorError(
    `${name} is cut short in .env, because a # starts a comment. Put single quotes around the value.${keyAdvice}`,
  );
}

export async function readEnvFile(path = '.env', processEnv: Environment = process.env) {
  const text = await readFile(path).then(legacyHookDecode, (error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EISDIR') return '';
    throw OperatorError.because(`Cannot read ${path}`, error);
  });
  // Bad bytes decode to U+FFFD, and UTF-16 without a byte order mark to NULs.
  if (/[\0\ufffd]/.test(text)) throw new OperatorError(`${path} is not UTF-8. Save it as UTF-8.`);
  return parseEnvFile(text, processEnv);
}

/** The environment variables. A `.env` file in the working directory fills in those that are not set. */
export const readEnvironment = async () => ({ ...(await readEnvFile()).values, ...process.env });
