/** Reads the answers and the consent that a partner's own form adds. What cannot be stored whole is refused. */
import {
  CUSTOM_NAME,
  CUSTOM_PREFIX,
  CUSTOM_VALUE_LIMIT,
  MAX_CUSTOM_FIELDS,
  type Answers,
} from '../../../../widgets/shared/lead/answers';
import { limitOf, type Kind } from '../../../../widgets/shared/lead/fields';
import type { FieldReader } from './field-reader';
import { addValue, type Submission } from './submission';

/** A checkbox with no `value` attribute sends `on`. */
const CONSENTS = new Map<string, Answers['consent']>([
  ['yes', 'yes'],
  ['on', 'yes'],
  ['no', 'no'],
]);
/** More than a lead may have, so that no answer goes unchecked unless the lead is refused anyway. */
const MOST_CHECKED = 100;
const NAME_RULE = 'Name this field with a letter, and then up to 39 letters, digits or underscores.';

function readConsent(reader: FieldReader, wording?: string) {
  const given = reader.text('consent');
  // A browser sends nothing for an unticked box. The wording shows that there was one.
  if (!given) return wording ? 'no' : undefined;
  if (!CONSENTS.has(given)) reader.refuse('consent', 'Use yes, on or no.');
  return CONSENTS.get(given);
}

/** Merges the `custom` object of JSON with the `custom.<name>` values of a form. */
function sentAnswers(reader: FieldReader, kind: Kind) {
  const object = reader.values.get('custom') ?? '';
  const isObject = typeof object === 'object' && !Array.isArray(object);
  if (!isObject && object !== '') reader.refuse('custom', 'Send an object, with a text for each answer.');

  const sent: Submission = { values: new Map(isObject ? Object.entries(object) : []) };
  for (const [name, value] of reader.values)
    if (name.startsWith(CUSTOM_PREFIX)) addValue(sent, name.slice(CUSTOM_PREFIX.length), value);
  // A subscription has no phone of its own, so it keeps one as an answer, as the newsletter box does.
  const phone = kind === 'newsletter' && reader.wholeText('phone', limitOf('phone'));
  if (phone && !reader.errors.phone) addValue(sent, 'phone', phone);
  return [...sent.values].filter(([, value]) => value !== null);
}

function readCustom(reader: FieldReader, kind: Kind) {
  const sent = sentAnswers(reader, kind);
  const hasOwnPhone = kind === 'newsletter' && sent.some(([name]) => name === 'phone');
  const room = MAX_CUSTOM_FIELDS + Number(hasOwnPhone);
  // Nothing is lost with a blank answer, so one that cannot be stored is dropped.
  const answers = sent.filter(
    ([name, value]) => value !== '' || (sent.length <= room && CUSTOM_NAME.test(name)),
  );
  const checked = answers.slice(0, MOST_CHECKED).map(([name, value], at): [string, string] => {
    const field = CUSTOM_PREFIX + name;
    if (!CUSTOM_NAME.test(name)) reader.refuse(field, NAME_RULE);
    if (at >= room) reader.refuse(field, `A form may send at most ${MAX_CUSTOM_FIELDS} added answers.`);
    return [name, reader.wholeText(field, CUSTOM_VALUE_LIMIT, value)];
  });
  return checked.length > 0 ? Object.fromEntries(checked) : undefined;
}

export function readAnswers(reader: FieldReader, kind: Kind): Answers {
  const custom = readCustom(reader, kind);
  const consentText = reader.wholeText('consentText', CUSTOM_VALUE_LIMIT) || undefined;
  return { custom, consent: readConsent(reader, consentText), consentText };
}
