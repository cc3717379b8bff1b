import { MAX_CUSTOM_FIELDS } from '../../../widgets/shared/lead/answers';
import { brand } from '../../brand';

interface SettingTexts {
  label: string;
  hint?: string;
  placeholder?: string;
  /** The name of each value that can be chosen. */
  choices?: Record<string, string>;
  /** Two short fields share a row. */
  short?: boolean;
}

/** Each language's English name, by its tag. `vite.config.ts` fills it in. */
declare const LANGUAGE_NAMES: Record<string, string>;

const settings: Record<string, SettingTexts> = {
  partner: {
    label: 'Partner id',
    placeholder: 'acme',
    hint: 'It came with your token. Never put the token in a page.',
  },
  brand: { label: 'Company name', placeholder: 'Acme Security' },
  'agent-name': { label: 'Agent name', placeholder: brand.agent },
  accent: { label: 'Accent colour', placeholder: brand.accent, short: true },
  theme: { label: 'Theme', choices: { light: 'Light', dark: 'Dark', auto: 'As the device' }, short: true },
  'privacy-url': { label: 'Privacy policy address', placeholder: 'https://acme.example/privacy' },
  'terms-url': { label: 'Terms address', placeholder: 'https://acme.example/terms' },
  locale: {
    label: 'Language',
    choices: { auto: 'The language of your page', ...LANGUAGE_NAMES },
  },
  attribution: {
    label: 'Remember the campaign',
    choices: { page: 'On the first page only', session: 'For the whole visit' },
    hint: 'The whole visit needs session storage, and the script on every page.',
  },
  count: {
    label: 'Count views and starts',
    choices: { off: 'No', on: 'Yes', stored: 'Only in stored forms' },
    hint: 'Daily totals for the funnel, with no cookie and nothing about the visitor.',
  },
  kind: {
    label: 'Kind of form',
    choices: { lead: 'Lead', contact: 'Contact', resume: 'Resume' },
    short: true,
  },
  mode: { label: 'Shown', choices: { inline: 'In the page', dialog: 'In a dialog' }, short: true },
  label: { label: 'Opening button' },
  variant: { label: 'Look of that button', choices: { solid: 'Solid', outline: 'Outline' } },
  heading: { label: 'Heading' },
  'heading-level': { label: 'Rank in your page', hint: 'Choose 2 if the page has its own h1.' },
  description: { label: 'Description' },
  phrases: { label: 'Typed phrases', hint: 'One on each line.' },
  'submit-label': { label: 'Sending button' },
  consent: {
    label: 'Consent box',
    placeholder: 'Acme may send me its threat notes.',
    hint: 'Adds an unticked box. Its wording is stored with each answer.',
  },
  'consent-required': { label: 'The box must be ticked' },
  'form-type': { label: 'Form type', hint: 'Stored with each lead, to tell your forms apart.' },
  'success-message': { label: 'Success message' },
  'success-link': { label: 'Document to link afterwards', placeholder: 'https://acme.example/brochure.pdf' },
  redirect: { label: 'Page to go to afterwards', placeholder: 'https://acme.example/thanks' },
  'redirect-target': {
    label: 'In a frame, that page opens',
    choices: { top: 'In the whole window', self: 'In the frame' },
  },
  'booking-url': {
    label: 'Booking page to link afterwards',
    placeholder: 'https://cal.example/acme',
    hint: 'The visitor’s name and address are filled in there.',
  },
};

const fieldDetails: Record<'label' | 'options' | 'placeholder' | 'value' | 'param' | 'name', SettingTexts> = {
  label: { label: 'Label' },
  options: { label: 'Choices', hint: 'One on each line.' },
  placeholder: { label: 'Placeholder' },
  value: { label: 'Value' },
  param: { label: 'Fill from the address', hint: 'A parameter’s name, such as offer for ?offer=spring.' },
  name: { label: 'Stored as', hint: 'Its name in the inbox and in exports.' },
};

const widgetNames: Record<string, string> = { 'aura-threat-sim': 'Simulation' };

/** A widget with no name above gets one from its tag: `aura-lead-form` becomes "Lead form". */
const widgetName = (tag: string) =>
  widgetNames[tag] ??
  tag.replace(/^aura-(.)/, (_, first: string) => first.toUpperCase()).replaceAll('-', ' ');

