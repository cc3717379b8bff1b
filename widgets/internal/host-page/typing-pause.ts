const PAUSE_MS = 300;

const focusedIn = ({ activeElement }: Document | ShadowRoot): Element | null =>
  activeElement?.shadowRoot ? focusedIn(activeElement.shadowRoot) : activeElement;

/** Resolves at once, unless the visitor is in a text field. Then it waits until they stop typing for a moment. */
export async function typingPause() {
  if (!focusedIn(document)?.matches(':read-write')) return;
  let isTyping = true;
  const onInput = () => (isTyping = true);
  addEventListener('input', onInput, true);
  while (isTyping) {
    isTyping = false;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  removeEventListener('input', onInput, true);
}
