// Answers that the server takes, but that are probably slips. The form asks about them, and never refuses them.

export type Question = 'unusualEmail' | 'unusualPhone';

/** A misplaced dot or over 64 characters before the `@`, or a top-level domain that starts with a digit. */
const UNUSUAL_EMAIL = /^\.|\.[.@]|[^@]{65}@|\.\d[^.@]*$/;

/** Slips for `com`, `net` and `org` that are not top-level domains themselves. */
const MISTYPED_ENDINGS = {
  '.com': /\.(con|cmo|ocm|vom|xom|cim|cpm|cok|c0m|comm|coom|ccom|come|coml)$/,
  '.net': /\.(nte|ent|nett|ner)$/,
  '.org': /\.(ogr|rog|orgg|prg)$/,
};

const MAIL_SERVICES = ['gmail', 'googlemail', 'hotmail', 'outlook', 'yahoo', 'icloud'].map(
  (name) => `${name}.com`,
);
/** Real domains that are one slip away from those. */
const LOOKALIKES = ['mail.com', 'email.com', 'ymail.com', 'cloud.com'];

/** Whether one letter is wrong, missing or added, or two have changed places. */
function isOneSlipFrom(typed: string, meant: string) {
  const at = [...`${meant} `].findIndex((letter, index) => letter !== typed[index]);
  const [rest, wanted] = [typed.slice(at), meant.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return (
    rest.slice(1) === wanted.slice(1) || [rest.slice(1), swapped, wanted.charAt(0) + rest].includes(wanted)
  );
}

/** The address that was probably meant, if the domain looks mistyped. */
export function likelyAddress(address: string): string | undefined {
  const [local, typed = ''] = address.split('@');
  let domain = typed.toLowerCase();
  for (const [ending, slips] of Object.entries(MISTYPED_ENDINGS)) domain = domain.replace(slips, ending);
  if (!LOOKALIKES.includes(domain))
    domain = MAIL_SERVICES.find((each) => isOneSlipFrom(domain, each)) ?? domain;
  return domain === typed.toLowerCase() ? undefined : `${local}@${domain}`;
}

/** No digit at all, or letters with fewer than five digits. Digits of any script count. */
const isUnusualPhone = (text: string) =>
  (text.match(/\p{Nd}/gu)?.length ?? 0) < (/\p{L}/u.test(text) ? 5 : 1);

export function questionAbout(type: string, text: string): Question | undefined {
  if (type === 'email' && (UNUSUAL_EMAIL.test(text) || likelyAddress(text))) return 'unusualEmail';
  return type === 'tel' && text.trim() && isUnusualPhone(text) ? 'unusualPhone' : undefined;
}
