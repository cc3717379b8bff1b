import r2wc from '@r2wc/core';
import { attributeName, attributeText } from '../api/attribute-types';
import { commonAttributes } from '../api/common-attributes';
import type { WidgetApi } from '../api/widget';
import type { Drawing, Page } from './page';

interface R2wcElement extends HTMLElement {
  connectedCallback(): void;
  disconnectedCallback(): void;
}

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

  function insert(host: HTMLElement) {
    drawingOf(host).update(true);
    return host;
  }

  // r2wc gets a renderer in place of the component, which may not have loaded yet. Its `shadow` option would empty
  // a prerendered shadow root, and its `props` miss an attribute's removal.
  const renderer = {
    mount: insert,
    update: insert,
    unmount: (host: HTMLElement) => drawingOf(host).remove(),
  };

  class WidgetElement extends (r2wc(() => null, {}, renderer) as unknown as new () => R2wcElement) {
    static observedAttributes = propNames.map(attributeName);

    #isInPage = false;
    #update = () => this.#isInPage && this.isConnected && drawingOf(this).update();

    get updateComplete() {
      return drawingOf(this).whenDrawn();
    }

    override connectedCallback() {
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
      super.connectedCallback();
    }

    override disconnectedCallback() {
      // Moving an element removes it and inserts it again. Wait, and act only if it is still out of the page.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#isInPage = false;
        page.changes.removeEventListener('change', this.#update);
        super.disconnectedCallback();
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
