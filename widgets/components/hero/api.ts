import { flag, isText, json, oneOf, text } from '../../internal/api/attribute-types';
import type { WidgetApi } from '../../internal/api/widget';
import { leadFormAttributes } from '../../internal/form/form-attributes';

/**
 * The top section of a page: a heading with typed phrases, a button that opens a demo form, and a diagram of an incident.
 *
 * @event aura-view
 * @event aura-start
 * @event aura-open
 * @event aura-close
 * @event aura-invalid
 * @event aura-submit
 * @event aura-success
 * @event aura-error
 * @slot trigger - Your own button, in place of the one that opens the dialog.
 * @slot actions - Shown beside that button.
 * @slot picture - Replaces the incident trace.
 * @slot header - Replaces the dialog's heading.
 * @slot footer - Shown under the dialog's form.
 * @part title - The heading with its typed phrase.
 * @part phrase - The typed phrase.
 * @part thanks - The thank-you panel, which shows with `booking-url`.
 * @part lede - The paragraph beside the heading.
 * @part console, pause, panel, dialog, trigger, close, heading, description, form, field, label, input, error, button, submit, notice
 * @part booking-link - The link to `booking-url`, once the lead is saved.
 * @part unavailable - The line that stands in for a stored form that cannot be shown.
 */
export const heroApi = {
  tag: 'aura-hero',
  reservedHeight: 'calc(max(930px, 1420px - 150%) - clamp(0px, (100% - 899px) * 999, 180px))',
  attributes: {
    /** The fixed text before the typed phrase. */
    heading: text(),
    /** The heading's level, from `h1` to `h6`. */
    headingLevel: oneOf(1, 2, 3, 4, 5, 6),
    /** The paragraph beside the heading. */
    description: text(),
    /** The phrases to type, one after another. With an empty list, only the heading shows. */
    phrases: json<string[] | null>(
      null,
      'a JSON array of texts',
      (value) => Array.isArray(value) && value.every((phrase) => isText(phrase) && phrase),
    ),
    /** The text of the button that opens the dialog. */
    label: text(),
    /** A name that is stored with each lead, so that you can tell which form it came from. */
    formType: text('Demo Request - Hero'),
    /** The text of the toast that confirms the request. */
    successMessage: text(),
    /** Whether the dialog is open. */
    open: flag(),
    /** Stops the typing. The pause button sets and removes this attribute. */
    paused: flag(),
    ...leadFormAttributes,
  },
} satisfies WidgetApi;
