// The first views, made from the React components themselves.
import { createElement, type ComponentType } from 'react';
import { WIDGETS } from '../../widgets/components/catalogue';
import { LogText } from '../../widgets/components/threat-sim/case-steps';
import { readProps } from '../../widgets/internal/api/read-props';
import type { Widget } from '../../widgets/internal/api/widget';
import { Field, Option } from '../../widgets/internal/form/field';
import { Form } from '../../widgets/internal/form/form';
import { formFields } from '../../widgets/internal/form/form-fields';
import { NoticeText } from '../../widgets/internal/form/legal-notice';
import type { ConsoleProps, ViewSource } from '../../widgets/loader/views/console-view';
import { view as hero } from '../../widgets/loader/views/hero';
import { view as threatSim } from '../../widgets/loader/views/threat-sim';
import { KINDS } from '../../widgets/shared/lead/fields';
import { ENGLISH } from '../../widgets/translations/language';
import type { TextKey } from '../../widgets/translations/translation';
import { attributeOf, TEXT_MARK, traceView, type HtmlElement, type TraceRules } from './trace-view';
import { merge, print, type ViewNode } from './view-code';

type Values = Record<string, unknown>;
type Hole = (name: string) => string;

/** The values that change the structure of the markup, each with its choices. The first choice is the default. */
type Shapes = Record<string, readonly unknown[]>;

const TEXT_KEYS = Object.keys(ENGLISH.texts) as TextKey[];

const defaultsOf = (api: ViewSource['api']) => readProps(api, () => null, { origin: '', defaults: {} });
const holesFor = (names: string[], hole: Hole) => Object.fromEntries(names.map((name) => [name, hole(name)]));

/** Traces every combination of the shapes, and merges the results. */
function traceShapes(shapes: Shapes, trace: (shape: Values) => ViewNode[], shape: Values = {}): ViewNode[] {
  const [prop, choices] = Object.entries(shapes).find(([name]) => !(name in shape)) ?? [];
  if (!prop || !choices) return trace(shape);
  return merge(
    prop,
    choices.map((choice) => [choice, traceShapes(shapes, trace, { ...shape, [prop]: choice })]),
  );
}

/** The code that draws one item of a list. */
function pieceOf<Item extends object>(
  Piece: ComponentType<Item>,
  holes: (keyof Item & string)[],
  shapes: Shapes = {},
  rules: TraceRules = {},
) {
  const options = [{ value: 'sample', label: 'sample' }];
  const trace = (shape: Values) =>
    traceView((hole) => {
      const given = Object.entries(shape).filter(([, value]) => value !== undefined);
      return createElement(Piece, {
        ...holesFor(holes, hole),
        ...Object.fromEntries(given),
        options,
      } as Item);
    }, rules);
  return traceShapes(shapes, trace).map(print).join();
}

const each = (list: string, item: string) => `p.${list}.map(p=>${item})`;

/** Every widget's form is the same piece. The loader draws it, so a view only places it. */
const placeForm = ({ tagName }: HtmlElement) => (tagName === 'form' ? 'p.form' : undefined);

interface Recipe {
  shapes?: Shapes;
  /** Markers for the props that are not plain texts. */
  props?: (hole: Hole, shape: Values) => Values;
  rules: TraceRules;
}

const widgetOf = (tag: string) => WIDGETS.find((each) => each.tag === tag) as Widget;
const choicesOf = (tag: string, prop: string) => widgetOf(tag).attributes[prop]?.choices ?? [];

function viewOf(widget: Widget, { shapes = {}, props, rules }: Recipe) {
  const defaults = defaultsOf(widget);
  const textProps = Object.keys(defaults).filter((prop) => typeof defaults[prop] === 'string');
  const nodes = traceShapes(shapes, (shape) =>
    traceView((hole) => {
      const { strings, ...own } = props?.(hole, shape) ?? {};
      const texts = Object.fromEntries(TEXT_KEYS.map((key) => [key, hole(TEXT_MARK + key)]));
      return createElement(widget.Component, {
        ...defaults,
        ...holesFor(textProps, hole),
        ...shape,
        ...own,
        strings: { ...texts, ...(strings as object) },
        language: ENGLISH,
      });
    }, rules),
  );
  return `(h,p,t)=>[${nodes.map(print).join()}]`;
}

/** The keys of the texts in the holes of this code, and of those that `use` asks for. */
function keysOf(code: string, use: (t: (key: string) => string) => unknown): TextKey[] {
  const used = new Set<string>();
  use((key) => (used.add(key), ''));
  return TEXT_KEYS.filter((key) => used.has(key) || code.includes(`t("${key}")`));
}

const formRecipe: Recipe = {
  shapes: { kind: KINDS },
  rules: {
    listOf(element) {
      const parent = attributeOf(element.parentNode, 'part');
      if (parent === 'form' && attributeOf(element, 'part') === 'field') return 'p.fields';
      return parent === 'notice' ? 'p.noticeParts' : undefined;
    },
    calculated: (element, attribute) =>
      attribute === 'value' && attributeOf(element, 'name') === 'notice' ? 'notice' : undefined,
  },
};

