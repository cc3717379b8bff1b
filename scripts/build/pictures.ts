// The pictures in Markdown. Pages show copies that are upright, no larger than needed, and without the camera's data,
// such as where it stood.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import sharp, { type Sharp } from 'sharp';
import type { Picture } from '../../site/web/articles/article.ts';

const PUBLIC_FOLDER = 'site/web/public';
/** Resizing takes seconds, and a build reads each article several times. */
const CACHE_FOLDER = 'node_modules/.cache/pictures';
/** The text column is 700 px wide, and a sharp screen has twice the pixels. */
const WIDTHS = [700, 1400];
const CARD = { width: 1200, height: 630 };

/** Stands for a copy's address, which only the bundler knows. */
const MARK = /@picture\(([\w./-]+)\)/g;

function locate(address: string, markdownFile: string) {
  if (/^(https?:)?\/\//i.test(address))
    throw new Error(
      `the picture ${address} is on another site, which pages may not load. Save it beside this file`,
    );
  const path = unescape(address.replace(/[?#].*/, '')).replaceAll('\\', '/');
  const file = resolve(join(path.startsWith('/') ? PUBLIC_FOLDER : dirname(markdownFile), path));
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`the picture ${address} is missing: there is no ${relative('.', file)}`);
  return file;
}

/** Reads a picture from beside its Markdown file, or from the public folder if its address starts with a slash. */
export async function openPicture(address: string, markdownFile: string) {
  // Some editors put a pasted picture into the text itself.
  const file = address.startsWith('data:') ? undefined : locate(address, markdownFile);
  const bytes = file ? readFileSync(file) : Buffer.from(await (await fetch(address)).arrayBuffer());
  const refuse = (cause: unknown): never => {
    throw new Error(
      `the picture ${address.slice(0, 200)} cannot be read as a PNG, JPEG, WebP, AVIF, GIF or SVG`,
      { cause },
    );
  };
  const { format, autoOrient: size } = await sharp(bytes).metadata().catch(refuse);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const name = parse(file ?? 'picture').name.replace(/[^\w-]+/g, '-');

  async function copy(ending: string, image?: Sharp) {
    const path = `${hash}/${name}${ending}`;
    const cached = join(CACHE_FOLDER, path);
    if (!existsSync(cached)) {
      const content = image ? await image.toBuffer().catch(refuse) : bytes;
      mkdirSync(dirname(cached), { recursive: true });
      // An interrupted build must leave no half picture for the next one.
      writeFileSync(`${cached}.${process.pid}`, content);
      renameSync(`${cached}.${process.pid}`, cached);
    }
    return `@picture(${path})`;
  }

  async function forPage(): Promise<Picture> {
    if (format === 'svg') return { src: await copy('.svg'), ...size };
    const image = sharp(bytes, { animated: true, autoOrient: true }).webp({ quality: 85 });
    const sources = [];
    let src = '';
    for (const width of new Set(WIDTHS.map((width) => Math.min(width, size.width)))) {
      src = await copy(`-${width}.webp`, image.resize(width));
      sources.push(`${src} ${width}w`);
    }
    return { src, srcSet: sources.join(', '), ...size };
  }

  const forCard = () =>
    copy(
      '-card.jpg',
      sharp(bytes, { autoOrient: true }).resize(CARD).flatten({ background: 'white' }).jpeg(),
    );

  return { file, forPage, forCard };
}

/** A module that exports `json`. It imports the pictures in it, so that the bundler gives them their addresses. */
export function moduleWithPictures(json: string) {
  const imports: string[] = [];
  const data = json.replace(MARK, (_, path: string) => {
    const name = `picture${imports.length}`;
    imports.push(`import ${name} from ${JSON.stringify(`${resolve(CACHE_FOLDER, path)}?no-inline`)};\n`);
    return `" + ${name} + "`;
  });
  return `${imports.join('')}export default ${data}`;
}
