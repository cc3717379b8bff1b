import { isPlaceholderLogo } from 'virtual:brand';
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

/** What the site says of the vendor that only they can vouch for, by its name in `confirmed`. */
function unconfirmed({ confirmed, isoBadge, logo }: typeof brand): string[] {
  const claims = {
    logo: isPlaceholderLogo && `The logo, ${logo}, is a placeholder. Set logo in site/brand.ts.`,
    isoBadge:
      isoBadge &&
      'The ISO 27001 badge says that you are certified. If you are not, set isoBadge to false in site/brand.ts.',
    figures: 'The claimed figures, such as detection accuracy, are in site/web/content/claims.ts.',
    legal:
      'The legal texts are site/web/content/privacy-policy.md and site/web/content/terms-of-service.md. They need your lawyer.',
    stories:
      'The illustrative stories are the case studies in site/web/content/case-studies.ts and the testimonials in site/web/content/products.ts.',
    promises:
      'What the agent never does is promised in site/web/content/company.ts, and terms for partners in site/web/content/partners.ts and site/web/content/reseller.ts.',
  } satisfies Record<(typeof confirmed)[number], string | false>;
  return Object.entries(claims).flatMap(([name, text]) =>
    text && !confirmed.some((each) => each === name) ? `${name}: ${text}` : [],
  );
}

const printList = (heading: string, lines: string[]) => console.log([heading, ...lines].join('\n  - '));

export async function run() {
  await printSettingWarnings();
  const settings = parseSettings(await readEnvironment());
  // This is only a warning: a site can go live with no mail.
  if (!settings.smtpUrl) console.log(NO_MAIL);
  const problems = goLiveProblems(brand, settings.publicUrl);
  if (problems.length > 0) {
    printList('Before going live:', problems);
    process.exitCode = 1;
  }
  // These leave the exit code alone. No program can tell whether they are true, and the site works either way.
  const claims = unconfirmed(brand);
  if (claims.length > 0) {
    printList(
      problems.length > 0
        ? 'Also confirm or replace these:'
        : 'Ready to go live, once you confirm or replace these:',
      claims,
    );
    console.log(
      "When one is true of your company, add its name to confirmed in site/brand.ts, as in ['legal'], and build again.",
    );
  } else if (problems.length === 0) console.log('Ready to go live.');
}
