import { expect } from 'chai';
import { nothing, render } from 'lit-html';
import sinon from 'sinon';
import { announceChange } from '../internal/element/page';
import { SCRIPT_PAGE } from '../shared/preload';

/** Waits one task, so that React can render. It uses a message, which still works under a fake clock. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export async function settle() {
  for (let turn = 0; turn < 8; turn++) await nextTask();
}

const realNow = performance.now.bind(performance);

export async function until(condition) {
  const deadline = realNow() + 10_000;
  while (!condition()) {
    if (realNow() > deadline) throw new Error(`Never true: ${condition}`);
    await nextTask();
  }
  return condition();
}

const stages = [];

// A page gets React only once. To give every case a first view to take over, the loader is put back in charge while
// its widgets are made.
const page = window[SCRIPT_PAGE];
const loader = page.hasReact ? {} : { createDrawing: page.createDrawing, hasReact: false };
await document.body.appendChild(document.createElement('aura-newsletter')).updateComplete;
document.querySelector('aura-newsletter').remove();
const react = { createDrawing: page.createDrawing, hasReact: true };

/** Renders a template, and returns its first element once React has drawn it. */
export async function fixture(template) {
  const stage = document.body.appendChild(document.createElement('main'));
  stages.push(stage);
  Object.assign(page, loader);
  render(template, stage);
  const widgets = [...stage.querySelectorAll('*')].filter(({ localName }) => localName.startsWith('aura-'));
  await until(() => widgets.every((widget) => find(widget, '.root > *')));
  announceChange(Object.assign(page, react));
  await Promise.all(widgets.map(({ updateComplete }) => updateComplete));
  await settle();
  return stage.firstElementChild;
}

afterEach(async () => {
  for (const stage of stages.splice(0)) {
    render(nothing, stage);
    stage.remove();
  }
  await settle();
  sinon.restore();
});

export const find = (widget, selector) => widget.shadowRoot?.querySelector(selector);
export const findAll = (widget, selector) => [...widget.shadowRoot.querySelectorAll(selector)];
export const textOf = (widget, selector = '.root') => find(widget, selector)?.textContent;
export const button = (widget, name) =>
  findAll(widget, 'button').find((each) =>
    (each.getAttribute('aria-label') ?? each.textContent).startsWith(name),
  );

/** The details of every event of one type that reaches the document. */
export function listen(widget, type) {
  const details = [];
  widget.ownerDocument.addEventListener(
    type,
    (event) => event.target === widget && details.push(event.detail),
  );
  return details;
}

export async function expectAccessible(widget, options = {}) {
  // axe is large, and half the files do not need it.
  if (!window.axe) {
    const script = Object.assign(document.createElement('script'), {
      src: '/node_modules/axe-core/axe.min.js',
    });
    await new Promise((onload) => document.head.append(Object.assign(script, { onload })));
  }
  await Promise.all(widget.shadowRoot.getAnimations().map(({ finished }) => finished.catch(() => undefined)));
  const { violations } = await window.axe.run(widget, options);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).to.eql([]);
}

/** A fake clock. Its `tick` also waits for React to render the result. */
export function fakeClock() {
  const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  return {
    timers: () => clock.countTimers(),
    async tick(ms) {
      clock.tick(ms);
      await settle();
    },
  };
}

export async function setTabHidden(hidden) {
  if (hidden) Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event('visibilitychange'));
  await settle();
}

export function preferReducedMotion() {
  const real = window.matchMedia.bind(window);
  sinon
    .stub(window, 'matchMedia')
    .callsFake((query) => real(query.includes('reduced-motion') ? 'all' : query));
}
