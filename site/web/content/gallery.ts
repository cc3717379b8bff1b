// The gallery's texts, and its list of states. The tests check each state in this list, and run axe over it.

/** How the stand-in for the server answers a lead. */
export type Reply = 'saved' | 'none' | 'error' | 'too-many';

export interface State {
  id: string;
  title: string;
  /** When a visitor sees it. */
  when: string;
  attributes?: Record<string, string>;
  /** What the visitor enters, by input name. */
  enter?: Record<string, string>;
  /** The part that the visitor then presses. */
  press?: 'submit' | 'log';
  reply?: Reply;
  /** What the form then adds, and needs room for. */
  adds?: 'errors' | 'toast';
  /** How much room it needs, if not as much as the other states of its element. */
  size?: Size;
}

export type Size = 'button' | 'line' | 'panel' | 'form' | 'dialog' | 'hero' | 'simulation';

export interface Exhibit {
  id: string;
  title: string;
  tag: string;
  /** Its page in the manual. */
  reference: string;
  attributes?: Record<string, string>;
  size: Size;
  states: State[];
}

const EMAIL = 'visitor@company.example';
const LEAD = { firstName: 'Sample', lastName: 'Visitor', email: EMAIL, company: 'Example Company' };

/** The states that every form has. */
const formStates = (enter: Record<string, string>, attributes?: Record<string, string>): State[] => {
  const sent = { attributes, enter, press: 'submit' } as const;
  return [
    { id: 'empty', title: 'Empty', when: 'Before the visitor has typed anything.', attributes },
    {
      ...sent,
      id: 'invalid',
      title: 'Invalid',
      when: 'They sent it with an answer missing or wrong.',
      enter: { email: 'visitor@company' },
      adds: 'errors',
    },
    { ...sent, id: 'sending', title: 'Sending', when: 'Until the server answers.', reply: 'none' },
    {
      ...sent,
      id: 'failed',
      title: 'Failed',
      when: 'The lead was not saved. What they typed stays.',
      reply: 'error',
      adds: 'toast',
    },
    {
      ...sent,
      id: 'asked-to-wait',
      title: 'Asked to wait',
      when: 'Too many forms came from their network.',
      reply: 'too-many',
      adds: 'toast',
    },
    { ...sent, id: 'thanked', title: 'Thanked', when: 'The server has saved the lead.', adds: 'toast' },
  ];
};

const OPEN = { open: '' };
const PAUSED = { paused: '' };

export const exhibits: Exhibit[] = [
  {
    id: 'lead-form',
    title: 'Lead form',
    tag: 'aura-lead-form',
    reference: '/docs/elements/lead-form',
    size: 'form',
    states: [
      ...formStates(LEAD),
      {
        id: 'asked-to-check',
        title: 'Asked to check',
        when: 'The address looks mistyped. It can still be sent.',
        enter: { ...LEAD, email: 'visitor@company.con' },
        press: 'submit',
        adds: 'errors',
      },
      {
        id: 'booking',
        title: 'Invited to book',
        when: 'The lead is saved, and the form has a booking page.',
        attributes: { 'booking-url': '/contact' },
        enter: LEAD,
        press: 'submit',
        size: 'panel',
      },
      {
        id: 'contact',
        title: 'As a contact form',
        when: 'With kind="contact", for a general question.',
        attributes: { kind: 'contact' },
      },
      {
        id: 'resume',
        title: 'As a job application',
        when: 'With kind="resume", on a careers page.',
        attributes: { kind: 'resume' },
        size: 'dialog',
      },
    ],
  },
  {
    id: 'dialog',
    title: 'Lead form in a dialog',
    tag: 'aura-lead-form',
    reference: '/docs/elements/lead-form',
    attributes: { mode: 'dialog' },
    size: 'dialog',
    states: [
      { id: 'closed', title: 'Closed', when: 'Until the visitor presses the button.', size: 'button' },
      {
        id: 'outline',
        title: 'Closed, in outline',
        when: 'With variant="outline", beside a main button.',
        attributes: { variant: 'outline' },
        size: 'button',
      },
      ...formStates(LEAD, OPEN),
    ],
  },
  {
    id: 'newsletter',
    title: 'Newsletter',
    tag: 'aura-newsletter',
    reference: '/docs/elements/newsletter',
    size: 'line',
    states: formStates({ email: EMAIL }),
  },
  {
    id: 'hero',
    title: 'Hero',
    tag: 'aura-hero',
    reference: '/docs/elements/hero',
    attributes: { 'heading-level': '4' },
    size: 'dialog',
    states: [
      { id: 'typing', title: 'Typing', when: 'As the page opens.', size: 'hero' },
      {
        id: 'paused',
        title: 'Paused',
        when: 'They pressed Pause, or prefer reduced motion.',
        attributes: PAUSED,
        size: 'hero',
      },
      ...formStates(LEAD, { ...OPEN, ...PAUSED }),
    ],
  },
  {
    id: 'simulation',
    title: 'Simulation',
    tag: 'aura-threat-sim',
    reference: '/docs/elements/threat-sim',
    size: 'simulation',
    states: [
      { id: 'running', title: 'Running', when: 'As the page opens.' },
      { id: 'paused', title: 'Paused', when: 'They pressed Pause as a case began.', attributes: PAUSED },
      {
        id: 'finished',
        title: 'Finished case',
        when: 'They picked a log while paused, or prefer reduced motion.',
        attributes: PAUSED,
        press: 'log',
      },
    ],
  },
];

export const gallery = {
  meta: {
    title: 'Gallery',
    description: 'Every element in every state, in any language, theme, accent and width.',
  },
  lede: 'Every element in every state. They are the real elements, so you can try them. Nothing that you enter here is sent.',
  noScript: 'The gallery needs JavaScript to put the elements into their states.',
  backToTop: 'Back to the top',
  themes: { light: 'Light', dark: 'Dark', auto: 'System' },
  widths: { auto: 'Auto', '280px': '280 px', '360px': '360 px', full: 'Full' },
  accentPlaceholder: 'Default',
  accentError: 'This is not a CSS colour.',
};