/** The code of the views in the plain loader, by its name in `BUILD_INFO`, and the keys of the texts it shows. */
export function formViews() {
  const option = pieceOf(Option, ['value', 'label']);
  const field = pieceOf(
    Field,
    ['name', 'type', 'label', 'required', 'hint', 'hintId', 'placeholder', 'autoComplete'],
    { type: [undefined, 'textarea', 'number', 'select', 'checkbox', 'file', 'hidden'] },
    {
      flags: ['required'],
      listOf: (element) =>
        element.tagName === 'option' && attributeOf(element, 'value') ? each('options', option) : undefined,
    },
  );
  const leadForm = widgetOf('aura-lead-form');
  const shapes = { mode: choicesOf(leadForm.tag, 'mode'), kind: choicesOf(leadForm.tag, 'kind') };
  const code = {
    drawLeadForm: viewOf(leadForm, { shapes, rules: { listOf: placeForm } }),
    drawNewsletter: viewOf(widgetOf('aura-newsletter'), { rules: { listOf: placeForm } }),
    drawForm: viewOf({ ...leadForm, Component: Form as unknown as Widget['Component'] }, formRecipe),
    drawField: `(h,p)=>${field}`,
    drawNoticePart: `(h,p)=>${pieceOf(NoticeText, ['text', 'href'], { type: [undefined, 'link'] })}`,
  };
  const keys = keysOf(Object.values(code).join(), (t) => {
    // The loader shows these itself.
    ['notice', 'privacy', 'terms', 'submitting', 'failure'].forEach(t);
    const fields = [{ name: 'sample', type: 'select' as const }];
    for (const kind of KINDS)
      formFields(kind, { fields, values: {}, consent: '', consentRequired: false, redirect: '' }, t);
  });
  return { code, keys };
}

const parentClass = (node: HtmlElement) => attributeOf(node.parentNode, 'class') ?? '';

/** Whether an element is one of the hidden texts that reserve the space of the longest. */
const isReserve = (element: HtmlElement) =>
  parentClass(element).includes('reserve-space') && attributeOf(element, 'data-reserve');

const heroRecipe: Recipe = {
  shapes: {
    isTyping: [false, true],
    paused: [false, true],
    headingLevel: choicesOf(hero.api.tag, 'headingLevel'),
  },
  props: (hole, { isTyping }) => ({ phrases: Array<string>(isTyping ? 2 : 1).fill(hole('phrase')) }),
  rules: {
    flags: ['description'],
    listOf: (element, item) => (isReserve(element) ? each('phrases', item()) : placeForm(element)),
    calculated: (element, attribute) =>
      !attribute && attributeOf(element, 'class') === 'visually-hidden' ? 'phraseList' : undefined,
  },
};

const threatSimRecipe: Recipe = {
  shapes: { paused: [false, true] },
  props: (hole) => ({
    scenarios: [holesFor(['source', 'message', 'severity', 'analysis', 'action'], hole)],
    strings: {
      [`severity.${hole('severity')}`]: hole('severityText'),
      [`assessment.${hole('severity')}`]: hole('decision'),
    },
  }),
  rules: {
    listOf(element, item) {
      if (isReserve(element) || parentClass(element) === 'feed') return each('logs', item());
      if (attributeOf(element.parentNode, 'translate') !== 'no') return undefined;
      return each('logParts', pieceOf(LogText, ['text'], { isEvidence: [false, true] }));
    },
    calculated(element, attribute) {
      if (attribute === 'aria-current') return 'isCurrent';
      if (attribute === 'data-own') return 'isOwn';
      if (!attribute && attributeOf(element, 'class') === 'percent') return 'percent';
      if (attribute !== 'd') return undefined;
      const svg = element.parentNode as HtmlElement;
      const [, direction] = /^lanes (\w+)/.exec(parentClass(svg)) ?? [];
      return direction && `lanes.${direction}[${svg.childNodes.indexOf(element)}]`;
    },
  },
};

/** The views that are not in the plain loader. `name` is that of their files in `widgets/loader/views/`. */
export function extraViews() {
  const sources: [name: string, source: ViewSource, recipe: Recipe][] = [
    ['hero', hero, heroRecipe],
    ['threat-sim', threatSim, threatSimRecipe],
  ];
  return sources.map(([name, source, recipe]) => {
    const draw = viewOf(widgetOf(source.api.tag), recipe);
    const props = { ...defaultsOf(source.api), language: ENGLISH } as ConsoleProps;
    const keys = keysOf(draw, (t) => source.valuesOf(props, t));
    return { name, tag: source.api.tag, draw, keys, hasScenarios: 'scenarios' in props };
  });
}
