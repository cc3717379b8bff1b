// What the code of a first view runs on. The build writes that code from the React components.
import type { CommonProps } from '../internal/api/common-attributes';
import type { WidgetApi } from '../internal/api/widget';
import type { Kind } from '../shared/lead/fields';
import type { Translate } from '../translations/translate';
import type { Language } from '../translations/translation';

/** A false, missing or empty child is left out. */
type Child = Element | string | false | undefined | Child[];

/** Makes an element. It is built node by node, because a page with Trusted Types forbids `innerHTML`. */
export function h(tag: string | Element, attributes: Record<string, unknown>, ...children: Child[]): Element {
  const element = typeof tag === 'string' ? document.createElement(tag) : tag;
  for (const [name, value] of Object.entries(attributes))
    if (value) element.setAttribute(name, value === true ? '' : (value as string));
  append(element, children);
  return element;
}

export const append = (parent: Element, children: Child[]) =>
  parent.append(...((children as unknown[]).flat().filter(Boolean) as Element[]));

/** Draws a view, or one item of a list, with its holes filled from `values` and `t`. */
export type Draw<Drawn = Child[]> = (create: typeof h, values: object, t?: Translate) => Drawn;

/** A language's file, or the part of it that some first views show. */
export interface SomeTexts {
  TEXTS: Partial<Language['texts']>;
  SCENARIO_TEXTS?: Language['scenarios'];
}

/** `language` has the texts of the first views, and `translation` is what it was made from, unless it is English. */
export type ViewProps = CommonProps & { language: Pick<Language, 'tag' | 'texts'>; translation?: SomeTexts };

export interface FirstView {
  api: WidgetApi;
  draw: Draw;
  styles: string[];
  english: SomeTexts;
  /** The kind of the widget's form, unless an attribute gives it. */
  kind?: Kind;
  /** The simulation's default log lines. */
  logs?: object;
  /** Called once the view is drawn. `signal` aborts when React takes over. */
  onPaint?(container: HTMLElement, signal: AbortSignal, fetchReact: () => void): void;
}
