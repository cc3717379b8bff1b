import { html } from 'hono/html';
import { FOLLOW_HEIGHT_PATH } from './frames';

export const OEMBED_PATH = '/oembed';

export const oembedAddress = (publicUrl: string, path: string) =>
  `${publicUrl}${OEMBED_PATH}?${new URLSearchParams({ url: publicUrl + path, format: 'json' })}`;

const atMost = (size: number, most?: string) =>
  Number(most) >= 1 ? Math.min(size, Math.floor(Number(most))) : size;

/** A `rich` reply, as oembed.com describes it. Its frame has the height of a usual form until the page reports its own. */
export function oembedReply(
  page: URL,
  { title, ownerName }: { title: string; ownerName: string },
  { maxwidth, maxheight }: Record<string, string | undefined>,
) {
  const [width, height] = [atMost(640, maxwidth), atMost(760, maxheight)];
  // WordPress follows a frame's height only if a quotation stands before it, and shows that until the frame has loaded.
  // It drops `hidden` and `style`, so only a relative width fits a phone.
  // prettier-ignore
  const frame = html`<blockquote hidden><a href="${page.href}">${title}</a></blockquote><iframe src="${page.href}" title="${title}" width="100%" height="${height}" frameborder="0" style="max-width:${width}px"></iframe><script src="${page.origin + FOLLOW_HEIGHT_PATH}" async></script>`;
  return {
    version: '1.0',
    type: 'rich',
    title,
    provider_name: ownerName,
    html: String(frame),
    width,
    height,
  };
}
