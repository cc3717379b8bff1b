/** The two scripts with which a frame follows its content's height. The messages are WordPress's. */

/** Runs in the hosted page. WordPress gives a secret in the fragment, and says `ready` if it starts to listen late. */
export const REPORT_HEIGHT = `if (parent !== window) {
  const secret = /secret=(\\w+)/.exec(location.hash)?.[1];
  const report = () => parent.postMessage({ message: 'height', value: Math.ceil(document.body.getBoundingClientRect().height), secret }, '*');
  new ResizeObserver(report).observe(document.body);
  addEventListener('message', ({ data }) => data?.message === 'ready' && report());
}`;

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
