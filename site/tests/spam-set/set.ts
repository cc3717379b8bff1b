/** The shape of the spam filter's test set. A model wrote and labelled all of it, and no one in it is real. */
import type { FieldValues } from '../../../widgets/shared/lead/fields';

export interface Junk {
  sentBy: 'browser' | 'program';
  leads: FieldValues[];
}

export interface Half {
  enquiries: FieldValues[];
  junk: Record<string, Junk>;
}

/** Each line is `first name|last name|company|message`, and may end in `|domain`. */
export const enquiries = (lines: string): FieldValues[] =>
  lines
    .trim()
    .split('\n')
    .map((line, n) => {
      const [firstName, lastName, company, message, domain = 'buyer.example'] = line.split('|');
      return { firstName, lastName, company, message, email: `person${n}@${domain}` };
    });

let seed = 1;
const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;

export const pick = (choices: string) => {
  const list = choices.split('|');
  return list[random(list.length)] as string;
};

/** Replaces each `{a|b}` with one of its choices, and each `#` with a digit. */
export const spin = (text: string) =>
  text
    .replace(/\{([^{}]*)\}/g, (_, choices: string) => pick(choices))
    .replaceAll('#', () => String(random(10)));

export const LOWER = 'abcdefghijklmnopqrstuvwxyz';
export const letters = (alphabet: string, least: number, most: number) =>
  Array.from({ length: least + random(most - least + 1) }, () => alphabet[random(alphabet.length)]).join('');

/** A hundred leads. What `make` leaves out is plausible, so that only the kind's own signs can hold them. */
export const junk = (sentBy: Junk['sentBy'], make: () => FieldValues): Junk => ({
  sentBy,
  leads: Array.from({ length: 100 }, () => ({
    firstName: pick('Mike|Anna|Steve|Olga|Raj|Emma|Tom|Lucy|Ivan|Nina|Paul|Sara|Ben|Kate|Omar|Jill'),
    lastName: pick('Smith|Brown|Petrov|Khan|Lee|Miller|Garcia|Novak|Jones|Davis|Clark|Young|Hall|King'),
    company: spin('{Blue|North|Prime|Apex|Metro|Oak|Delta|Nova} {Media|Trading|Labs|Group|Works|Partners}'),
    email: spin('user######@mail###.example'),
    ...make(),
  })),
});
