/** The scripts on the two sides of a frame. Their messages about its height are WordPress's. */

/**
 * WordPress gives a secret in the fragment, and says `ready` if it starts to listen late. It hides the frame until the
 * first report, and Chromium runs no observer in a hidden frame.
 */
const REPORT_HEIGHT = `
  const secret = /secret=(\\w+)/.exec(location.hash)?.[1];
  const height = () => Math.ceil(document.body.getBoundingClientRect().height);
  const report = () => parent.postMessage({ message: 'height', value: height(), secret }, '*');
  report();
  new ResizeObserver(report).observe(document.body);
  addEventListener('message', ({ data }) => data?.message === 'ready' && report());`;

/** The top of a tall frame may be off the screen, so a toast stands just above the button that was pressed. */
const PLACE_TOAST = `
  addEventListener('aura-submit', ({ target }) => {
    const { top } = target.shadowRoot.querySelector('[type=submit]').getBoundingClientRect();
    target.style.setProperty('--aura-sticky-top', Math.max(0, Math.min(top, innerHeight) - 130) + 'px');
  });`;

/** A sandbox without `allow-forms` ignores a press that comes before React, so it is made again when React is there. */
const KEEP_PRESS = `
  let isKept = false;
  addEventListener('click', async (event) => {
    const [button] = event.composedPath();
    if (origin !== 'null' || isKept || event.defaultPrevented || !button.matches('form [type=submit]')) return;
    isKept = true;
    const { host } = button.getRootNode();
    button.form.addEventListener('submit', () => (isKept = false));
    await customElements.whenDefined(host.localName);
    await host.updateComplete;
    if (isKept) button.click();
  });`;

/** Runs in the hosted page. */
export const IN_FRAME = `if (parent !== window) {${REPORT_HEIGHT}${PLACE_TOAST}${KEEP_PRESS}\n}`;

export const FOLLOW_HEIGHT_PATH = '/f/frame.js';

/** Runs in a page that frames hosted pages, and touches no other frame. */
export const FOLLOW_HEIGHT = `{
  const hosted = new URL('.', document.currentScript.src).href;
  const frames = () => [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(hosted));
  addEventListener('message', ({ data, source }) => {
    const frame = data?.message === 'height' && frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    const borders = getComputedStyle(frame).boxSizing === 'border-box' ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = data.value + borders + 'px';
  });
  for (const { contentWindow } of frames()) contentWindow?.postMessage({ message: 'ready' }, '*');
}`;
