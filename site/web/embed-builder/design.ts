import {
  attributeName,
  commonAttributes,
  WIDGETS,
  type Attribute,
} from '../../../widgets/components/catalogue';
import { canOmit, fieldsOf, KINDS, type Kind } from '../../../widgets/shared/lead/fields';
import { withHash } from './colour';
import { containsToken, findMistake } from './common-mistakes';
import { fieldsAttribute, savedDrafts, writeDrafts } from './field-drafts';

/** What a partner has chosen: `widget`, attributes by name, and replaced texts as `text.KEY`. */
export type Design = Record<string, string>;

/** Changing a setting to undefined removes it. */
export type Change = (name: string, value: string | undefined) => void;

export interface Setting {
  prop: string;
  /** The attribute's name. */
  name: string;
  attribute: Attribute<unknown>;
}

/** The settings that a partner can store. */
const LOOK_PROPS = [
  'brand',
  'agentName',
  'accent',
  'theme',
  'privacyUrl',
  'termsUrl',
  'locale',
  'attribution',
  'count',
] as const;

/** The editor has no field for these. They change as the visitor acts, or are better written by hand. */
const EXCLUDED_ATTRIBUTES = ['open', 'paused', 'group', 'scenarios', 'values', 'formId'];

/** The elements that can be stored as a form. */
export const FORM_TAGS = ['aura-lead-form', 'aura-newsletter'];

export const TEXT_PREFIX = 'text.';

export const widgetOf = (design: Design) =>
  WIDGETS.find(({ tag }) => tag === design.widget) ?? (WIDGETS[0] as (typeof WIDGETS)[number]);

const commonSetting = (prop: keyof typeof commonAttributes): Setting => ({
  prop,
  name: attributeName(prop),
  attribute: commonAttributes[prop],
});

export const lookSettings = LOOK_PROPS.map(commonSetting);

/**
 * `endpoint` is left out on purpose: a crafted link must not be able to put someone else's endpoint into a snippet.
 */
export const brandSettings = [commonSetting('partner'), ...lookSettings];

/** The chosen widget's own settings, without those that would have no effect. */
export function widgetSettings(design: Design): Setting[] {
  const { attributes } = widgetOf(design);
  const idle = [
    ...('mode' in attributes && design.mode !== 'dialog' ? ['label', 'variant'] : []),
    ...(design.consent?.trim() ? [] : ['consentRequired']),
    ...(design.redirect?.trim() ? [] : ['redirectTarget']),
  ];
  return Object.entries(attributes)
    .filter(([prop]) => !EXCLUDED_ATTRIBUTES.includes(prop) && !idle.includes(prop))
    .map(([prop, attribute]) => ({ prop, name: attributeName(prop), attribute }));
}

/** The kind of the chosen widget's form. */
export function kindOf(design: Design): Kind {
  const { tag, attributes } = widgetOf(design);
  if (tag === 'aura-newsletter') return 'newsletter';
  return ('kind' in attributes && KINDS.find((kind) => kind === design.kind)) || 'lead';
}

export const omittedFields = (design: Design) =>
  'omit' in widgetOf(design).attributes
    ? fieldsOf(kindOf(design)).filter((name) => canOmit(name) && design.omit?.split(/\s+/).includes(name))
    : [];

export const shownFields = (design: Design) =>
  fieldsOf(kindOf(design)).filter((name) => !omittedFields(design).includes(name));

export const replacedTexts = (design: Design): Record<string, string> =>
  Object.fromEntries(
    Object.entries(design)
      .filter(([name]) => name.startsWith(TEXT_PREFIX))
      .map(([name, text]) => [name.slice(TEXT_PREFIX.length), text]),
  );

/** The design as a query. Addresses are bookmarked and shared, so a value that contains a token is left out. */
export const queryOf = (design: Design) =>
  String(new URLSearchParams(Object.entries(design).filter(([, value]) => !containsToken(value))));

/** The part of a design that a stored form can have. */
export function formDesignOf(design: Design): Design {
  const names = ['widget', ...[...brandSettings, ...widgetSettings(design)].map(({ name }) => name)];
  return Object.fromEntries(
    Object.entries(design).filter(([name]) => names.includes(name) || name.startsWith(TEXT_PREFIX)),
  );
}

