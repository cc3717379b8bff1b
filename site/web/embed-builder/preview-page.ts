// The page inside the preview's frame. It loads the script as a partner's page does, and has a window of its own, so
// dialogs and toasts stay inside it.
import { html, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { html as staticHtml, unsafeStatic } from 'lit-html/static.js';
import { fill } from 'virtual:brand';
import { REFUSED_MARK, SCRIPT_PAGE } from '../../../widgets/shared/preload';
import stylesheet from '../styles/preview-page.css?url';
import { designOf, type Design } from './design';
import { scriptAddress } from './snippets';

export type FrameWindow = Window & typeof globalThis;

/** These would take the preview to another page, store something in the browser, or count as a view. */
const NOT_PREVIEWED = ['redirect', 'attribution', 'count'];
/** The widget sets these as the visitor acts. */
const STATE = ['open', 'paused'];

/** `fresh` gets past the browser's cache, so that a look that was just saved shows. The policy blocks a plain form post. */
export const pageSource = (partner: string | undefined, fresh: number) => `<!doctype html>
<html lang="en">
<meta http-equiv="Content-Security-Policy" content="form-action 'none'">
<title>Preview</title>
<link rel="stylesheet" href="${stylesheet}">
<script src="${scriptAddress('', { partner, fresh: partner && String(fresh) })}" data-attribution="page" data-count="off" data-load="lazy"></script>
<body></body>
</html>`;

/** The page is lazy, so that the builder does not start React twice while it loads. This asks for React. */
export const loadWidgets = ({ document }: FrameWindow) =>
  document.querySelector('script')?.setAttribute('data-load', 'idle');

const settingsIn = (page: FrameWindow) =>
  Reflect.get(page, SCRIPT_PAGE) as { stored: Design; isServed: boolean } | undefined;

/** A static host puts no look into the script, and cannot say whether a partner exists. */
export const isServed = (page: FrameWindow) => settingsIn(page)?.isServed;

/** The look that the server put into the page's script. It is undefined if the server refuses that partner's leads. */
export function storedIn(page: FrameWindow): Design | undefined {
  if (page.document.querySelector(`script[${REFUSED_MARK}]`)) return undefined;
  const { strings = '{}', partner: _partner, ...settings } = settingsIn(page)?.stored ?? {};
  return designOf({ ...settings, strings: JSON.parse(strings) });
}

/** Answers in the server's place, so that the widget shows its real thank-you and nothing is sent. */
export function acknowledgeLeads(page: FrameWindow) {
  page.addEventListener('aura-submit', (event) => {
    const { id } = (event as CustomEvent<{ id: string }>).detail;
    page.fetch = () => Promise.resolve(new Response(JSON.stringify({ id })));
  });
}

/** Sets the attributes by hand, because lit-html can only bind attribute names that are fixed in the template. */
function setAttributes(element: Element | undefined, attributes: [string, string][]) {
  if (!element) return;
  const wanted = new Map(attributes.filter(([name]) => !NOT_PREVIEWED.includes(name)));
  for (const name of element.getAttributeNames())
    if (!wanted.has(name) && !STATE.includes(name)) element.removeAttribute(name);
  for (const [name, value] of wanted) element.setAttribute(name, value);
}

interface Content {
  tag: string;
  attributes: [string, string][];
  /** The settings that apply, stored or not. */
  look: Design;
  /** When this changes, the widget is replaced by a new one. */
  take: unknown;
  onSuccess: () => void;
  onLink: (address: string) => void;
}

export function drawPage(
  { document }: FrameWindow,
  { tag, attributes, look, take, onSuccess, onLink }: Content,
) {
  function stay(event: Event) {
    const link = (event.composedPath() as Element[]).find(({ localName }) => localName === 'a');
    const address = link?.getAttribute('href');
    if (!address) return;
    event.preventDefault();
    onLink(address);
  }
  // This is safe because the tag comes from the catalogue, never from the URL.
  const name = unsafeStatic(tag);
  const widget = staticHtml`<${name} ${ref((element) => setAttributes(element, attributes))}></${name}>`;
  const page = html`
    <div class="page" data-theme=${look.theme ?? 'light'} data-widget=${tag}>
      <div class="masthead" aria-hidden="true">
        <svg viewBox="0 0 20 20"><rect width="20" height="20" rx="5" fill=${look.accent ?? fill} /></svg>
        <bdi>${look.brand ?? 'Your company'}</bdi><i></i><i></i><i></i>
      </div>
      <div class="content" @click=${stay} @aura-success=${onSuccess}>${keyed(take, widget)}</div>
    </div>
  `;
  // The site has registered the same tags, so the element must be made by the frame's own document.
  render(page, document.body, { creationScope: document });
}
