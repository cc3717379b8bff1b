import { parseFragment, serialize } from 'parse5';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { readProps } from '../../../widgets/internal/api/read-props';
import { newsletterApi } from '../../../widgets/components/newsletter/api';
import { formFields } from '../../../widgets/internal/form/form-fields';
import { recipe as formRecipe } from '../../../widgets/internal/form/recipe';
import { KINDS } from '../../../widgets/shared/lead/fields';
import { ENGLISH } from '../../../widgets/translations/language';
import { translator } from '../../../widgets/translations/translate';
import { compileView } from './compile-view';

const join = (children) => children.flat(Infinity).filter(Boolean).join('');

/** An `h` that needs no DOM. */
function h(tag, attributes, ...children) {
  const given = Object.entries(attributes).filter(([, value]) => value);
  const text = given.map(([name, value]) => ` ${name}="${value === true ? '' : value}"`).join('');
  return `<${tag}${text}>${join(children)}</${tag}>`;
}

const normalised = (html) => serialize(parseFragment(html));
const draw = (recipe, values, t?) =>
  normalised(join(new Function(`return ${compileView(recipe).draw}`)()(h, values, t)));

function expectAsReact(recipe, cases) {
  for (const props of cases)
    expect(draw(recipe, props)).toBe(normalised(renderToStaticMarkup(<recipe.Component {...props} />)));
}

test('holes keep their fallbacks, and an element can depend on its text', () => {
  const Component = ({ label, name, hint }) => (
    <div title={name}>
      <b>{label || name || 'None'}</b>
      {hint && <i>{hint}</i>}
    </div>
  );
  expectAsReact({ Component, holes: ['label', 'name', 'hint'] }, [
    { label: 'L', name: 'N', hint: 'H' },
    { name: 'N' },
    {},
  ]);
});

test('every combination of shapes and flags is drawn as React draws it', () => {
  const Component = ({ level: Level, isOpen, required }) => (
    <section className={isOpen ? 'open' : 'shut'}>
      <Level>Title</Level>
      <input required={required} />
      {isOpen && <p>Body</p>}
    </section>
  );
  const shapes = { level: ['h1', 'h2', 'h3'], isOpen: [false, true] };
  const cases = shapes.level.flatMap((level) =>
    shapes.isOpen.flatMap((isOpen) => [false, true].map((required) => ({ level, isOpen, required }))),
  );
  expectAsReact({ Component, shapes, holes: ['required'], flags: ['required'] }, cases);
});

test.each([0, 1, 3])('a list is drawn with %i items', (length) => {
  const Component = ({ items }) => (
    <ul>
      {items.map(({ name }, at) => (
        <li key={at}>{name}</li>
      ))}
    </ul>
  );
  const props = (hole) => ({ items: [{ name: hole('name') }, { name: hole('name') }] });
  const items = Array.from({ length }, (_, at) => ({ name: `Item ${at}` }));
  expectAsReact({ Component, props, lists: [{ selector: 'li', list: 'items' }] }, [{ items }]);
});

test('calculated values and pieces come from the values', () => {
  const Component = () => (
    <div>
      <b title="0">0%</b>
      <form />
    </div>
  );
  const calculated = [
    { selector: 'b', value: 'percent' },
    { selector: 'b', attribute: 'title', value: 'count' },
  ];
  const recipe = { Component, calculated, pieces: [{ selector: 'form', value: 'form' }] };
  expect(draw(recipe, { percent: '5%', count: 5, form: '<hr>' })).toBe('<div><b title="5">5%</b><hr></div>');
});

test('a view looks up its texts, and carries only those that it needs', () => {
  const Component = (props) => <b>{translator(props)('close')}</b>;
  const recipe = { Component, api: { tag: 'aura-test', attributes: {} }, texts: /^pause$/ };
  expect(compileView(recipe).english).toEqual({ TEXTS: { close: 'Close', pause: 'Pause' } });
  expect(draw(recipe, {}, (key) => `${key}!`)).toBe('<b>close!</b>');
});

test.each(KINDS)('the view of the form carries every text of a %s form’s fields', (kind) => {
  const props = readProps(newsletterApi, () => null, { origin: '', defaults: {} });
  const settings = { ...props, language: ENGLISH, fields: ['phone', { name: 'size', type: 'select' }] };
  const fieldsWith = (texts) => formFields(kind, settings, translator({ ...props, language: { texts } }));
  expect(fieldsWith(compileView(formRecipe).english.TEXTS)).toEqual(fieldsWith(ENGLISH.texts));
});

test.each([
  ['a text of its own', { Component: ({ name }) => <b title={`Dear ${name}`} />, holes: ['name'] }],
  [
    'an element of its own',
    {
      Component: ({ name }) => (
        <b>
          {name}
          {name}
        </b>
      ),
      holes: ['name'],
    },
  ],
  ['match nothing: .renamed', { Component: () => <b />, lists: [{ selector: '.renamed', list: 'items' }] }],
])('what cannot be compiled stops the build: %s', (message, recipe) => {
  expect(() => compileView(recipe)).toThrow(message);
});
