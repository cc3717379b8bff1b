// Brings a real element into a state by using it as a visitor would.
import type { Exhibit, State } from '../content/gallery';
import { hold } from './hold';
import { endpointFor } from './stand-in-server';

export type Widget = HTMLElement & { updateComplete: Promise<void> };

/** Whether a state has a dialog, a toast or an outcome to keep in place. The others behave as on any page. */
export const isHeld = ({ press, attributes = {} }: State) => press === 'submit' || 'open' in attributes;

export function createSpecimen(exhibit: Exhibit, state: State) {
  const widget = document.createElement(exhibit.tag) as Widget;
  const attributes = {
    ...exhibit.attributes,
    ...state.attributes,
    transport: 'http',
    endpoint: endpointFor(state.reply ?? 'saved'),
    count: 'off',
    'data-specimen': isHeld(state) ? 'held' : '',
  };
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  // The dialog opens once it can be held.
  widget.removeAttribute('open');
  // Behind its dialog, a hero with its picture would be taller than the stage.
  if (exhibit.tag === 'aura-hero' && isHeld(state))
    widget.append(Object.assign(document.createElement('span'), { slot: 'picture' }));
  // The site would follow the lead, and tell its outcome on the next page.
  widget.addEventListener('aura-submit', (event) => event.stopPropagation());
  return widget;
}

const firstOf = (widget: Widget, types: string[]) =>
  new Promise((resolve) => types.forEach((type) => widget.addEventListener(type, resolve, { once: true })));

/** Resolves once the element shows the state. Keep the element inert until then, or it takes the focus. */
export async function setUp(widget: Widget, state: State, name: string) {
  await widget.updateComplete;
  const root = widget.shadowRoot;
  if (!root || !widget.isConnected) return;
  const toastShown = isHeld(state) && hold(root);
  if (state.attributes?.open !== undefined) {
    widget.setAttribute('open', '');
    await widget.updateComplete;
  }

  // With `input` events, these would be kept as drafts, and push the visitor's own out.
  for (const control of root.querySelectorAll<HTMLInputElement>('[part=input]'))
    control.value = state.enter?.[control.name] ?? '';
  if (state.press) {
    const ends = state.reply === 'none' ? ['aura-submit'] : ['aura-invalid', 'aura-error', 'aura-success'];
    const outcome = state.press === 'submit' && firstOf(widget, ends);
    root.querySelector<HTMLElement>(`[part~=${state.press}]`)?.click();
    await outcome;
    await widget.updateComplete;
  }
  if (state.adds === 'toast') {
    await toastShown;
    // It is there from the start, and does not slide in.
    for (const animation of root.getAnimations()) animation.finish();
  }

  // A screen reader lists headings and named forms. These must stand under the state's heading, and differ by name.
  for (const heading of root.querySelectorAll('h2')) heading.setAttribute('aria-level', '4');
  root.querySelector('form[aria-label]')?.setAttribute('aria-label', name);
}
