// Turns a recipe into the code of a view. `widgets/internal/first-view/recipe.ts` says what a recipe holds.
import { createElement, type ComponentType } from 'react';
import { readProps } from '../../../widgets/internal/api/read-props';
import type { WidgetApi } from '../../../widgets/internal/api/widget';
import type { Hole, Recipe, Values } from '../../../widgets/internal/first-view/recipe';
import type { SomeTexts } from '../../../widgets/internal/first-view/view';
import { ENGLISH } from '../../../widgets/translations/language';
import type { TextKey } from '../../../widgets/translations/translation';
import { pickTexts } from '../languages';
import { TEXT_MARK, traceView, type TraceRules } from './trace-view';
import { literal, merge, print, type ViewNode } from './view-code';

const TEXT_KEYS = Object.keys(ENGLISH.texts) as TextKey[];

const holesFor = (names: string[], hole: Hole) => Object.fromEntries(names.map((name) => [name, hole(name)]));

function widgetProps(api: WidgetApi, hole: Hole): Values {
  const defaults = readProps(api, () => null, { origin: '', defaults: {} });
  const textProps = Object.keys(defaults).filter((prop) => typeof defaults[prop] === 'string');
  return { ...defaults, ...holesFor(textProps, hole), language: ENGLISH };
}

function render({ Component, api, holes = [], props }: Recipe, shape: Values, hole: Hole) {
  const own = props?.(hole, shape) ?? {};
  const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, hole(TEXT_MARK + key)]));
  return createElement(Component as ComponentType<Values>, {
    ...(api && widgetProps(api, hole)),
    ...holesFor(holes, hole),
    // An undefined choice leaves the hole in its place, and so stands for every other value.
    ...Object.fromEntries(Object.entries(shape).filter(([, choice]) => choice !== undefined)),
    ...own,
    ...(api && { strings: { ...texts, ...(own.strings as object) } }),
  });
}

/** Traces every combination of the shapes, and merges the results. */
function traceShapes(recipe: Recipe, rules: TraceRules, shape: Values = {}): ViewNode[] {
  const [prop, choices] = Object.entries(recipe.shapes ?? {}).find(([name]) => !(name in shape)) ?? [];
  if (!prop || !choices) return traceView((hole) => render(recipe, shape, hole), rules);
  return merge(
    prop,
    choices.map((choice) => [choice, traceShapes(recipe, rules, { ...shape, [prop]: choice })]),
  );
}

/** The code of a list of what the recipe's component renders. */
function codeOf(recipe: Recipe): string {
  const { Component, flags, pieces = [], lists = [], calculated = [] } = recipe;
  const unmatched = new Set([...pieces, ...lists, ...calculated].map(({ selector }) => selector));
  const nodes = traceShapes(recipe, {
    flags,
    pieces,
    calculated,
    lists: lists.map(({ item, ...rule }) => ({ ...rule, code: item && codeOf(item) })),
    onMatch: (selector) => unmatched.delete(selector),
  });
  if (unmatched.size)
    throw new Error(
      `The recipe of ${Component.name} has selectors that match nothing: ${[...unmatched].join('; ')}`,
    );
  return `[${nodes.map(print).join()}]`;
}

/** Returns the code of a `CompiledView`'s `draw`, and the English texts that the view needs. */
export function compileView(recipe: Recipe): { draw: string; english: SomeTexts } {
  const draw = `(h,p,t)=>${codeOf(recipe)}`;
  const keys = TEXT_KEYS.filter((key) => recipe.texts?.test(key) || draw.includes(`t(${literal(key)})`));
  const scenarios = recipe.hasScenarios && { SCENARIO_TEXTS: ENGLISH.scenarios };
  return { draw, english: { TEXTS: pickTexts(ENGLISH.texts, keys), ...scenarios } };
}
