import { TEXTS, type TextKey } from '../../../widgets/components/catalogue';
import { FIELDS } from '../../../widgets/shared/lead/fields';
import { kindOf, shownFields, widgetOf, type Design } from './design';
import { readDrafts } from './field-drafts';

const [LEAD_FORM, NEWSLETTER, SIMULATION, HERO] = ['lead-form', 'newsletter', 'threat-sim', 'hero'];
const FORMS = [LEAD_FORM, NEWSLETTER, HERO];

/** A text belongs to the first group that matches its key. The last group takes the rest. */
const GROUPS: [title: string, keys: RegExp, widgets: string[]][] = [
  ['Buttons', /^(open|close|submit|booking|sendAnother|dismiss)/, FORMS],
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

/** Returns the test of whether a form, as it is designed, can show a text. */
function isShownIn(design: Design) {
  const kind = kindOf(design);
  const isHero = widgetOf(design).tag === 'aura-hero';
  const isDialog = design.mode === 'dialog';
  const fields: string[] = [
    ...shownFields(design),
    ...readDrafts(design.fields).map(({ name }) => (name === 'phone' ? name : '')),
  ];
  const isPersonal = kind === 'resume' || kind === 'newsletter';
  const rules: [RegExp, boolean][] = [
    [/^email$/, !isPersonal],
    [/^personalEmail$/, isPersonal],
    ...Object.keys(FIELDS).map((name): [RegExp, boolean] => [new RegExp(`^${name}`), fields.includes(name)]),
    [/^error\.file/, kind === 'resume'],
    [new RegExp(`^(submit\\.${kind}|success\\.${isHero ? 'demo' : kind})$`), true],
    [/^(submit|success)\./, false],
    [/^subscribed$/, kind === 'newsletter'],
    [/^(thankYou|sendAnother)$/, kind === 'contact' || kind === 'resume'],
    [/^open$/, isDialog],
    [/^close$/, isDialog || isHero],
  ];
  return (key: string) => rules.find(([keys]) => keys.test(key))?.[1] ?? true;
}

/** The texts by group: those that this design can show, or all of them. */
export function textGroups(design?: Design) {
  if (!design) return SORTED_GROUPS;
  const widget = widgetOf(design).tag.replace('aura-', '');
  const isShown = isShownIn(design);
  return SORTED_GROUPS.filter(({ widgets }) => widgets.includes(widget))
    .map((group) => ({ ...group, keys: group.keys.filter(isShown) }))
    .filter(({ keys }) => keys.length);
}