export const embedBuilder = {
  meta: {
    title: 'Embed Builder',
    description:
      'Give a lead form, newsletter box, simulation or hero your own name and colour, and copy the snippet for your site.',
  },
  intro: 'Make a widget yours, then paste it into your site. The address of this page keeps your settings.',
  manual: 'Read the manual',
  noLook: 'Store it once, and your partner id brings it to every page.',
  hasLook: 'Your stored look applies. What you enter here overrides it in this snippet.',
  textsIntro: 'Any word can be yours. {brand} and {agent} stand for your names.',
  cards: {
    brand: 'Your brand',
    widget: 'This widget',
    form: 'This form',
    fields: 'Fields',
    sending: 'After sending',
    legal: 'Legal pages',
    visitors: 'Visitors',
    texts: 'Texts',
  },
  settings,
  notSet: (usual: string) => `Not set: ${usual}`,
  widgetName,
  fieldTypes: {
    text: 'Short text',
    textarea: 'Long text',
    select: 'List',
    checkbox: 'Tick box',
    number: 'Number',
    url: 'Web address',
    tel: 'Second phone',
    hidden: 'Hidden value',
  },
  fieldDetails,
  fixedName: 'Leads keep their answers under this name, so it no longer changes.',
  condition: {
    label: 'Depends on',
    always: 'Nothing: always ask it',
    lost: 'A question that is not above it',
    hint: 'It can depend on a list or a tick box above it.',
    answers: 'Ask it if the answer is',
    ticks: [
      { value: 'yes', label: 'Ticked' },
      { value: 'no', label: 'Not ticked' },
    ],
    summary: (question: string, answers: string[]) => `Only if “${question}” is ${answers.join(' or ')}`,
  },
  firstOptions: ['First choice', 'Second choice'],
  mistakes: {
    token: 'That is your secret token, so it is left out. Your id is the short name that came with it.',
    partnerId: 'An id has only letters, digits, dots, hyphens and underscores, as in acme.',
    address: 'Start with https://, or with / for a page of your own site, and use no spaces.',
    fieldName: 'It must be stored as a letter and up to 39 letters, digits or underscores.',
    takenName: 'Another field is stored under the same name.',
    noOptions: 'A list needs at least one choice.',
    noSource: 'The question that it depends on must stand above it.',
    noAnswers: 'Tick at least one answer for which it is asked.',
    tooManyFields: `A form takes ${MAX_CUSTOM_FIELDS} added fields.`,
  },
  advice: {
    agent: (name: string) => `The hero and the simulation still say “${name}”. Give the agent your own name.`,
    unknownPartner: 'No active partner has this id. Check its spelling and its capitals.',
    path: 'Start with https:// to be safe. A form’s own link may not know which site this page is on.',
    noLink: 'The legal notice has no link to this yet.',
    vendorLinks: `Without a name, the legal notice links to ${brand.product}’s own pages.`,
    emptyBrand: 'One of your texts has {brand}, which stays empty without a name.',
  },
  preview: {
    idle: 'Try it. It sends no leads.',
    sent: (redirect?: string) =>
      `The preview sends nothing.${redirect ? ` A visitor would now go to ${redirect}.` : ''}`,
    link: (address: string) => `That link goes to ${address}.`,
  },
  pasting: 'Paste it where the widget should appear.',
  leadsGo: {
    toPartner: 'Its leads arrive in your inbox.',
    toVendor: `With no partner id, its leads go to ${brand.product}.`,
    nowhere: (id: string) => `“${id}” is not the id of an active partner, so its leads would be refused.`,
  },
  handOver: {
    title: 'No place to paste it?',
    text: 'Save it in your inbox. It gets a link of its own, and you can change it later without pasting again.',
    action: 'Save as a form',
  },
  policy: {
    title: 'If your page has a CSP',
    text: 'Add these sources to it. The widgets need nothing for styles, and work with nonces and Trusted Types.',
  },
  pinning: {
    title: 'To pin this release',
    text: ' and serve it from your own site. Neither our next release nor your stored look can then change your page. For German, also copy /widgets/locales/de.js to /locales/de.js, and likewise for other languages.',
  },
};
