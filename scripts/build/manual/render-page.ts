import { slug } from 'github-slugger';
import { html, raw } from 'hono/html';
import { Marked, type Token, type Tokens } from 'marked';
import { brand, PUBLIC_URL_PLACEHOLDER } from '../../../site/brand.ts';
import { ENTRIES } from '../../../site/web/docs/contents.ts';
import type { Block, ManualPage } from '../../../site/web/docs/manual-page.ts';
import { serverOf, withAddresses, type Sending } from './addresses.ts';
import { isHeading, linkTarget, readPage } from './read-page.ts';
import { renderSnippet } from './render-snippet.ts';

/** The comment before a snippet that is also drawn. */
const LIVE = '<!-- live -->';

/** Code that fits a phone's line, and so need not break at a hyphen. */
const SHORT_NAME = /^\S{1,24}$/;

const isCode = (token: Token): token is Tokens.Code => token.type === 'code';
const titleOf = ({ text }: Tokens.Heading) => text.replaceAll('`', '');

const withName = (text: string) => text.replace(/\b[Tt]he vendor\b/g, () => brand.product);

function markedFor(sending: Sending) {
  /** These paths are code in the Markdown, which has no site to link to. */
  const screens: Record<string, string> = {
    '/inbox': `${serverOf(sending).replace(PUBLIC_URL_PLACEHOLDER, '')}/inbox`,
    '/partners/embed': '/partners/embed',
    '/docs/gallery': '/docs/gallery',
  };
  // A build that goes straight to a spreadsheet may have no server, and so no inbox.
  if (sending.transport && sending.transport !== 'http') delete screens['/inbox'];

  return new Marked({
    renderer: {
      html: ({ text }) => (text.startsWith('<!--') ? '' : String(html`${text}`)),
      heading({ depth, text, tokens }) {
        const id = slug(text);
        return `<h${depth} id="${id}"><a href="#${id}">${this.parser.parseInline(tokens)}</a></h${depth}>`;
      },
      codespan({ text }) {
        const shown = withAddresses(text, sending);
        const code = SHORT_NAME.test(shown)
          ? html`<code class="name">${shown}</code>`
          : html`<code>${shown}</code>`;
        return String(screens[text] ? html`<a href="${screens[text]}">${code}</a>` : code);
      },
      // A phone shows each row of a glossary as a block, where a cell needs its column's name beside it.
      table({ header, rows }) {
        const content = ({ tokens }: Tokens.TableCell) => raw(this.parser.parseInline(tokens));
        const isGlossary = rows.every(([name]) => /^(\[?`|\d+$)/.test(name?.text ?? ''));
        const head = header.map((cell) => html`<th scope="col">${content(cell)}</th>`);
        const body = rows.map((row) =>
          row.map(
            (cell, at) =>
              html`<td data-label="${header[at]?.text.replaceAll('`', '')}">${content(cell)}</td>`,
          ),
        );
        return `<table${isGlossary ? ' class="glossary"' : ''}><thead><tr>${head.join('')}</tr></thead><tbody>${body.map((cells) => `<tr>${cells.join('')}</tr>`).join('')}</tbody></table>`;
      },
    },
  });
}

/** A page of the manual, and the file that it is made from. A link that would be dead on the site is an error. */
export function renderPage(path: string, sending: Sending): { file: string; page: ManualPage } {
  const source = ENTRIES.find((entry) => entry.path === path)?.source;
  if (!source) throw new Error(`${path} has no Markdown file in site/web/docs/contents.ts.`);
  const marked = markedFor(sending);
  const tokens = readPage(source).filter(({ type }) => type !== 'space');
  const [title, ...headings] = tokens.filter(isHeading);
  if (title?.depth !== 1) throw new Error(`docs/${source.file} must start with its title.`);
  void marked.walkTokens(tokens, (token) => {
    if (token.type === 'link') token.href = linkTarget(token.href as string, source.file);
    if (token.type === 'text') token.text = withName(token.text as string);
  });

  const blocks: Block[] = [];
  for (const [at, token] of tokens.entries()) {
    const last = blocks.at(-1);
    if (isCode(token)) {
      const isLive = tokens[at - 1]?.raw.trim() === LIVE;
      blocks.push(renderSnippet(withAddresses(token.text, sending), token.lang || 'text', isLive));
    } else if (token !== title) {
      const text = marked.parser([token]);
      if (last?.type === 'text') last.html += text;
      else if (text) blocks.push({ type: 'text', html: text });
    }
  }
  const page = {
    title: titleOf(title),
    description: source.description,
    headings: headings
      .filter(({ depth }) => depth === 2)
      .map((heading) => ({ id: slug(heading.text), title: titleOf(heading) })),
    blocks,
  };
  return { file: `docs/${source.file}`, page };
}
