import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import Slugger, { slug } from 'github-slugger';
import { lexer, type Token, type Tokens } from 'marked';
import { ENTRIES, type Entry } from '../../../site/web/docs/contents.ts';

type Source = NonNullable<Entry['source']>;

/** Files that the site serves as they are, by their path from `docs/`. */
const SERVED_FILES: Record<string, string> = {
  'openapi.yaml': '/docs/openapi.yaml',
  '../site/web/public/apps-script.gs': '/apps-script.gs',
};

export const isHeading = (token: Token): token is Tokens.Heading => token.type === 'heading';

/** A file's blocks, each with the section whose page it is on. That is undefined on the file's own page. */
function readBlocks(file: string) {
  const split = ENTRIES.flatMap(({ source }) => (source?.file === file ? (source.section ?? []) : []));
  let section: string | undefined;
  return lexer(readFileSync(`docs/${file}`, 'utf8')).map((token) => {
    if (isHeading(token) && token.depth === 2) section = split.find((id) => id === slug(token.text));
    return { token, section };
  });
}

/** A page's blocks. The heading of a section that is a page of its own becomes the title. */
export const readPage = ({ file, section }: Source): Token[] =>
  readBlocks(file)
    .filter((block) => block.section === section)
    .map(({ token }) => (section && isHeading(token) ? { ...token, depth: token.depth - 1 } : token));

const pathOf = (file: string, section?: string) =>
  ENTRIES.find(({ source }) => source?.file === file && source.section === section)?.path;

/** Where a link in a Markdown file leads on the site. */
export function linkTarget(href: string, from: string) {
  if (/^\w+:/.test(href)) return href;
  const [name, anchor] = href.split('#');
  const file = name ? posix.join(posix.dirname(from), name) : from;
  const path = SERVED_FILES[file] ?? pathOf(file);
  if (!path) throw new Error(`docs/${from} links to ${href}, which is not a page of /docs.`);
  if (!anchor) return path;

  const ids = new Slugger();
  for (const { token, section } of readBlocks(file)) {
    if (!isHeading(token) || ids.slug(token.text) !== anchor) continue;
    const isTitle = token.depth === (section ? 2 : 1);
    return `${pathOf(file, section)}${isTitle ? '' : `#${slug(token.text)}`}`;
  }
  throw new Error(`docs/${from} links to ${href}, but there is no such heading.`);
}