/** Turns the settings of a stored look or form into a design. */
export function designOf({ strings = {}, fields = [], ...others }: Record<string, unknown>): Design {
  return Object.fromEntries([
    ...Object.entries({ ...others, fields: writeDrafts(savedDrafts(fields as unknown[])) }).flatMap(
      ([prop, value]) =>
        value && !EXCLUDED_ATTRIBUTES.includes(prop) ? [[attributeName(prop), String(value)]] : [],
    ),
    ...Object.entries(strings as Design).map(([key, text]) => [TEXT_PREFIX + key, text]),
  ]) as Design;
}

/** Phrases are kept as a JSON array. An address may also list them with commas, where "1,000" stays whole. */
export function phrasesOf(value: string): string[] {
  try {
    return (JSON.parse(value) as unknown[]).map(String);
  } catch {
    return value.split(/(?<!\d),|,(?!\d)/).map((phrase) => phrase.trim());
  }
}

function attributeText(name: string, typed: string, design: Design = {}) {
  if (name === 'fields') return fieldsAttribute(typed, shownFields(design));
  if (name === 'accent') return withHash(typed);
  if (name === 'omit') return omittedFields(design).join(' ');
  if (name !== 'phrases') return typed;
  return JSON.stringify(phrasesOf(typed).flatMap((phrase) => phrase.trim() || []));
}

/** Uses the attribute's own parser, so that the builder refuses whatever the element would refuse. */
function problemOf({ attribute }: Setting, text: string): string | undefined {
  let problem: string | undefined;
  try {
    if (attribute.parse(text, (flaw) => (problem = `This ${flaw}`)) !== undefined) return problem;
  } catch {
    // A parser may throw, or return undefined, for a bad value.
  }
  return `Must be ${attribute.expected}.`;
}

/** Returns why a value is left out of the snippet, or undefined if it is valid. */
export function validationError(setting: Setting, value: string): string | undefined {
  const typed = value.trim();
  if (!typed) return undefined;
  return findMistake(setting.name, typed) ?? problemOf(setting, attributeText(setting.name, typed));
}

/** The settings that have a usable value, each with its attribute's text. */
function usableSettings(design: Design): [Setting, string][] {
  const texts = Object.entries(replacedTexts(design)).filter(([, text]) => !containsToken(text));
  const usable = [...brandSettings, ...widgetSettings(design)].flatMap((setting): [Setting, string][] => {
    const typed = design[setting.name]?.trim();
    const text = typed && attributeText(setting.name, typed, design);
    return !text || (findMistake(setting.name, text) ?? problemOf(setting, text)) ? [] : [[setting, text]];
  });
  return texts.length
    ? [...usable, [commonSetting('strings'), JSON.stringify(Object.fromEntries(texts))]]
    : usable;
}

/**
 * Returns the element's attributes, without those that are blank, invalid or equal to the default. A partner's
 * `stored` settings are the defaults, where there are any. A language has no default in the editor: one that was
 * chosen is always written.
 */
export const attributesOf = (design: Design, stored: Design = {}) =>
  usableSettings(design)
    .filter(
      ([{ name, attribute }, text]) =>
        name === 'locale' || text !== (stored[name] ?? String(attribute.fallback)),
    )
    .map(([{ name, attribute }, text]): [string, string] => [name, attribute.fallback === false ? '' : text]);

/** Turns a design into the settings to store. Of those stored `before`, the ones that have no field are kept. */
export function settingsOf(design: Design, before: Record<string, unknown> = {}): Record<string, unknown> {
  const { partner: _owner, ...chosen } = Object.fromEntries(
    usableSettings(design).map(([{ prop, attribute }, text]) => [prop, attribute.parse(text)]),
  );
  const props = { ...commonAttributes, ...widgetOf(design).attributes };
  const edited = ['strings', ...[...brandSettings, ...widgetSettings(design)].map(({ prop }) => prop)];
  const kept = Object.entries(before).filter(([prop]) => prop in props && !edited.includes(prop));
  return { ...Object.fromEntries(kept), ...chosen };
}
