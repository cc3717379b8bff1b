import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { analyticsOrigins, brand } from '../../site/brand.ts';
import { articleSchema, documentSchema, readFrontMatter } from '../../site/web/articles/front-matter.ts';
import { renderMarkdown } from './render-markdown.ts';

const WORDS_PER_MINUTE = 200;
const NAMES = { product: brand.product, agent: brand.agent, email: brand.salesEmail };

const fillNames = (text: string) =>
  text.replace(/\{(product|agent|email)\}/g, (_, name: keyof typeof NAMES) => NAMES[name]);

function readArticle(file: string, source: string, view: string | undefined) {
  const slug = basename(file, '.md');
  if (!/^[a-z\d-]+$/.test(slug)) throw new Error('its name must be lower-case letters, digits and hyphens');
  const { fields, body } = readFrontMatter(source, articleSchema);
  const missing = fields.related?.find((other) => !existsSync(join(dirname(file), `${other}.md`)));
  if (missing) throw new Error(`related: there is no article "${missing}"`);

  const { title, summary, category, date, author, tags, cover, featured, faq, useCases = [] } = fields;
  const readMinutes = fields.readMinutes ?? Math.ceil(body.split(/\s+/).length / WORDS_PER_MINUTE);
  if (view === 'summary')
    return { slug, title, summary, category, date, author, tags, cover, featured, readMinutes };
  if (view === 'text') {
    const text = [body, ...[...faq, ...useCases].flatMap((item) => Object.values(item))].join(' ');
    // A link's address is not part of what the reader sees.
    return { slug, text: text.replace(/\]\(.*?\)/g, '') };
  }
  return { ...fields, slug, readMinutes, ...renderMarkdown(fillNames(body)) };
}

/** Keeps a paragraph that starts with a setting, such as `[[attribution=session]]`, only under that setting. */
function followSettings(text: string) {
  const analytics = brand.analytics.scripts.length > 0 ? 'on' : 'off';
  const settings = [`attribution=${brand.attribution}`, `analytics=${analytics}`];
  const hosts = new Set(analyticsOrigins().map((origin) => new URL(origin).hostname.replace('*.', '')));
  return text
    .replace(
      /^\[\[(attribution=(?:page|session)|analytics=(?:on|off))\]\] (.*)/gm,
      (_, setting: string, paragraph: string) => (settings.includes(setting) ? paragraph : ''),
    )
    .replaceAll('{analyticsHosts}', new Intl.ListFormat('en-GB').format(hosts) || 'this site');
}

function readDocument(source: string) {
  const { fields, body } = readFrontMatter(source, documentSchema);
  return { ...fields, ...renderMarkdown(fillNames(followSettings(body))) };
}

/** Imports Markdown as data. An article also has the smaller views `?summary`, for lists, and `?text`, for search. */
export function markdown(): Plugin {
  return {
    name: 'markdown',
    load: {
      filter: { id: /\.md(\?|$)/ },
      handler(id) {
        const [file = '', query = ''] = id.split('?');
        this.addWatchFile(file);
        const source = readFileSync(file, 'utf8');
        try {
          const isArticle = basename(dirname(file)) === 'articles';
          const data = isArticle
            ? readArticle(file, source, /summary|text/.exec(query)?.[0])
            : readDocument(source);
          return { code: `export default ${fillNames(JSON.stringify(data))}`, moduleType: 'js' };
        } catch (error) {
          this.error(`${relative('.', file)}: ${(error as Error).message}`);
        }
      },
    },
  };
}
