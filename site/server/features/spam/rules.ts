/** The filter's rules. A real person can show any one weak sign, so it takes two of those, or one strong sign. */
import { disposableEmailBlocklistSet } from 'disposable-email-domains-js';
import type { FieldValues } from '../../../../widgets/shared/lead/fields';
import { domainsOf } from './blocklist';
import { hasRandomLetters, isRandomCase, isRandomToken } from './random-letters';
import type { Repeats } from './recent-leads';

export interface Evidence extends FieldValues {
  /** The `addressKey` of its e-mail address. */
  address: string;
  isFromBrowser: boolean;
  repeats: Repeats;
}

interface Rule {
  reason: string;
  strong?: (lead: Evidence) => boolean;
  weak: (lead: Evidence) => boolean;
}

const THROWAWAY_DOMAINS = disposableEmailBlocklistSet();

const LINK = /https?:\/\/|\bwww\.[a-z\d]|[a-z\d]\.[a-z]{2,12}\/\w/i;
const LINK_MARKUP = /<a\s+href\b|\[(url|link)[=\]]|\]\(https?:/i;
const MARKUP = /<\/?[a-z]+[\s/>]|\[\/[a-z]+\]|\{\{|\$\{|\b(or|and) \d+=\d|\bunion select\b/i;
/** Few endings, so that names such as `J.Li` and `A.de Vries` do not look like domains. */
const DOMAIN = /(^|\s)[a-z\d-]{3,63}\.(com|net|org|info|biz|ru|xyz|top|site|online|shop|club)\b(?![\w.-]*@)/i;
const ADVERT =
  /\b(viagra|cialis|backlinks?|guest posts?|seo (services?|packages?|audit)|first page of google|free spins|(online|live) casino|payday loans?|(hot|lonely) (singles|girls)|passive income|(earn|make) \$\d)/i;

const namesOf = ({ firstName = '', lastName = '', name = '' }: Evidence) =>
  `${firstName} ${lastName} ${name}`;

const textsOf = ({ firstName = '', lastName = '', name = '', company = '', message = '' }: Evidence) => [
  ...new Set([firstName, lastName, name, company, message]),
];

const RULES = {
  noBrowser: {
    reason: 'No browser sent it.',
    weak: ({ isFromBrowser }) => !isFromBrowser,
  },
  // People write their company as `acme.com`, and testers type attack strings anywhere.
  linkInName: {
    reason: 'It has a link or markup where a name belongs.',
    strong: (lead) => LINK.test(namesOf(lead)) || LINK_MARKUP.test(`${namesOf(lead)} ${lead.company}`),
    weak: (lead) =>
      MARKUP.test(`${namesOf(lead)} ${lead.company}`) ||
      DOMAIN.test(namesOf(lead)) ||
      (LINK.test(lead.company ?? '') && (lead.company ?? '').split(' ').length > 3),
  },
  // A Hmong or Georgian name can look random in every field, so only random capitals are a strong sign.
  randomLetters: {
    reason: 'It has random letters in place of words.',
    strong: (lead) => textsOf(lead).filter(isRandomCase).length >= 2,
    weak: (lead) => hasRandomLetters(textsOf(lead)) || textsOf(lead).filter(isRandomToken).length >= 2,
  },
  botName: {
    reason: 'Its first and last name are the same made-up word.',
    weak: ({ firstName = '', lastName = '' }) =>
      /^[A-Z][a-z]{2,}[A-Z][a-z]{2,}$/.test(firstName) && lastName.startsWith(firstName),
  },
  throwawayDomain: {
    reason: 'Its address is at a throwaway mail service.',
    weak: ({ address }) => domainsOf(address).some((domain) => THROWAWAY_DOMAINS.has(domain)),
  },
  // Buyers paste the phishing mail that they got, so no message is ever a strong sign.
  advert: {
    reason: 'Its message reads like an advert.',
    weak: ({ message = '' }) => LINK_MARKUP.test(message) || ADVERT.test(message),
  },
  // At a trade fair, hundreds send one prefilled message, so from a browser it is no sign at all. Nor is
  // one person's trying again, which the next rule counts.
  repeatedText: {
    reason: 'Nearly the same text has come again and again.',
    weak: ({ repeats, isFromBrowser }) => repeats.text - repeats.address >= 3 && !isFromBrowser,
  },
  // This loses nobody, because the first leads from the address are in the inbox.
  repeatedAddress: {
    reason: 'Its e-mail address has been used again and again.',
    strong: ({ repeats }) => repeats.address >= 10,
    weak: ({ repeats }) => repeats.address >= 5,
  },
} satisfies Record<string, Rule>;

const ALL_RULES: Rule[] = Object.values(RULES);

/** Why to hold a lead. Empty if it should pass. */
export function reasonsToHold(lead: Evidence): string[] {
  const signs = ALL_RULES.filter((rule) => rule.weak(lead) || rule.strong?.(lead));
  return signs.length > 1 || signs[0]?.strong?.(lead) ? signs.map(({ reason }) => reason) : [];
}

/** A browser names its user's languages. A program sends none, or `*`. */
export const isFromBrowser = (acceptLanguage = '') => /[a-z]{2}/i.test(acceptLanguage);
