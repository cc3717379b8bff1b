import { useState, type ReactNode } from 'react';
import { WIDGETS } from '../../../widgets/components/catalogue';
import { embedBuilder } from '../content/embed-builder';
import { adviceFor } from './advice';
import {
  attributesOf,
  brandSettings,
  FORM_TAGS,
  lookSettings,
  widgetOf,
  widgetSettings,
  type Change,
  type Design,
} from './design';
import { FieldList } from './field-list';
import { Preview } from './preview';
import { SettingField } from './setting-field';
import { TextFields } from './text-fields';
import type { StoredLook } from './use-stored-look';

/** Each card's settings. A setting that no card names is under `widget`. */
const CARDS = {
  brand: ['partner', 'brand', 'agent-name', 'accent', 'theme'],
  widget: [],
  fields: ['fields', 'omit', 'consent', 'consent-required'],
  sending: ['success-message', 'success-link', 'booking-url', 'redirect', 'redirect-target', 'form-type'],
  legal: ['privacy-url', 'terms-url'],
  visitors: ['locale', 'attribution', 'count'],
  texts: [],
} satisfies Record<string, string[]>;
type Card = keyof typeof CARDS;

const LISTED: string[] = Object.values(CARDS).flat();
const ALL_TAGS = WIDGETS.map(({ tag }) => tag);

/** What can be edited: a snippet for any widget, a partner's stored look, or a stored form. */
const SUBJECTS = {
  snippet: ['brand', 'widget', 'fields', 'sending', 'legal', 'visitors', 'texts'],
  look: ['brand', 'legal', 'visitors', 'texts'],
  form: ['widget', 'fields', 'sending', 'visitors', 'brand', 'legal', 'texts'],
} satisfies Record<string, Card[]>;

/** Whether views are counted while nothing is chosen. */
const COUNTS = { snippet: 'off', look: 'stored', form: 'on' };

export interface EditorProps {
  subject: keyof typeof SUBJECTS;
  design: Design;
  change: Change;
  /** The partner's look, which applies where the design says nothing. */
  look?: StoredLook;
  /** What the server refused, by prop. */
  errors?: Record<string, string>;
  /** By card, a line under its title. */
  intros?: Partial<Record<Card, ReactNode>>;
  /** By card, controls that come before its settings. */
  extras?: Partial<Record<Card, ReactNode>>;
  /** Shown under the preview. */
  action?: ReactNode;
  /** Shown after the last card. */
  children?: ReactNode;
}

/** Settings beside a live preview. */
export function Editor({
  subject,
  design,
  change,
  look,
  errors,
  intros,
  extras,
  action,
  children,
}: EditorProps) {
  // A look is for every widget, so there the choice of one only changes the preview.
  const isLook = subject === 'look';
  const [previewed, setPreviewed] = useState('');
  const { tag } = widgetOf(isLook ? { widget: previewed } : design);
  const stored = look?.stored ?? {};
  const advice = adviceFor(
    { ...stored, ...design },
    { isHosted: subject !== 'snippet', isUnknown: look?.isUnknown },
  );
  const settings = [...(subject === 'snippet' ? brandSettings : lookSettings), ...widgetSettings(design)];

  function card(name: Card) {
    const own =
      name === 'widget'
        ? settings.filter((setting) => !LISTED.includes(setting.name))
        : CARDS[name].flatMap((listed) => settings.filter((setting) => setting.name === listed));
    if (!own.length && name !== 'texts') return null;
    const intro = name === 'texts' ? embedBuilder.textsIntro : intros?.[name];
    return (
      <div key={name} className="settings-card">
        <div>
          <h2>{embedBuilder.cards[name === 'widget' && subject === 'form' ? 'form' : name]}</h2>
          {intro && <p className="fine">{intro}</p>}
        </div>
        {extras?.[name]}
        {name === 'fields' && <FieldList key={tag} {...{ design, change }} />}
        {name === 'texts' && <TextFields {...{ design, change, stored }} ofEveryWidget={isLook} />}
        {own
          .filter((setting) => setting.name !== 'fields' && setting.name !== 'omit')
          .map((setting) => (
            <SettingField
              key={setting.name}
              {...{ setting, change }}
              value={design[setting.name]}
              fallback={stored[setting.name] ?? (setting.name === 'count' ? COUNTS[subject] : undefined)}
              advice={advice[setting.name]}
              error={errors?.[setting.prop]}
            />
          ))}
      </div>
    );
  }

  const preview = (
    <Preview
      {...{ tag, stored }}
      tags={subject === 'form' ? FORM_TAGS : ALL_TAGS}
      // The look that is being edited takes the place of the stored one.
      attributes={attributesOf(isLook ? { ...design, partner: '' } : design, stored)}
      onWidget={isLook ? setPreviewed : (next) => change('widget', next)}
      onLook={look?.onLoad}
    >
      {action}
    </Preview>
  );

  // On a phone, a stranger first sees what can be made, and a partner what they came to change.
  return (
    <div className="editor">
      {subject === 'snippet' && preview}
      <section id="settings" className="editor-settings" aria-label="Settings">
        {SUBJECTS[subject].map(card)}
        {children}
      </section>
      {subject !== 'snippet' && preview}
    </div>
  );
}
