import { TEXTS, type TextKey } from '../../../widgets/components/catalogue';

const [LEAD_FORM, NEWSLETTER, SIMULATION, HERO] = ['lead-form', 'newsletter', 'threat-sim', 'hero'];
const FORMS = [LEAD_FORM, NEWSLETTER, HERO];

/** A text belongs to the first group that matches its key. The last group takes the rest. */
const GROUPS: [title: string, keys: RegExp, widgets: string[]][] = [
  ['Buttons', /^(open|close|submit|sendAnother|dismiss)/, FORMS],
  ['Thank-you', /^(success|subscribed|thankYou)/, FORMS],
  ['Errors', /^(error\.|failure|rateLimited)/, FORMS],
  ['Legal notice', /^(notice|privacy|terms)$/, FORMS],
  ['Resume form', /^(position|resume)/, [LEAD_FORM]],
  ['Hero', /^hero\./, [HERO]],
  ['Simulation', /^(sim|assessment)\./, [SIMULATION]],
  [
    'Incident trace',
    /^(pause|play|evidence|decision|action|contained|severity\.|source\.)/,
    [SIMULATION, HERO],
  ],
  ['Field placeholders', /Placeholder$/, FORMS],
  ['Field labels', /./, FORMS],
];

export const isTextKey = (key: string): key is TextKey => Object.hasOwn(TEXTS, key);

const groupOf = (key: string) => GROUPS.find(([, keys]) => keys.test(key));

export const groupTitleOf = (key: TextKey) => groupOf(key)?.[0];

const TITLED = (Object.keys(TEXTS) as TextKey[]).map((key) => ({ key, title: groupTitleOf(key) }));

const SORTED_GROUPS = GROUPS.map(([title, , widgets]) => ({
  title,
  widgets,
  keys: TITLED.filter((text) => text.title === title).map(({ key }) => key),
})).sort((a, b) => (a.title < b.title ? -1 : 1));

/** The texts by group: those of the widget with this tag, or all of them. */
export const textGroups = (tag?: string) =>
  SORTED_GROUPS.filter(({ widgets }) => !tag || widgets.includes(tag.replace('aura-', '')));
