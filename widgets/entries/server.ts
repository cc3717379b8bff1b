// What the server knows of the widgets, so that it checks and hosts a stored form by the elements' own rules. No React.
import { leadFormApi } from '../components/lead-form/api';
import { newsletterApi } from '../components/newsletter/api';
import { attributeName } from '../internal/api/attribute-types';
import { readProps } from '../internal/api/read-props';
import type { WidgetApi } from '../internal/api/widget';
import { formFields } from '../internal/form/form-fields';
import type { Kind } from '../shared/lead/fields';
import { ENGLISH } from '../translations/language';
import { translator } from '../translations/translate';
import type * as viewsAsText from './views-as-text';

export { attributeName, attributeText, type Attribute } from '../internal/api/attribute-types';
export { commonAttributes } from '../internal/api/common-attributes';
export { tryParse } from '../internal/api/read-props';
export type { FormState } from '../internal/first-view/fill-form';
export { SCENARIO_TEXTS, TEXTS } from '../translations/en';
export { fillNames, translator } from '../translations/translate';
export type { Translation } from '../translations/translation';

/** The views need the build's compiler, so the server reads them from `VIEWS_AS_TEXT_PATH`. */
export type ViewsAsText = typeof viewsAsText;

/** The elements that a stored form can be. */
export const FORM_APIS = {
  'aura-lead-form': leadFormApi,
  'aura-newsletter': newsletterApi,
} satisfies Record<string, WidgetApi>;

/** The fields that an element shows for these texts of attributes, which are given by property name. */
export function fieldsOfStoredForm(kind: Kind, texts: Record<string, string | undefined>) {
  const attributes = new Map(Object.entries(texts).map(([name, text]) => [attributeName(name), text]));
  const given = readProps(leadFormApi, (name) => attributes.get(name), { origin: '', defaults: {} });
  const props = { ...given, language: ENGLISH };
  return formFields(kind, props, translator(props));
}
