import { brand } from '../../brand';
import { readEnvironment } from '../config/env-file';
import { printSettingWarnings } from '../config/setting-warnings';
import { parseSettings } from '../config/settings';

const PLACEHOLDER_HOST = /(^|\.)(example|invalid|test|localhost)$|^127\.|^\[::1\]$/i;

const NO_MAIL =
  'SMTP_URL is not set, so no mail is sent. A visitor who asks for the data sheet gets only a link on the page, and you get no alert when a destination fails.';

const isRealAddress = (url: string) =>
  /^https?:\/\//.test(url) && !PLACEHOLDER_HOST.test(URL.parse(url)?.hostname ?? 'invalid');

/** Says what is wrong with an address. It quotes the address, to show that the setting was read. */
function addressProblem(what: string, url: string) {
  if (isRealAddress(url)) return undefined;
  if (!url) return `There is no ${what}.`;
  const problem = /^https?:\/\//.test(url)
    ? 'is not one that visitors can reach'
    : 'must start with https://';
  return `The ${what}, ${url}, ${problem}.`;
}

/** What must still be set before the site goes live. */
export function goLiveProblems(facts: typeof brand, publicUrl = ''): string[] {
  const inBrandFile = (problem: string | undefined, key: string) =>
    problem && `${problem} Set ${key} in site/brand.ts, and build again.`;
  const publicProblem = addressProblem('public address', publicUrl);
  return [
    !isRealAddress(`https://${facts.salesEmail.split('@')[1] ?? ''}`) &&
      inBrandFile(`The mail address is an example: ${facts.salesEmail}.`, 'salesEmail'),
    inBrandFile(addressProblem('booking address', facts.bookingUrl), 'bookingUrl'),
    ...facts.social.map(({ name, url }) =>
      inBrandFile(addressProblem(`address for ${name}`, url), 'its url'),
    ),
    publicProblem && `${publicProblem} Set AURA_PUBLIC_URL to the one that visitors use.`,
  ].filter((line) => typeof line === 'string');
}

export async function run() {
  await printSettingWarnings();
  const settings = parseSettings(await readEnvironment());
  // This is only a warning: a site can go live with no mail.
  if (!settings.smtpUrl) console.log(NO_MAIL);
  const lines = goLiveProblems(brand, settings.publicUrl);
  if (lines.length === 0) return console.log('Ready to go live.');
  console.log(['Before going live:', ...lines].join('\n  - '));
  process.exitCode = 1;
}
