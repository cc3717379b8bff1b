import { useEffect, useRef, useState } from 'react';

const COPIED_MS = 3000;

/** The code is given as text, or as `html` that the build has coloured. */
type CodeBlockProps = { label: string } & ({ children: string } | { html: string });

/** Code with a copy button. If the clipboard is unavailable, as on plain HTTP, the button selects the text. */
export function CodeBlock(props: CodeBlockProps) {
  const shown = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string>();
  const code = 'html' in props ? props.html : props.children;

  // The clipboard holds one text, so on a page of snippets "Copied" soon stops being true.
  useEffect(() => {
    if (copied === undefined) return;
    const timer = setTimeout(() => setCopied(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    if (!shown.current) return;
    try {
      await navigator.clipboard.writeText(shown.current.textContent);
      setCopied(code);
    } catch {
      getSelection()?.selectAllChildren(shown.current);
    }
  }

  return (
    <figure className="code-block on-console">
      <figcaption>
        {props.label}
        <button type="button" aria-live="polite" onClick={() => void copy()}>
          {copied === code ? 'Copied' : 'Copy'}
          <span className="visually-hidden">{` ${props.label}`}</span>
        </button>
      </figcaption>
      <pre>
        {'html' in props ? (
          <code ref={shown} dangerouslySetInnerHTML={{ __html: code }} />
        ) : (
          <code ref={shown}>{code}</code>
        )}
      </pre>
    </figure>
  );
}
