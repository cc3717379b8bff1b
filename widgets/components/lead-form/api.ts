import { flag, link, oneOf, text } from '../../internal/api/attribute-types';
import type { WidgetApi } from '../../internal/api/widget';
import { leadFormAttributes } from '../../internal/form/form-attributes';

/**
 * A lead, contact or resume form, in the page or in a modal dialog.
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
 * @slot header - Replaces the heading and the description.
 * @slot footer - Shown under the form.
 * @part panel, dialog, trigger, close, heading, description, form, field, label, input, error, button, submit, notice
 * @part thanks - The thank-you panel of a contact or resume form.
 * @part success-link - The link to `success-link`, once the lead is saved.
 * @part booking-link - The link to `booking-url`, once the lead is saved.
 * @part unavailable - The line that stands in for a stored form that cannot be shown.
 */
export const leadFormApi = {
  tag: 'aura-lead-form',
  attributes: {
    /** Which fields the form has. */
    kind: oneOf('lead', 'contact', 'resume'),
    /** Whether the form is shown in the page, or in a dialog that a button opens. */
    mode: oneOf('inline', 'dialog'),
    /** The text of the button that opens the dialog. */
    label: text(),
    /** The look of that button. */
    variant: oneOf('solid', 'outline'),
    /** The form's heading. In a dialog, the default is the text of the button that opens it. */
    heading: text(),
    /** A line under the heading. */
    description: text(),
    /** The text of the button that sends the form. */
    submitLabel: text(),
    /** A name that is stored with each lead, so that you can tell which form it came from. */
    formType: text(),
    /** The text of the toast, or of the thank-you panel. */
    successMessage: text(),
    /** The address of a document to link to once the lead is saved. */
    successLink: link(),
    /** Forms with the same group name share what the visitor types. */
    group: text(),
    /** Whether the dialog is open. The attribute is updated when the visitor opens or closes it. */
    open: flag(),
    ...leadFormAttributes,
  },
  methods: {
    /** Opens the dialog. */
    show(this: HTMLElement) {
      this.setAttribute('open', '');
    },
    /** Closes the dialog, and keeps what was typed. */
    close(this: HTMLElement) {
      this.removeAttribute('open');
    },
    /** Clears the values, the errors and the thank-you panel. */
    reset(this: HTMLElement) {
      this.shadowRoot?.querySelector('form')?.reset();
    },
  },
} satisfies WidgetApi;
