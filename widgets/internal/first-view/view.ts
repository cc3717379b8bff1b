import type { Kind } from '../../shared/lead/fields';
import type { Translate } from '../../translations/translate';
import type { Language } from '../../translations/translation';
import type { WidgetApi, WidgetProps } from '../api/widget';

/** A false, missing or empty child is left out. */
export type Child<Drawn> = Drawn | string | false | undefined | Child<Drawn>[];

/** Makes an element, as a node or as text. A false or empty attribute is left out, and a true one has no value. */
export type H<Drawn> = (
  tag: string,
  attributes: Record<string, unknown>,
  ...children: Child<Drawn>[]
) => Drawn;

/** A language's file, or the part of it that some first views show. */
export interface SomeTexts {
  TEXTS: Partial<Language['texts']>;
  SCENARIO_TEXTS?: Language['scenarios'];
}

export interface CompiledView {
  /** Draws the markup, with its holes filled from `values` and `t`. */
  draw<Drawn>(h: H<Drawn>, values: object, t: Translate): Child<Drawn>[];
  english: SomeTexts;
}

/** What shows of a widget until React has loaded. A `first-view.ts` exports one as `view`. */
export interface FirstView<Api extends WidgetApi = WidgetApi> extends CompiledView {
  /** Its styles, unless they are among those that the loader gives every widget. */
  styles?: string;
  /** The kind of its form, unless an attribute gives it. */
  kind?: Kind;
  /** The values that the component calculates from its props. */
  valuesOf?(props: WidgetProps<Api>, t: Translate): object;
  /** Texts that no language's file has, because `Intl` writes them. */
  textsFor?(tag: string): Partial<Language['texts']>;
  /** The loader calls this once the view is in the page. `signal` aborts when React takes over. */
  onPaint?(container: HTMLElement, signal: AbortSignal, fetchReact: () => void): void;
}
