import { expect } from 'chai';
import { html, unsafeStatic } from 'lit-html/static.js';
import { find, findAll, fixture } from '../testing/fixture';
import { fakeServer, fill, LEAD, submit, valuesOf } from '../testing/forms';

const manifest = await (await fetch('/dist/custom-elements.json')).json();
const { declarations } = manifest.modules[0];

const namesOf = (items) => [...new Set(items.map(({ name }) => name))].sort();
const VALUES = {
  ...LEAD,
  name: 'Zoë',
  phone: '1',
  position: 'other',
  resume: new File(['%PDF-1.7'], 'cv.pdf'),
};

/** The element with its defaults, with each value of each choice attribute, and with each link attribute set. */
const variationsOf = ({ attributes }) => [
  {},
  ...attributes
    .filter(({ name }) => name !== 'transport' && name !== 'theme')
    .flatMap(({ name, type }) =>
      [...type.text.matchAll(/"([^"]+)"/g)].map(([, choice]) => ({ [name]: choice })),
    ),
  ...attributes
    .filter(({ name }) => /-link$|^booking-url/.test(name))
    .map(({ name }) => ({ [name]: '/guide.pdf' })),
  // The test's server has no stored form.
  ...attributes.filter(({ name }) => name === 'form-id').map(({ name }) => ({ [name]: 'gone' })),
];

/** Calls `look` in the initial state, with a form's errors showing, and after the form has been sent. */
async function walk(tag, attributes, look) {
  const widget = await fixture(html`<${unsafeStatic(tag)}></${unsafeStatic(tag)}>`);
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  await widget.updateComplete;
  look(widget);
  if (!find(widget, 'form')) return;
  await submit(widget);
  look(widget);
  await fill(widget, Object.fromEntries(Object.keys(valuesOf(widget)).map((name) => [name, VALUES[name]])));
  expect((await submit(widget)).type).to.equal('aura-success');
  look(widget);
}

describe('what the manifest declares', () => {
  for (const declared of declarations) {
    it(`is what <${declared.tagName}> has: parts, slots, attributes and members`, async () => {
      fakeServer();
      const parts = [];
      const slots = [];
      for (const attributes of variationsOf(declared)) {
        await walk(declared.tagName, attributes, (widget) => {
          parts.push(...findAll(widget, '[part]').flatMap(({ part }) => [...part].map((name) => ({ name }))));
          slots.push(...findAll(widget, 'slot'));
        });
      }
      expect(namesOf(parts)).to.eql(namesOf(declared.cssParts));
      expect(namesOf(slots)).to.eql(namesOf(declared.slots));
      const { observedAttributes, prototype } = customElements.get(declared.tagName);
      expect([...observedAttributes].sort()).to.eql(namesOf(declared.attributes));
      expect([...Object.keys(prototype), 'updateComplete'].sort()).to.eql(namesOf(declared.members));
    });
  }

  it('is every custom property that the styles read, with its default', async () => {
    const widget = await fixture(html`<aura-threat-sim></aura-threat-sim>`);
    const css = widget.shadowRoot.adoptedStyleSheets
      .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
      .join('')
      .replace(/\s/g, '');
    const declared = declarations.flatMap(({ cssProperties }) => cssProperties);
    const read = [...css.matchAll(/var\((--aura-[\w-]+)/g)].map(([, name]) => ({ name }));
    expect(namesOf(read)).to.eql(namesOf(declared));
    for (const { name, default: value } of declared)
      if (value) expect(css).to.contain(`var(${name},${value})`);
  });
});
