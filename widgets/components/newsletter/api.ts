import { text } from '../../internal/api/attribute-types';
import type { WidgetApi } from '../../internal/api/widget';
import { formAttributes } from '../../internal/form/form-attributes';

/**
 * A newsletter sign-up with one field.
 *
 * @event aura-view
 * @event aura-start
 * @event aura-invalid
 * @event aura-submit
 * @event aura-success
 * @event aura-error
 * @slot header - Replaces the heading and the description.
 * @slot footer - Shown under the form.
 * @part panel, heading, description, form, field, label, input, error, button, submit, notice
 * @part unavailable - The line that stands in for a stored form that cannot be shown.
 */
export const newsletterApi = {
  tag: 'aura-newsletter',
  attributes: {
    /** The form's heading. */
    heading: text(),
    /** A line under the heading. */
    description: text(),
    /** A name that is stored with each sign-up, so that you can tell which form it came from. */
    formType: text(),
    /** The text of the toast. It replaces both lines of the default. */
    successMessage: text(),
    ...formAttributes,
  },
} satisfies WidgetApi;
