// What a page can style. Only the build reads this file, for the manifest and the reference.

export interface CustomProperty {
  description: string;
  /** Its value in the light theme, where that is one fixed value. */
  default?: string;
  /** When set, the property applies only to elements that have this part. */
  part?: string;
}

export const CUSTOM_PROPERTIES: Record<string, CustomProperty> = {
  '--aura-accent': {
    description:
      "Buttons, links, focus rings and the trace. The `accent` attribute wins over it. The default is the vendor's colour.",
  },
  '--aura-on-accent': {
    description: 'Text on the accent. The default is black or white, whichever contrasts more.',
  },
  '--aura-surface': { description: 'The background of forms, dialogs and toasts.', default: '#fff' },
  '--aura-text': { description: 'Text on that surface.', default: '#0b1b26' },
  '--aura-muted': { description: 'Descriptions, hints and the legal notice.', default: '#475866' },
  '--aura-border': { description: 'The border of inputs and outlined buttons.', default: '#71828f' },
  '--aura-error': { description: 'Error messages and invalid inputs.', default: '#b3261e' },
  '--aura-radius': { description: 'The radius of corners.', default: '6px' },
  '--aura-font': { description: "The font family. The default is the page's font." },
  '--aura-font-mono': {
    description: "The font family of log lines. The default is the system's monospace font.",
    part: 'console',
  },
  '--aura-console': {
    description: 'The background of the console. Its text is light, so keep it dark.',
    default: '#0b1b26',
    part: 'console',
  },
  '--aura-sticky-top': {
    description:
      "The height of your page's fixed header. Toasts, and the pause button of a narrow simulation, stay below it.",
    default: '0px',
    part: 'progress',
  },
};

/**
 * Describes the parts that an `api.ts` lists as `@part a, b`. A part that only one element has can be described
 * there instead, as `@part name - Its meaning.`
 */
export const PARTS: Record<string, string> = {
  panel: 'The box around an inline form.',
  dialog: 'The modal dialog.',
  trigger: 'The button that opens the dialog.',
  close: 'The button that closes the dialog.',
  heading: "The form's heading.",
  description: "The line under the form's heading.",
  form: 'The form.',
  field: 'A label with its input and error.',
  label: "A field's label.",
  input: 'Every input, select and text area.',
  error: "A field's error message.",
  button: 'The trigger, the submit button and "Send another".',
  submit: 'The button that sends the form.',
  notice: 'The line about the privacy policy and the terms.',
  console: 'The dark box around the whole widget.',
  pause: 'The pause button.',
};
