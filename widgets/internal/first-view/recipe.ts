import type { ComponentType } from 'react';
import type { WidgetApi } from '../api/widget';

export type Values = Record<string, unknown>;

/** Returns the marker that stands for the value of this name while the component is rendered. */
export type Hole = (name: string) => string;

/**
 * Tells the build how to turn a React component into a view that needs no React. A `recipe.ts` exports one as
 * `recipe`, and `import view from './recipe?compiled'` gives the result. The recipe itself never reaches a browser.
 */
export interface Recipe {
  Component: ComponentType<never>;
  /** For a widget. Its text attributes and the language's texts become holes, and the rest have their defaults. */
  api?: WidgetApi;
  /** Further props that are holes. */
  holes?: string[];
  /** The props that are not plain texts. */
  props?(hole: Hole, shape: Values): Values;
  /** The values that change the structure of the markup, each with its choices. The first choice is the default. */
  shapes?: Record<string, readonly unknown[]>;
  /** The holes that the component uses as booleans. */
  flags?: string[];
  /** The elements that repeat once for each item of the value `list`. `item` draws one, if it has shapes of its own. */
  lists?: { selector: string; list: string; item?: Recipe }[];
  /** The attributes, or without one the texts, that the component calculates. The view takes them from `value`. */
  calculated?: { selector: string; attribute?: string; value: string }[];
  /** The elements that another view draws. The view takes them from `value`. */
  pieces?: { selector: string; value: string }[];
  /** Matches the keys of the texts that are looked up outside the markup, as in `valuesOf`. */
  texts?: RegExp;
  /** Whether the view needs the words of the default scenarios. */
  hasScenarios?: boolean;
}

/** Every widget's form is the same piece, which `drawView` draws. */
export const FORM_PIECE = { selector: 'form', value: 'form' };
