import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import css from 'highlight.js/lib/languages/css';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import plaintext from 'highlight.js/lib/languages/plaintext';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import { parseFragment } from 'parse5';
import type { Block, ExampleElement } from '../../../site/web/docs/manual-page.ts';

for (const [name, grammar] of Object.entries({ bash, css, javascript, json, plaintext, typescript, xml }))
  hljs.registerLanguage(name, grammar);
hljs.registerAliases('vue', { languageName: 'xml' });

const LABELS: Record<string, string> = { js: 'JavaScript', sh: 'Shell', text: 'Text', vue: 'Vue' };
/** A snippet whose first line is a comment with a file's name is labelled with that name. */
const FILE_NAME = /^\/\/ (\S+\.\w+)\n/;

/** The widgets in a snippet. An example has no script tag of its own, so that tag's settings become attributes. */
function elementsIn(markup: string): ExampleElement[] {
  const elements = parseFragment(markup).childNodes.flatMap((node) =>
    'attrs' in node
      ? {
          tag: node.tagName,
          attributes: Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])),
        }
      : [],
  );
  const script = elements.find(({ tag }) => tag === 'script')?.attributes ?? {};
  const locale = URL.parse(script.src ?? '')?.searchParams.get('locale');
  const settings = Object.entries(script)
    .filter(([name]) => name.startsWith('data-'))
    .map(([name, value]) => [name.slice('data-'.length), value] as const);
  return elements
    .filter(({ tag }) => tag.startsWith('aura-'))
    .map(({ tag, attributes }) => ({
      tag,
      attributes: { ...(locale && { locale }), ...Object.fromEntries(settings), ...attributes },
    }));
}

/** Colours a snippet with classes, because the site's content security policy forbids inline styles. */
export const renderSnippet = (code: string, language: string, isLive: boolean): Block => ({
  type: 'code',
  label: FILE_NAME.exec(code)?.[1] ?? LABELS[language] ?? language.toUpperCase(),
  html: hljs.highlight(code, { language: hljs.getLanguage(language) ? language : 'text' }).value,
  example: isLive ? elementsIn(code) : undefined,
});
