import r2wc from '@r2wc/react-to-web-component';
import { createElement, startTransition, type ComponentProps } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot, type Root } from 'react-dom/client';
import { ENGLISH } from '../../translations/language';
import { attributeName, attributeText } from '../api/attribute-types';
import { rememberInput } from './restore-input';
import { commonAttributes } from '../api/common-attributes';
import { guardKeys } from '../host-page/guard-keys';
import { guardScroll } from '../host-page/guard-scroll';
import { takeOver } from './hand-over';
import { findLanguage, languageChanges, watchPageLanguage } from '../language/language-store';
import { applyLanguage, languageTagOf, localeOf } from '../language/locale';
import { checkAttributeNames } from '../api/misspellings';
import { inNextTask } from './next-task';
import { readCheckedProps } from '../api/checked-props';
import type { PageSettings } from '../api/read-props';
import { adoptStyles, applyTheme, containerOf } from './shadow-root';
import { keepVisit } from '../host-page/visit';
import type { Widget } from '../api/widget';
import { WidgetRoot } from './widget-root';

// These symbols reach r2wc's private state, so both r2wc packages are pinned to exact versions.
const PROPS = Symbol.for('r2wc.props');
const RENDER = Symbol.for('r2wc.render');
const CONTEXT = Symbol.for('r2wc.context');

