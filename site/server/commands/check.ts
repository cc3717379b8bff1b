import { brand } from '../../brand';
import { readEnvironment } from '../settings/env-file';
import { parseSettings } from '../settings/settings';

const PLACEHOLDER_HOST = /(^|\.)(example|invalid|test|localhost)$|^127\.|^\[::1\]$/i;

const isRealAddress = (url: string) =>
  /^https?:\/\//.test(url) && !PLACEHOLDER_HOST.test(URL.parse(url)?.hostname ?? 'invalid');

/** What must still be set before the site goes live. */
export function unfinished(facts: typeof brand, publicUrl = ''): string[] {
  const inBrandFile = (fault: string, key: string) =>
    `${fault} Set ${key} in site/brand.ts, and build again.`;
  return [
    !isRealAddress(`https://${facts.salesEmail.split('@')[1] ?? ''}`) &&
      inBrandFile(`The mail address is an example: ${facts.salesEmail}.`, 'salesEmail'),
    !isRealAddress(facts.bookingUrl) && inBrandFile('There is no booking address.', 'bookingUrl'),
    ...facts.social.map(
      ({ name, url }) =>
        !isRealAddress(url) && inBrandFile(`The social link to ${name} has no address.`, 'its url'),
    ),
    !isRealAddress(publicUrl) &&
      'There is no public address. Set AURA_PUBLIC_URL to the one that visitors use.',
  ].filter((line) => line !== false);
}

export async function run() {
  const { publicUrl } = parseSettings(await readEnvironment());
  const lines = unfinished(brand, publicUrl);
  if (lines.length === 0) return console.log('Ready to go live.');
  console.log(['Before going live:', ...lines].join('\n  - '));
  process.exitCode = 1;
}
