import { createElement, startTransition } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { ENGLISH } from '../../translations/language';
import { attributeName } from '../api/attribute-types';
import { readCheckedProps } from '../api/checked-props';
import { checkAttributeNames } from '../api/misspellings';
import type { Widget } from '../api/widget';
import { guardKeys } from '../host-page/guard-keys';
import { guardScroll } from '../host-page/guard-scroll';
import { keepVisit } from '../host-page/visit';
import { findLanguage, languageChanges, watchPageLanguage } from '../language/language-store';
import { applyLanguage, languageTagOf, localeOf } from '../language/locale';
import { inNextTask } from './next-task';
import type { Drawing, HandOver, Page } from './page';
import { r2wcRoot, type R2wcRoot } from './r2wc-root';
import { rememberInput } from './restore-input';
import { adoptStyles, applyTheme, containerOf } from './shadow-root';
import { isAwaited, withStoredForm } from './stored-form';
import { WidgetRoot } from './widget-root';

/** The loader of release 0.2.0 defines no element. It leaves its `release` function on the container. */
const releaseOldView = (container: HTMLElement) => {
  const key = Symbol.for('aura.handOver');
  const release = Reflect.get(container, key) as Drawing['release'];
  Reflect.deleteProperty(container, key);
  return release?.();
};

/** Draws an element with its React component. It hydrates the markup that is there, and keeps what was typed. */
export class ReactDrawing implements Drawing {
  private container!: HTMLElement;
  private root?: R2wcRoot;
  /** Present from mount to unmount. */
  private mounted?: AbortController;
  private isHydrating = false;
  private wasRemoved = false;
  private connection = 0;
  private document?: Document;
  private language = ENGLISH;
  private restoreInput?: () => void;
  private renders = 0;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly widget: Widget,
    private readonly page: Page,
    private readonly styles: string[],
    private firstView?: Drawing,
  ) {}

  props() {
    return readCheckedProps(this.widget, (name) => this.host.getAttribute(name), this.settings());
  }

  update(wasInserted = false) {
    if (wasInserted) this.connection++;
    this.wasRemoved = false;
    if (!this.mounted) return this.mount(wasInserted);
    if (this.document !== this.host.ownerDocument) this.enterDocument(this.mounted.signal);
    // A render before hydration has finished would throw the painted markup away.
    if (!this.isHydrating) this.root?.render(this.element());
  }

  remove() {
    this.wasRemoved = true;
    this.firstView?.remove();
    this.stopWaiting();
    if (!this.mounted) return;
    this.mounted.abort();
    this.restoreInput ??= rememberInput(this.container);
    this.root?.unmount();
    this.mounted = this.root = undefined;
  }

  whenDrawn() {
    return new Promise<void>((resolve) => {
      if (this.wasRemoved) return resolve();
      this.waiting.push(resolve);
      // This render also takes in any change of the component's own state that is still to be drawn.
      if (this.mounted) this.update();
    });
  }

  private stopWaiting() {
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private settings() {
    return withStoredForm(this.host, this.widget, this.page);
  }

  private findLanguage() {
    return findLanguage(languageTagOf(this.host, this.settings()), this.page);
  }

  private isReady() {
    return !isAwaited(this.settings().form) && this.findLanguage();
  }

  private followLanguage = () => this.host.isConnected && this.update();

  /** An element that moves into a frame leaves its styles and its window's listeners behind. */
  private enterDocument(signal: AbortSignal) {
    this.document = this.host.ownerDocument;
    adoptStyles(this.container, this.styles);
    guardKeys(this.container, signal);
    guardScroll(this.container, signal);
  }

  private mount(wasInserted: boolean) {
    const { host, firstView } = this;
    // Wait for the stored form and the language, so that no other flashes. A first view keeps working in the meantime.
    if (!this.isReady()) {
      languageChanges.addEventListener('change', this.followLanguage, { once: true });
      return firstView?.update(wasInserted);
    }
    const { signal } = (this.mounted = new AbortController());
    const container = (this.container = containerOf(host));
    this.enterDocument(signal);
    this.firstView = undefined;
    // A first view may change an attribute as it stops. There is no root yet, so that draws nothing.
    const handOver = firstView?.release?.() ?? releaseOldView(container);
    checkAttributeNames(host, Object.keys(this.props()).map(attributeName), this.page);
    languageChanges.addEventListener('change', () => this.update(), { signal });
    this.restoreInput ??= rememberInput(container);

    if (handOver) return this.takeOver(handOver);
    if (container.hasChildNodes()) {
      // Hydrate each prerendered widget in its own task and as a transition, so that a page with many stays responsive.
      const element = this.element();
      return inNextTask(() => signal.aborted || startTransition(() => this.hydrate(element)));
    }
    // The shadow root has just hidden the placeholder of a server-rendered widget, so fill it before the next frame.
    if (import.meta.env?.PACKAGE && host.querySelector('[data-aura-placeholder]')) flushSync(this.renderAnew);
    else this.renderAnew();
  }

  /** It is all synchronous. The first view has removed its listeners, so nothing would handle a submit in between. */
  private takeOver({ props, submitted, early }: HandOver) {
    // The loader falls back to the single file when it is from an older release, whose markup may differ.
    if (import.meta.env.SINGLE_FILE || !props) this.root = r2wcRoot(this.host, this.container);
    else {
      // After a mismatch React rebuilds the markup, and `onDrawn` restores what was typed. A browser's translation
      // causes one, so in production it is kept out of a partner's error reports.
      const options = import.meta.env.PROD ? { onRecoverableError: () => undefined } : {};
      flushSync(() => this.hydrate(this.element(props), options));
    }
    flushSync(() => this.root?.render(this.element({ early })));
    // `requestSubmit` would do nothing in a sandbox that forbids forms.
    if (submitted) this.container.querySelector<HTMLElement>('[type=submit]')?.click();
  }

  private renderAnew = () => {
    this.isHydrating = false;
    this.root = r2wcRoot(this.host, this.container);
    this.update();
  };

  private hydrate(element: ReturnType<typeof this.element>, options = {}) {
    this.isHydrating = true;
    this.root = r2wcRoot(this.host, this.container, hydrateRoot(this.container, element, options));
  }

  private onDrawn(render: number) {
    this.restoreInput?.();
    this.restoreInput = undefined;
    if (this.isHydrating) {
      this.isHydrating = false;
      this.update();
    } else if (render === this.renders && this.isReady()) this.stopWaiting();
  }

  /** The component with the current props. `overrides` has, for example, those that a first view was painted with. */
  private element(overrides?: object) {
    const { host, container, connection } = this;
    const props = this.props();
    // After a change of `locale`, the old language stays until the new one has arrived.
    const language = (this.language = this.findLanguage() ?? this.language);
    if (props.locale === 'auto') watchPageLanguage();
    applyTheme(container, props);
    applyLanguage(container, language.tag, localeOf(host, this.settings()), props);
    keepVisit(props.attribution);
    const render = ++this.renders;
    return createElement(WidgetRoot, {
      Component: this.widget.Component,
      props: { ...props, ...overrides, language, host, connection },
      onDrawn: () => this.onDrawn(render),
    });
  }
}
