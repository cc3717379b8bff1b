import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { Plugin } from 'vite';
import { analyticsOrigins, brand } from '../../site/brand.ts';
import type { Article, Picture } from '../../site/web/articles/article.ts';
import {
  articleSchema,
  documentSchema,
  readFrontMatter,
  type ArticleFrontMatter,
} from '../../site/web/articles/front-matter.ts';
import { motifFor } from '../../site/web/diagrams/cover-motifs.ts';
import { moduleWithPictures, openPicture } from './pictures.ts';
import { picturesIn, renderMarkdown } from './render-markdown.ts';

const WORDS_PER_MINUTE = 200;
const NAMES = { product: brand.product, agent: brand.agent, email: brand.salesEmail };

const fillNames = (text: string) =>
  text.replace(/\{(product|agent|email)\}/g, (_, name: keyof typeof NAMES) => NAMES[name]);

type Open = (address: string) => ReturnType<typeof openPicture>;

function readText(file: string) {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('must be saved as UTF-8');
  return bytes.toString();
}

async function render(text: string, open: Open) {
  const pictures = new Map<string, Picture>();
  for (const address of picturesIn(text)) pictures.set(address, await (await open(address)).forPage());
  return renderMarkdown(text, pictures);
}

async function coverOf(
  { cover = {}, date }: ArticleFrontMatter,
  slug: string,
  open: Open,
): Promise<Article['cover']> {
  const { image, alt = '', motif = motifFor(slug), label = date } = cover;
  if (!image) return { motif, label };
  const picture = await open(image);
  return { ...(await picture.forPage()), alt, card: await picture.forCard() };
}

async function readArticle(file: string, source: string, view: string | undefined, open: Open) {
  const slug = basename(file, '.md');
  if (!/^[a-z\d-]+$/.test(slug)) throw new Error('its name must be lower-case letters, digits and hyphens');
  const { fields, body } = readFrontMatter(source, articleSchema);
  const missing = fields.related?.find((other) => !existsSync(join(dirname(file), `${other}.md`)));
  if (missing) throw new Error(`related: there is no article "${missing}"`);

  const { title, summary, category, date, author, tags, featured, faq, useCases = [] } = fields;
  const cover = await coverOf(fields, slug, open);
  const readMinutes = fields.readMinutes ?? Math.ceil(body.split(/\s+/).length / WORDS_PER_MINUTE);
  if (view === 'summary')
    return { slug, title, summary, category, date, author, tags, cover, featured, readMinutes };
  if (view === 'text') {
    const text = [body, ...[...faq, ...useCases].flatMap((item) => Object.values(item))].join(' ');
    // A link's address is not part of what the reader sees.
    return { slug, text: text.replace(/\]\(.*?\)/g, '') };
  }
  return { ...fields, slug, cover, readMinutes, ...(await render(fillNames(body), open)) };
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

async function readDocument(source: string, open: Open) {
  const { fields, body } = readFrontMatter(source, documentSchema);
  return { ...fields, ...(await render(fillNames(followSettings(body)), open)) };
}

/** Imports Markdown as data. An article also has the smaller views `?summary`, for lists, and `?text`, for search. */
export function markdown(): Plugin {
  return {
    name: 'markdown',
    load: {
      filter: { id: /\.md(\?|$)/ },
      async handler(id) {
        const [file = '', query = ''] = id.split('?');
        this.addWatchFile(file);
        const open: Open = async (address) => {
          const picture = await openPicture(address, file);
          if (picture.file) this.addWatchFile(picture.file);
          return picture;
        };
        try {
          const source = readText(file);
          const isArticle = basename(dirname(file)) === 'articles';
          const data = isArticle
            ? await readArticle(file, source, /summary|text/.exec(query)?.[0], open)
            : await readDocument(source, open);
          return { code: moduleWithPictures(fillNames(JSON.stringify(data))), moduleType: 'js' };
        } catch (error) {
          this.error(`${relative('.', file)}: ${(error as Error).message}`);
        }
      },
    },
  };
}
