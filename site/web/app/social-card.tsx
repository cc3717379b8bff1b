import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';
import { renderToStaticMarkup } from 'react-dom/server';
import satori from 'satori';
import { cardLogo, logo, trace } from 'virtual:brand';
import { brand } from '../../brand';
import { Cover } from '../diagrams/cover';
import type { PageMeta } from './page';

export const CARD = { width: 1200, height: 630 };

const font = readFileSync(
  createRequire(import.meta.url).resolve(
    '@fontsource/schibsted-grotesk/files/schibsted-grotesk-latin-600-normal.woff',
  ),
);
const fonts = [{ name: 'Schibsted Grotesk', data: font }];

function Brand() {
  const height = Math.min(52, 360 / cardLogo.ratio);
  const plate = cardLogo.needsLightPlate && { padding: 12, borderRadius: 12, background: '#fff' };
  return (
    <div style={{ display: 'flex', alignItems: 'center', gap: 18, color: trace, fontSize: 40 }}>
      <div style={{ display: 'flex', ...plate }}>
        <img alt="" src={cardLogo.src} width={height * cardLogo.ratio} height={height} />
      </div>
      {!logo.isWordmark && brand.product}
    </div>
  );
}

/** The picture that a shared link shows. A PNG, since social networks take no SVG. */
export async function socialCard({ title, cover }: PageMeta): Promise<Buffer> {
  const art = renderToStaticMarkup(<Cover motif="converge" seed={title} {...cover} label="" />);
  const svg = await satori(
    <div
      style={{
        ...CARD,
        display: 'flex',
        alignItems: 'center',
        background: '#0b1b26',
      }}
    >
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          justifyContent: 'space-between',
          width: 596,
          marginLeft: 64,
          height: CARD.height - 128,
        }}
      >
        <Brand />
        <div style={{ color: '#e8eff4', fontSize: 54, lineHeight: 1.1, letterSpacing: -1.5 }}>{title}</div>
      </div>
      <img
        alt=""
        width={528}
        height={330}
        src={`data:image/svg+xml;base64,${Buffer.from(art).toString('base64')}`}
      />
    </div>,
    { ...CARD, fonts },
  );
  return (await renderAsync(svg, { font: { loadSystemFonts: false } })).asPng();
}
