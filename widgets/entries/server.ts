// What the server knows of the widgets, so that it checks a stored form by the elements' own rules. No React.
import { leadFormApi } from '../components/lead-form/api';
import { newsletterApi } from '../components/newsletter/api';
import type { WidgetApi } from '../internal/api/widget';

export { attributeText, isRecord, type Attribute } from '../internal/api/attribute-types';
export { commonAttributes } from '../internal/api/common-attributes';
export { tryParse } from '../internal/api/read-props';

/** The elements that a stored form can be. */
export const FORM_APIS = {
  'aura-lead-form': leadFormApi,
  'aura-newsletter': newsletterApi,
} satisfies Record<string, WidgetApi>;
