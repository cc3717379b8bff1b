/** Checks what a user gave for a destination against the settings that its type declares. */
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { checkLead, checkValue } from '../../../widgets/shared/lead/validate';
import { isLoopback } from '../config/loopback';
import type { Settings } from '../config/settings';
import { Problem } from '../http/problem';
import type { DestinationServices, DestinationSetting, DestinationType } from './destination-type';

export type SettingValues = Record<string, unknown>;

const MAX_TEXT_LENGTH = 2000;
const MAX_LINES_LENGTH = 10_000;
const MAX_RECIPIENTS = 20;
/** Many servers refuse a request with more than 8 kB of headers. */
const MAX_HEADERS = { count: 20, characters: 6000 };
/** The HTTP client and the signature own these. */
const RESERVED_HEADER =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|transfer-encoding|content-(type|length|encoding)|webhook-(id|timestamp|signature))$/i;

class SettingError extends Error {}

/** Whether secrets may be sent there: over HTTPS, or to loopback if private destinations are allowed. */
export const isSecureAddress = (
  url: URL,
  { allowPrivateDestinations }: Pick<Settings, 'allowPrivateDestinations'>,
) => url.protocol === 'https:' || (url.protocol === 'http:' && allowPrivateDestinations && isLoopback(url));

function checkedText(given: unknown, { check }: DestinationSetting) {
  const text = typeof given === 'string' ? given.trim() : '';
  const fault = check?.(text);
  if (fault) throw new SettingError(fault);
  return text;
}

function readText(given: unknown, setting: DestinationSetting) {
  if (typeof given !== 'string' || !given.trim()) throw new SettingError(`${setting.label} is needed.`);
  if (given.length > MAX_TEXT_LENGTH || /\p{Cc}/u.test(given.trim()))
    throw new SettingError(`Use one line of up to ${MAX_TEXT_LENGTH} characters.`);
  return checkedText(given, setting);
}

function readLines(given: unknown, setting: DestinationSetting) {
  if (typeof given !== 'string' || !given.trim()) throw new SettingError(`${setting.label} is needed.`);
  if (checkValue(given, { control: 'textarea', limit: MAX_LINES_LENGTH }))
    throw new SettingError(`Use up to ${MAX_LINES_LENGTH.toLocaleString('en')} characters of text.`);
  return checkedText(given, setting);
}

async function readUrl(given: unknown, setting: DestinationSetting, { http, settings }: DestinationServices) {
  const text = checkedText(given, setting);
  const url = URL.parse(text);
  if (!setting.allowsHttp && !(url && isSecureAddress(url, settings)))
    throw new SettingError('Enter an address that starts with https://.');
  return http.checkUrl(text).catch((error: unknown) => {
    throw error instanceof Problem ? new SettingError(error.errors?.url) : error;
  });
}

const isEmail = (email: unknown): email is string =>
  typeof email === 'string' && !checkLead('newsletter', { email }).faults.email;

function readEmails(given: unknown) {
  const list: unknown = typeof given === 'string' ? given.split(/[\s,;]+/).filter(Boolean) : given;
  if (Array.isArray(list) && list.length > 0 && list.length <= MAX_RECIPIENTS && list.every(isEmail))
    return [...new Set(list.map((address) => address.trim()))];
  throw new SettingError(`Enter 1 to ${MAX_RECIPIENTS} addresses, with commas between them.`);
}

/** The messages quote no value, because it is a secret. */
function readHeaders(given: unknown) {
  const entries = given instanceof Object && !Array.isArray(given) && Object.entries(given);
  if (!entries || !entries.every((entry): entry is [string, string] => typeof entry[1] === 'string'))
    throw new SettingError('Give each header a name, and a text as its value.');
  if (entries.length > MAX_HEADERS.count || entries.flat().join('').length > MAX_HEADERS.characters) {
    throw new SettingError(
      `Use up to ${MAX_HEADERS.count} headers, with ${MAX_HEADERS.characters} characters in all.`,
    );
  }
  for (const [name, value] of entries) {
    if (RESERVED_HEADER.test(name)) throw new SettingError(`The server sets ${name} itself. Leave it out.`);
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw new SettingError('Use a name such as X-Api-Key, and one line of Latin text as its value.');
    }
  }
  if (new Set(entries.map(([name]) => name.toLowerCase())).size < entries.length)
    throw new SettingError('Two headers have the same name.');
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const READERS = { text: readText, lines: readLines, url: readUrl, emails: readEmails, headers: readHeaders };

export const settingsOf = ({ settings = {} }: DestinationType) => Object.entries(settings);

/**
 * Returns the checked settings of `body`, or throws a 422 with a message for each wrong one. With `isEdit`, a
 * setting that the body leaves out is left out of the result. An optional one that was emptied is `undefined`.
 */
export async function readSettings(
  type: DestinationType,
  body: SettingValues,
  services: DestinationServices,
  { isEdit = false } = {},
): Promise<SettingValues> {
  const values: SettingValues = {};
  const errors: Record<string, string> = {};
  for (const [name, setting] of settingsOf(type)) {
    const given = body[name];
    if (given === undefined && isEdit) continue;
    const isEmptied = setting.isOptional && (given ?? '') === '';
    try {
      values[name] = isEmptied ? undefined : await READERS[setting.kind](given, setting, services);
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      errors[name] = error.message;
    }
  }
  if (Object.keys(errors).length > 0) throw Problem.invalid(errors);
  return values;
}

/**
 * Lays an edit over the stored settings. Whoever may edit a destination must not be able to read its secrets by
 * sending them to a server of their own, so an address on another origin needs each of them again.
 */
export function mergeSettings(type: DestinationType, stored: SettingValues, given: SettingValues) {
  const settings = settingsOf(type);
  const values = Object.fromEntries(settings.map(([name]) => [name, (name in given ? given : stored)[name]]));
  const moved = settings.filter(([name, { kind }]) => kind === 'url' && values[name] !== stored[name]);
  const originOf = (url: unknown) => URL.parse(String(url))?.origin;
  const hasNewOrigin = moved.some(([name]) => originOf(values[name]) !== originOf(stored[name]));

  const errors: Record<string, string> = {};
  for (const [name, { label, isSecret, isOptional }] of settings) {
    if (name in given) continue;
    if (stored[name] === undefined) {
      if (!isOptional) errors[name] = `${label} is needed.`;
    } else if (isSecret && hasNewOrigin) {
      errors[name] = 'Enter this again, because the address has moved to another site.';
    }
  }
  if (Object.keys(errors).length > 0) throw Problem.invalid(errors);
  return { values, hasNewAddress: moved.length > 0 };
}

/** What may be shown of a config: the settings that are not secret, and only the names of the others. */
export function visibleSettings(type: DestinationType, config: unknown) {
  const values = (config ?? {}) as Record<string, string | string[]>;
  const stored = settingsOf(type).filter(([name]) => values[name] !== undefined);
  const shown = stored.filter(([, { isSecret }]) => !isSecret).map(([name]) => name);
  return {
    settings: Object.fromEntries(Object.entries(values).filter(([name]) => shown.includes(name))),
    secrets: stored.filter(([, { isSecret }]) => isSecret).map(([name]) => name),
  };
}
