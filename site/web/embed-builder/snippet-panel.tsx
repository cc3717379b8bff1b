import type { ReactNode } from 'react';
import { CodeBlock } from '../components/code-block';
import { embedBuilder } from '../content/embed-builder';
import { useInputs } from '../demos/use-inputs';
import { Segmented } from '../components/segmented';
import { contentSecurityPolicy, selfHosted, SNIPPETS, type Embed } from './snippets';

type Format = keyof typeof SNIPPETS;

const FORMATS = Object.keys(SNIPPETS) as Format[];
const DEFAULTS = { format: 'HTML' as Format };
const INTEGRITY = (import.meta.env.BUNDLE_INTEGRITY as string | undefined) ?? '';

interface SnippetPanelProps {
  embed: Embed;
  /** Where the leads go, if that is not the partner's inbox. */
  warning: string | false;
  note: string | false;
  /** Shown under the snippet. */
  children: ReactNode;
}

export function SnippetPanel({ embed, warning, note, children }: SnippetPanelProps) {
  const [ref, { format }, change] = useInputs(DEFAULTS);
  const { policy, pinning, pasting } = embedBuilder;
  return (
    <section id="snippet" className="snippet">
      <div ref={ref} className="snippet-bar">
        <div>
          <h2>Your snippet</h2>
          <p className="fine" data-tone={warning ? 'advice' : undefined}>
            {warning || `${pasting} ${note || ''}`}
          </p>
        </div>
        <Segmented
          legend="Format"
          name="format"
          options={FORMATS}
          value={format}
          onChange={(next) => change({ format: next })}
        />
      </div>
      <CodeBlock label={`${format} snippet`}>{SNIPPETS[format](embed)}</CodeBlock>
      {children}
      <div className="snippet-extras">
        <div>
          <h3>{policy.title}</h3>
          <p>{policy.text}</p>
          <CodeBlock label="CSP lines">{contentSecurityPolicy(embed)}</CodeBlock>
        </div>
        {/* The single file has no Excel transport. */}
        {embed.sending.transport !== 'excel' && (
          <div>
            <h3>{pinning.title}</h3>
            <p>
              <a
                href={`/widgets/aura.bundle.js?${encodeURIComponent(INTEGRITY.slice(7, 19))}`}
                download="aura.bundle.js"
              >
                Download aura.bundle.js
              </a>
              {pinning.text}
            </p>
            <CodeBlock label="Self-hosted, with SRI">{selfHosted(embed, INTEGRITY)}</CodeBlock>
          </div>
        )}
      </div>
    </section>
  );
}
