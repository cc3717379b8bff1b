import { useState } from 'react';
import { WIDGETS } from '../../widgets/catalogue';
import { CodeBlock } from '../components/code-block';
import { embedBuilder } from '../content/embed-builder';
import { brandSettings, widgetSettings, type Setting } from './design';
import { Preview } from './preview';
import { Segmented } from './segmented';
import { SettingField } from './setting-field';
import { contentSecurityPolicy, selfHosted, SNIPPETS } from './snippets';
import { TextFields } from './text-fields';
import { useDesign } from './use-design';
import { useEmbed } from './use-embed';

const FORMATS = Object.keys(SNIPPETS) as (keyof typeof SNIPPETS)[];

export function Builder() {
  const [design, change] = useDesign();
  const [format, setFormat] = useState<keyof typeof SNIPPETS>('HTML');
  const embed = useEmbed(design);
  const { widgetNames, policy, pinning, noPartner } = embedBuilder;
  const fields = (settings: Setting[]) =>
    settings.map((setting) => (
      <SettingField key={setting.name} setting={setting} value={design[setting.name]} change={change} />
    ));

  return (
    <div className="builder">
      <div className="builder-settings">
        <Segmented
          legend="Widget"
          options={WIDGETS.map(({ tag }) => tag)}
          labelOf={(tag) => widgetNames[tag] ?? tag}
          value={embed.tag}
          onChange={(tag) => change('widget', tag)}
        />
        <h2>Your brand</h2>
        {fields(brandSettings)}
        <h2>This widget</h2>
        {fields(widgetSettings(design))}
        <TextFields design={design} change={change} />
      </div>
      <div className="builder-output">
        <Preview embed={embed} />
        <div className="builder-bar">
          <h2>Your snippet</h2>
          <p className="fine">{design.partner ? '' : noPartner}</p>
          <Segmented legend="Format" options={FORMATS} value={format} onChange={setFormat} />
        </div>
        <CodeBlock label={`${format} snippet`}>{SNIPPETS[format](embed)}</CodeBlock>
        <div className="builder-extras">
          <div>
            <h3>{policy.title}</h3>
            <p>{policy.text}</p>
            <CodeBlock label="CSP lines">{contentSecurityPolicy(embed)}</CodeBlock>
          </div>
          <div>
            <h3>{pinning.title}</h3>
            <p>
              <a
                href={`/widgets/aura.bundle.js?${encodeURIComponent(embed.integrity.slice(7, 19))}`}
                download="aura.bundle.js"
              >
                Download aura.bundle.js
              </a>
              {pinning.text}
            </p>
            <CodeBlock label="Self-hosted, with SRI">{selfHosted(embed)}</CodeBlock>
          </div>
        </div>
      </div>
    </div>
  );
}