interface R2wcElement extends HTMLElement {
  container: HTMLElement;
  [PROPS]: ComponentProps<typeof WidgetRoot>;
  [CONTEXT]?: { root: Root; ReactComponent: typeof WidgetRoot };
  [RENDER](): void;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

/**
 * Registers a widget as a custom element. It extends r2wc's class with typed attributes, hydration, and state that
 * survives a move in the DOM.
 */
export function defineElement(widget: Widget, page: PageSettings, styles: string[]) {
  const propNames = Object.keys({ ...commonAttributes, ...widget.attributes });
  const propsOf = (host: HTMLElement) => readCheckedProps(widget, (name) => host.getAttribute(name), page);

  // r2wc's `shadow` option is not used, because it would empty a prerendered shadow root.
  class WidgetElement extends (r2wc(WidgetRoot) as unknown as new () => R2wcElement) {
    #connection = 0;
    /** Present from mount to unmount. */
    #mounted?: AbortController;
    #hydrating = false;
    #document?: Document;
    #language = ENGLISH;
    #restoreInput?: () => void;

    static get observedAttributes() {
      return propNames.map(attributeName);
    }

    override connectedCallback() {
      // The browser can call this after the page has already removed the element again.
      // A document without a window, such as a parsed reply, shows nothing.
      if (!this.isConnected || !this.ownerDocument.defaultView) return;
      this.#takeEarlyProperties();
      this.#connection++;
      if (!this.#mounted) return this.#mount();
      if (this.#document !== this.ownerDocument) this.#enterDocument(this.#mounted.signal);
      this.#update();
    }

    override disconnectedCallback() {
      // Moving an element removes it and inserts it again. Wait, and unmount only if it is still out of the page.
      queueMicrotask(() => {
        if (this.isConnected || !this.#mounted) return;
        this.#mounted.abort();
        this.#mounted = undefined;
        this.#restoreInput ??= rememberInput(this.container);
        super.disconnectedCallback();
      });
    }

    attributeChangedCallback() {
      if (this.#mounted) this.#update();
    }

    /**
     * A property that was set before the element was upgraded would hide the prototype's accessor, so set it again.
     */
    #takeEarlyProperties() {
      for (const name of propNames.filter((prop) => Object.hasOwn(this, prop))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    /** An element that moves into a frame leaves its styles and its window's listeners behind. */
    #enterDocument(signal: AbortSignal) {
      this.#document = this.ownerDocument;
      adoptStyles(this.container, styles);
      guardKeys(this.container, signal);
      guardScroll(this.container, signal);
    }

    #mount = () => {
      if (this.#mounted || !this.isConnected) return;
      // Wait for the language, so that English does not flash. A first view keeps working in the meantime.
      if (!findLanguage(languageTagOf(this, page), page))
        return languageChanges.addEventListener('change', this.#mount, { once: true });
      checkAttributeNames(this, WidgetElement.observedAttributes, page);
      this.container = containerOf(this);
      // This comes before `#mounted` is set: the loader may change an attribute here, and that must not start an
      // update.
      const handOver = takeOver(this.container);
      this.#mounted = new AbortController();
      this.#enterDocument(this.#mounted.signal);
      for (const source of [page.changes, languageChanges])
        source?.addEventListener('change', () => this.#update(), { signal: this.#mounted.signal });
      this.#restoreInput ??= rememberInput(this.container);
      this[PROPS] = { Component: widget.Component, props: this.#currentProps(), onMounted: this.#onMounted };
      this.#hydrating = this.container.hasChildNodes();
      // The shadow root has just hidden the placeholder of a server-rendered widget, so fill it before the next frame.
      if (import.meta.env?.PACKAGE && !this.#hydrating && this.querySelector('[data-aura-placeholder]'))
        return flushSync(() => super.connectedCallback());
      if (!this.#hydrating) return super.connectedCallback();
      if (!handOver) {
        // Hydrate each widget in its own task and as a transition, so that a page with many widgets stays
        // responsive.
        const { signal } = this.#mounted;
        return inNextTask(
          () => signal.aborted || startTransition(() => this.#hydrate({ isFirstView: false })),
        );
      }

      // Hydration must use the props that the loader painted with. `#onMounted` then applies the current ones.
      Object.assign(
        this[PROPS].props,
        readCheckedProps(widget, (name) => handOver.attributes[name], page),
      );
      // Hydrate synchronously. The loader has removed its submit listener, so nothing would handle a submit in
      // between.
      flushSync(() => this.#hydrate({ isFirstView: true }));
      // `requestSubmit` would do nothing in a sandbox that forbids forms.
      if (handOver.submitted) this.container.querySelector<HTMLElement>('[type=submit]')?.click();
    };

    #hydrate({ isFirstView }: { isFirstView: boolean }) {
      // After a mismatch React rebuilds the markup, and `#onMounted` restores what was typed. A browser's translation
      // causes one, so in production it is kept out of a partner's error reports.
      const options = isFirstView && import.meta.env.PROD ? { onRecoverableError: () => undefined } : {};
      const root = hydrateRoot(this.container, createElement(WidgetRoot, this[PROPS]), options);
      // When r2wc finds a root here, it updates that root and does not create another.
      this[CONTEXT] = { root, ReactComponent: WidgetRoot };
    }

    #onMounted = () => {
      this.#restoreInput?.();
      this.#restoreInput = undefined;
      if (!this.#hydrating) return;
      this.#hydrating = false;
      this.#update();
    };

    #currentProps() {
      const props = propsOf(this);
      // After a change of `locale`, the old language stays until the new one has arrived.
      const language = (this.#language = findLanguage(languageTagOf(this, page), page) ?? this.#language);
      if (props.locale === 'auto') watchPageLanguage();
      applyTheme(this.container, props);
      applyLanguage(this.container, language.tag, localeOf(this, page), props);
      keepVisit(props.attribution);
      return { ...props, language, host: this, connection: this.#connection };
    }

    #update() {
      // A render before hydration has finished would throw the painted markup away.
      if (this.#hydrating) return;
      this[PROPS].props = this.#currentProps();
      this[RENDER]();
    }
  }

  for (const name of propNames) {
    Object.defineProperty(WidgetElement.prototype, name, {
      enumerable: true,
      configurable: true,
      get(this: HTMLElement) {
        return propsOf(this)[name];
      },
      set(this: HTMLElement, value: unknown) {
        const text = attributeText(value);
        if (text === null) this.removeAttribute(attributeName(name));
        else this.setAttribute(attributeName(name), text);
      },
    });
  }
  Object.assign(WidgetElement.prototype, widget.methods);
  customElements.define(widget.tag, WidgetElement);
}
