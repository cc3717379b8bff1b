// A stored form as a design, and back. Its name and layout are edited with its settings.
import type { Form, FormInput } from '../../server/features/forms/form-schemas';
import { designOf, FORM_TAGS, settingsOf, type Design } from '../../web/embed-builder/design';

export const designOfForm = ({ name, element, layout, partner, settings }: FormInput): Design =>
  designOf({ ...settings, name, partner, layout: layout ?? 'form', widget: element ?? FORM_TAGS[0] });

/** The owner is left out, since only the operator gives one. */
export const formOf = (design: Design, before?: Form): FormInput => ({
  name: design.name ?? '',
  element: design.widget as Form['element'],
  layout: design.layout as Form['layout'],
  settings: settingsOf(design, before?.settings),
});
