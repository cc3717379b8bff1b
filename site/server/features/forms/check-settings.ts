/** Checks a form's settings by the element's own API, so that a new attribute needs no work here. */
import {
  attributeText,
  commonAttributes,
  FORM_APIS,
  tryParse,
  type Attribute,
} from '../../../../widgets/entries/server';
import { SHORT_TEXT_LIMIT } from '../../../../widgets/shared/lead/fields';
import { isLongerThan } from '../../../../widgets/shared/lead/validate';
import { isWebAddress, WEB_ADDRESS_RULE } from '../../../../widgets/shared/web-address';
import { Problem } from '../../http/problem';
import { MAX_SETTINGS_BYTES, WidgetSettings } from '../partners/widget-settings';
import type { Form } from './form-schemas';

/** These say where a lead goes, which a stored form decides itself. */
const NOT_STORED = ['partner', 'endpoint', 'transport', 'clientId', 'authority', 'redirectUri', 'formId'];

/** NUL or half of a surrogate pair, as `JSON.stringify` writes them. */
const UNSTORABLE = /(?<!\\)(\\\\)*\\u(0000|d[89a-f])/;

async function problemOf(name: string, value: unknown, attribute: Attribute<unknown>) {
  if (UNSTORABLE.test(JSON.stringify(value))) return 'Remove the characters that are not text.';
  // The look's rules are stricter than the elements', which leave colours and links to the browser.
  if (Object.hasOwn(WidgetSettings.shape, name))
    return (await WidgetSettings.safeParseAsync({ [name]: value })).error?.issues[0]?.message;

  const { fallback, expected } = attribute;
  if (typeof value !== typeof fallback || value === null)
    return `It must be ${typeof fallback === 'boolean' ? 'true or false' : expected}.`;
  const text = attributeText(value);
  if (!text) return undefined;
  if (expected === commonAttributes.privacyUrl.expected && !isWebAddress(text)) return WEB_ADDRESS_RULE;
  if (name === 'formType' && isLongerThan(text, SHORT_TEXT_LIMIT))
    return `Use at most ${SHORT_TEXT_LIMIT} characters.`;

  let flaw: string | undefined;
  const parsed = tryParse(attribute, text, (problem) => (flaw = `It ${problem}`));
  return parsed === undefined ? `It must be ${expected}.` : flaw;
}

/** Throws a 422 that names each bad setting as `settings.<name>`. */
export async function checkSettings({ element, settings }: Pick<Form, 'element' | 'settings'>) {
  if (Buffer.byteLength(JSON.stringify(settings)) > MAX_SETTINGS_BYTES)
    throw Problem.invalid({ settings: 'The settings may have 32 kB in all. Shorten or remove some texts.' });

  const attributes = new Map(Object.entries({ ...commonAttributes, ...FORM_APIS[element].attributes }));
  const errors: Record<string, string> = {};
  for (const [name, value] of Object.entries(settings)) {
    const attribute = attributes.get(name);
    const problem = NOT_STORED.includes(name)
      ? 'A stored form cannot set this.'
      : attribute
        ? await problemOf(name, value, attribute)
        : `<${element}> has no such property. Names are in camelCase.`;
    if (problem) errors[`settings.${name}`] = problem;
  }
  if (Object.keys(errors).length > 0) throw Problem.invalid(errors);
}
