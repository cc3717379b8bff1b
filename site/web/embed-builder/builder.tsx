import { startTransition, useState } from 'react';
import { scrollToId } from '../app/scroll';
import { embedBuilder } from '../content/embed-builder';
import { adviceFor } from './advice';
import {
  brandSettings,
  LOOK_GROUPS,
  settingsNamed,
  widgetSettings,
  type Design,
  type Setting,
} from './design';
import { FieldList } from './field-list';
import { JumpLinks } from './jump-links';
import { Preview } from './preview';
import { SettingField } from './setting-field';
import { SettingsCard } from './settings-card';
import { SnippetPanel } from './snippet-panel';
import { mayBeStatic } from './snippets';
import { TextFields } from './text-fields';
import { useDesign } from './use-design';
import { useEmbed } from './use-embed';

const OF_FIELDS = ['fields', 'omit'];
const OF_CONSENT = ['consent', 'consent-required'];
const OF_SENDING = ['success-message', 'success-link', 'redirect', 'form-type'];

export function Builder() {
  const { ref, design: chosen, change } = useDesign();
  const [loaded, setLoaded] = useState<{ partner?: string; stored: Design }>({ stored: {} });
  const stored = loaded.partner === chosen.partner?.trim() ? loaded.stored : {};
  const design: Design = { locale: stored.locale ?? 'auto', ...chosen };
  const embed = useEmbed(design, stored);
  const advice = adviceFor({ ...stored, ...design });
  const partner = new Map(embed.attributes).get('partner');

  const own = widgetSettings(design);
  const named = (names: string[]) => settingsNamed([...brandSettings, ...own], names);
  const general = own.filter(({ name }) => ![...OF_FIELDS, ...OF_CONSENT, ...OF_SENDING].includes(name));
  const fields = (settings: Setting[]) =>
    settings.map((setting) => (
      <SettingField
        key={setting.name}
        {...{ setting, change }}
        value={design[setting.name]}
        fallback={stored[setting.name]}
        advice={advice[setting.name]}
      />
    ));

  return (
    <div ref={ref} className="builder wrap">
      <div className="editor">
        <Preview
          tag={embed.tag}
          attributes={embed.attributes}
          stored={stored}
          onWidget={(tag) => change('widget', tag)}
          onStored={(id, settings) => startTransition(() => setLoaded({ partner: id, stored: settings }))}
        >
          <button type="button" className="button to-snippet" onClick={() => scrollToId('snippet')}>
            Get the snippet
          </button>
        </Preview>
        <section id="settings" className="editor-settings" aria-label="Settings">
          <SettingsCard
            title="Your brand"
            intro={
              !mayBeStatic(embed) && (
                <>
                  {Object.keys(stored).length ? embedBuilder.hasLook : embedBuilder.noLook}{' '}
                  {partner && <a href={`/inbox?look=${partner}#look`}>Edit your look</a>}
                </>
              )
            }
          >
            {fields(named(['partner', ...LOOK_GROUPS.brand]))}
          </SettingsCard>
          {general.length > 0 && <SettingsCard title="This widget">{fields(general)}</SettingsCard>}
          {named(OF_FIELDS).length > 0 && (
            <>
              <SettingsCard title="Fields">
                <FieldList key={embed.tag} design={design} change={change} />
                {fields(named(OF_CONSENT))}
              </SettingsCard>
              <SettingsCard title="After sending">{fields(named(OF_SENDING))}</SettingsCard>
            </>
          )}
          <SettingsCard title="Legal pages">{fields(named(LOOK_GROUPS.legal))}</SettingsCard>
          <SettingsCard title="Visitors">{fields(named(LOOK_GROUPS.visitors))}</SettingsCard>
          <SettingsCard title="Texts" intro={embedBuilder.textsIntro}>
            <TextFields key={embed.tag} design={design} change={change} tag={embed.tag} />
          </SettingsCard>
        </section>
      </div>
      <SnippetPanel embed={embed} />
      <JumpLinks />
    </div>
  );
}
