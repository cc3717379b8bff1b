import { attributeName, attributeText } from '../api/attribute-types';
import { commonAttributes } from '../api/common-attributes';
import type { WidgetApi } from '../api/widget';
import { countSteps } from './count-steps';
import type { Drawing, Page } from './page';

/**
 * Registers a widget as a custom element. The class needs no React, so the loader defines it at once: only its
 * drawing changes when React arrives.
 */
export function defineElement(api: WidgetApi, page: Page) {
  const propNames = Object.keys({ ...commonAttributes, ...api.attributes });
  const drawings = new WeakMap<HTMLElement, Drawing>();

  function drawingOf(host: HTMLElement) {
    let drawing = drawings.get(host);
    if (!drawing || (drawing.release && page.hasReact)) {
      drawing = page.createDrawing?.(host, drawing) as Drawing;
      drawings.set(host, drawing);
    }
    return drawing;
  }

  class WidgetElement extends HTMLElement {
    static observedAttributes = propNames.map(attributeName);

    #isInPage = false;
    #countView?: () => void;
    #update = () => {
      if (!this.#isInPage || !this.isConnected) return;
      drawingOf(this).update();
      this.#countView?.();
    };

    get updateComplete() {
      return drawingOf(this).whenDrawn();
    }

    connectedCallback() {
      // The browser can call this after the page has already removed the element again.
      // A document without a window, such as a parsed reply, shows nothing.
      if (!this.isConnected || !this.ownerDocument.defaultView) return;
      // A property that was set before the script ran would hide the prototype's accessor, so set it again.
      for (const name of propNames.filter((prop) => Object.hasOwn(this, prop))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#isInPage = true;
      page.changes.addEventListener('change', this.#update);
      drawingOf(this).update(true);
      if (propNames.includes('fields'))
        this.#countView ??= countSteps(this, () => drawingOf(this).props(), page);
    }

    disconnectedCallback() {
      // Moving an element removes it and inserts it again. Wait, and act only if it is still out of the page.
      queueMicrotask(() => {
        if (this.isConnected || !this.#isInPage) return;
        this.#isInPage = false;
        page.changes.removeEventListener('change', this.#update);
        drawingOf(this).remove();
      });
    }

    attributeChangedCallback() {
      this.#update();
    }
  }

  for (const name of propNames) {
    Object.defineProperty(WidgetElement.prototype, name, {
      enumerable: true,
      configurable: true,
      get(this: HTMLElement) {
        return drawingOf(this).props()[name];
      },
      set(this: HTMLElement, value: unknown) {
        const text = attributeText(value);
        if (text === null) this.removeAttribute(attributeName(name));
        else this.setAttribute(attributeName(name), text);
      },
    });
  }
  Object.assign(WidgetElement.prototype, api.methods);
  customElements.define(api.tag, WidgetElement);
}
