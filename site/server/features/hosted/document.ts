/** The HTML document and the headers of every page under `/f/`. Nothing here names the vendor. */
import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { IN_FRAME } from './frames';

export type Html = ReturnType<typeof html>;

/** Collects a page's inline styles, so that its content security policy allows exactly those. */
export class InlineStyles {
  readonly sources = new Set<string>();

  tag(css: string) {
    // A stored colour may hold any text as a variable's fallback.
    const safe = css.replaceAll('</', '<\\/').replace(/\r\n?/g, '\n');
    this.sources.add(hashSource(safe));
    return raw(`<style>${safe}</style>`);
  }
}

const hashSource = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export interface Page {
  title: string;
  lang: string;
  theme?: string;
  /** The address of the tab's icon. Without one, the browser would ask for the vendor's. */
  icon?: string;
  head: Html;
  body: Html;
  styles: InlineStyles;
  /** The origins that may frame the page. Empty means any. */
  framedBy?: string[];
  /** Where a post of its form may end. */
  redirect?: string;
}

export const directionOf = (lang: string) => (lang === 'ar' ? 'rtl' : 'ltr');

function policyOf({ styles, framedBy = [], redirect }: Page, publicUrl: string) {
  return [
    "default-src 'none'",
    // In a sandboxed frame, Safari matches nothing with 'self'.
    `script-src 'self' ${publicUrl} ${hashSource(IN_FRAME)}`,
    `connect-src 'self' ${publicUrl}`,
    `img-src 'self' ${publicUrl} data:`,
    `style-src ${[...styles.sources].join(' ')}`,
    "base-uri 'none'",
    // Chrome checks each step of a redirect, and the partner's site may send the visitor on to another host.
    `form-action 'self' ${publicUrl}${redirect ? ` ${new URL(redirect).origin} https:` : ''}`,
    // `*` would still refuse a page that has no origin, such as a saved file or a site builder's sandbox.
    ...(framedBy.length > 0 ? [`frame-ancestors 'self' ${framedBy.join(' ')}`] : []),
  ].join('; ');
}

export function sendPage(c: Context, publicUrl: string, page: Page, status: ContentfulStatusCode = 200) {
  const { title, lang, theme = 'light', icon = 'data:,', head, body } = page;
  c.header('Content-Security-Policy', policyOf(page, publicUrl));
  c.header('Referrer-Policy', 'strict-origin-when-cross-origin');
  c.header('Permissions-Policy', 'camera=(), geolocation=(), microphone=()');
  // With `no-store`, Back would lose what was typed.
  if (status === 200) c.header('Cache-Control', 'private, no-cache');
  return c.html(
    html`<!doctype html>
      <html lang="${lang}" dir="${directionOf(lang)}" data-page-theme="${theme}">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="robots" content="noindex" />
          <title>${title}</title>
          <link rel="icon" href="${icon}" />
          ${head}
        </head>
        <body>
          ${body} ${raw(`<script>${IN_FRAME}</script>`)}
        </body>
      </html>`,
    status,
  );
}
