import type { LanguageFiles } from '../../translations/translation';
import { attributeName, type Attribute, type Attributes, type PropsOf } from './attribute-types';
import { commonAttributes, type CommonProps, type StoredForm } from './common-attributes';

/** The server checks a lead by these, so a page cannot change them for a stored form. */
export const SET_BY_FORM = ['fields', 'omit', 'consent', 'consentRequired', 'kind', 'partner'];

/** The settings that apply to every widget on a page. */
export interface PageSettings {
  /** The origin that served the script. Empty on the vendor's own site. */
  origin: string;
  /** The text of common attributes, by prop name, as in a script tag's `dataset`. */
  defaults: Record<string, string | undefined>;
  /** The same from the script's address, its partner's stored look and any older script tag. `defaults` wins. */
  stored?: PageSettings['defaults'];
  /** The newest script tag, if the settings come from one, and whether our server made that script. */
  script?: HTMLScriptElement;
  isServed?: boolean;
  /** Fires `change` when `configure()` or a script tag changes the settings. */
  changes?: EventTarget;
  /** Without these, every widget is in English. */
  languages?: LanguageFiles;
  /** Only in the settings of an element that has `form-id`. */
  form?: StoredForm;
}

/** What stands below an element's attributes, weakest first. */
export function layersOf({ stored, defaults, form }: PageSettings) {
  const own = form?.defaults;
  // One partner's settings never reach another's form.
  if (own && (defaults.partner || stored?.partner || own.partner) !== own.partner) return [own];
  // With a partner, `stored` is their look.
  return stored?.partner ? [stored, own, defaults] : [own, stored, defaults];
}

export function tryParse(attribute: Attribute<unknown>, text: string, warn?: (problem: string) => void) {
  try {
    return attribute.parse(text, warn);
  } catch {
    return undefined;
  }
}

type Parse = (attribute: Attribute<unknown>, text: string, prop: string) => unknown;

/**
 * Reads an element's props. Its own attribute wins, then the page's setting, its stored form's and the built-in default.
 * A bad value is skipped in silence: `readCheckedProps` reports it, when React has loaded.
 */
export function readProps<Declared extends Attributes>(
  { attributes }: { tag: string; attributes: Declared },
  getAttribute: (name: string) => string | null | undefined,
  page: PageSettings,
  parse: Parse = (attribute, text) => tryParse(attribute, text),
) {
  const { origin, form } = page;
  const layers = layersOf(page);
  const values: Record<string, unknown> = {};
  for (const [prop, attribute] of Object.entries({ ...commonAttributes, ...attributes })) {
    const below = prop in commonAttributes ? layers : [form?.defaults];
    const texts =
      form && SET_BY_FORM.includes(prop)
        ? [form.defaults?.[prop]]
        : [...below.map((layer) => layer?.[prop]), getAttribute(attributeName(prop))];
    const given = texts
      // Templates often write an empty attribute for a missing value, so empty means unset, except for a flag.
      .filter((text): text is string => Boolean(text) || (text === '' && attribute.fallback === false))
      .map((text) => parse(attribute, text, prop))
      .filter((value) => value !== undefined);
    values[prop] =
      prop === 'strings' && given[1] ? Object.assign({}, ...given) : (given.pop() ?? attribute.fallback);
  }
  // A form keeps its kind in any element.
  if (form) Object.assign(values, { storedForm: { ...form } }, form.kind && { kind: form.kind });
  const props = values as CommonProps;
  props.endpoint ||= `${form?.server ?? origin}/api/leads`;
  if (!props.brand) {
    props.privacyUrl ||= `${origin}/privacy-policy`;
    props.termsUrl ||= `${origin}/terms-of-service`;
  }
  return values as CommonProps & PropsOf<Declared>;
}
