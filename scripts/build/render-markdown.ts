import { html } from 'hono/html';
import { lexer, Marked, Renderer, walkTokens } from 'marked';
import type { Picture } from '../../site/web/articles/article.ts';

const TRACE_TONES = ['evidence', 'threat', 'decision', 'action'];

/** A `trace` block: a caption, then one `tone | label | sentence` a line. */
function renderTrace(source: string): string {
  const [caption, ...lines] = source.split('\n');
  const steps = lines.map((line) => {
    const [tone = '', label, ...sentence] = line.split('|').map((cell) => cell.trim());
    if (!TRACE_TONES.includes(tone) || sentence.length === 0) {
      throw new Error(
        `trace: "${line}" must read "tone | label | sentence", with a tone of ${TRACE_TONES.join(', ')}`,
      );
    }
    return html`<li data-tone="${tone}"><strong>${label}</strong> <span>${sentence.join(' | ')}</span></li>`;
  });
  return `<figure class="trace timeline on-console"><ol>${steps.join('')}</ol>${html`<figcaption>${caption}</figcaption>`}</figure>`;
}

/** The addresses of the pictures that a text shows. */
export function picturesIn(source: string) {
  const addresses = new Set<string>();
  void walkTokens(
    lexer(source),
    (token) => void (token.type === 'image' && addresses.add(token.href as string)),
  );
  return addresses;
}

/** With its size given, a picture has its place before it has loaded. */
function renderPicture({ src, srcSet, width, height }: Picture, alt: string, title: string | null) {
  const sizes = srcSet && html` srcset="${srcSet}" sizes="(min-width: 740px) 700px, 100vw"`;
  const tooltip = title && html` title="${title}"`;
  // prettier-ignore
  return String(html`<img src="${src}"${sizes} width="${width}" height="${height}" alt="${alt}"${tooltip} loading="lazy">`);
}

/** Markdown as HTML, with its second-level headings. Raw HTML in the source is shown as text. */
export function renderMarkdown(source: string, pictures = new Map<string, Picture>()) {
  const headings: { id: string; title: string }[] = [];
  let tables = 0;
  const marked = new Marked({
    renderer: {
      html: ({ text }) => String(html`${text}`),
      heading({ depth, text, tokens }) {
        // The page's title is its only first-level heading.
        if (depth > 2) return false;
        const name = text
          .toLowerCase()
          .replace(/[^\p{L}\p{N}]+/gu, '-')
          .replace(/^-|-$/g, '');
        let id = name || 'section';
        for (let count = 2; headings.some((other) => other.id === id); count++) id = `${name}-${count}`;
        headings.push({ id, title: text.replace(/[`*_]/g, '') });
        return `<h2 id="${id}">${this.parser.parseInline(tokens)}</h2>`;
      },
      code: ({ lang, text }) =>
        lang === 'trace' ? renderTrace(text) : `<pre class="on-console"><code>${html`${text}`}</code></pre>`,
      image({ href, text, title }) {
        const picture = pictures.get(href);
        return picture ? renderPicture(picture, text, title) : false;
      },
      tablecell: (cell) => (cell.header && !cell.text ? '<td></td>' : false),
      table(token) {
        // Focusable, so that the keyboard can scroll a table that is wider than a phone.
        return `<div class="table" role="group" aria-label="Table ${++tables}" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  return { html: marked.parse(source, { async: false }), headings };
}
