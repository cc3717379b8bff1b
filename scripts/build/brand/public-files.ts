import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { brand } from '../../../site/brand';
import { iconsOf } from './icons';
import { readLogo } from './logo';
import { withShades } from './plugins';
import { shadesOf } from './shades';

const PLAIN_CSS = 'site/web/styles/plain.css';

/** The files with fixed addresses that are made from the brand. One of the same name in `site/web/public` wins. */
export async function brandedFiles() {
  const shades = shadesOf(brand.accent);
  const icons = await iconsOf(brand.product, await readLogo(brand.logo, shades), shades);
  const { css } = await postcss(withShades).process(readFileSync(PLAIN_CSS), { from: PLAIN_CSS });
  const files = [...icons, ['/plain.css', Buffer.from(css)] as const];
  return new Map(files.filter(([path]) => !existsSync(join('site/web/public', path))));
}
