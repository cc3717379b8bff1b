import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { attributesOf } from './design';
import { contentSecurityPolicy, selfHosted, SNIPPETS } from './snippets';

const embed = (sending, design = {}, stored = {}) => ({
  tag: 'aura-lead-form',
  attributes: attributesOf(design, stored),
  stored,
  vendor: 'https://vendor.example',
  sending,
});

test.each([
  [{}, 'https://vendor.example'],
  [{ endpoint: '/leads' }, 'https://vendor.example'],
  [{ endpoint: '//api.example/leads' }, 'https://api.example'],
  [
    { transport: 'apps-script', endpoint: 'https://script.google.com/macros/s/x/exec' },
    'https://script.google.com https://script.googleusercontent.com',
  ],
  [{ transport: 'excel', clientId: 'x' }, 'https://login.microsoftonline.com https://graph.microsoft.com'],
  [
    { transport: 'excel', authority: 'https://login.example/t' },
    'https://login.example https://graph.microsoft.com',
  ],
])('the policy of a build with %j lets its forms send', (sending, origins) => {
  expect(contentSecurityPolicy(embed(sending))).toBe(
    `script-src https://vendor.example;\nconnect-src ${origins};`,
  );
});

test("a relative endpoint means the vendor's site in every snippet", () => {
  for (const write of [...Object.values(SNIPPETS), selfHosted])
    expect(write(embed({ endpoint: 'leads' }))).toContain('data-endpoint="https://vendor.example/leads"');
});

test("a self-hosted snippet with a brand, stored or not, links to none of the vendor's pages", () => {
  expect(selfHosted(embed({}))).toContain('data-terms-url="https://vendor.example/terms-of-service"');
  expect(selfHosted(embed({}, { brand: 'A' })) + selfHosted(embed({}, {}, { brand: 'A' }))).not.toContain(
    '-url',
  );
});

test('a setting is written when it differs from the stored one, even if it is the usual default', () => {
  expect(attributesOf({ theme: 'light', accent: 'red' }, { theme: 'dark', accent: 'red' })).toEqual([
    ['theme', 'light'],
  ]);
});

test('a snippet has nothing in its values that WordPress, Markdown or a template would change', () => {
  const text = `> 50 & < 9 &copy; "it's" [gallery] [/b] {{x}} {% y %} C:\\new`;
  const fields = [{ name: 'seats', type: 'select', label: text, options: ['> 50', text] }];
  const design = {
    heading: "Acme's > 50",
    description: 'One\n\nTwo',
    fields: JSON.stringify(fields),
    consent: text,
  };
  for (const snippet of [SNIPPETS.HTML(embed({}, design)), selfHosted(embed({}, design))]) {
    // This is how WordPress finds a tag.
    const [tag] = /<aura-lead-form[^>]*>/.exec(snippet);
    expect(tag).not.toMatch(/\[[\w/]|\{[{%]|\\|\n\n|^>/m);
    const { attrs } = parseFragment(tag).childNodes[0];
    expect(Object.fromEntries(attrs.map(({ name, value }) => [name, value]))).toEqual(design);
  }
});

test('a chosen language arrives inside the script', () => {
  expect(SNIPPETS.HTML(embed({}, { partner: 'acme', locale: 'de' }))).toContain(
    'aura.js?partner=acme&locale=de"',
  );
});

test('a language is written only if one was chosen, and then even if it is the usual one', () => {
  expect(SNIPPETS.HTML(embed({}, { partner: 'acme' }))).not.toContain('locale');
  expect(attributesOf({ locale: 'en' })).toEqual([['locale', 'en']]);
  expect(attributesOf({ locale: 'de' }, { locale: 'de' })).toEqual([['locale', 'de']]);
});

test('a build for a static host names the partner on the element alone', () => {
  const snippet = SNIPPETS.HTML(embed({ endpoint: 'https://api.example/leads' }, { partner: 'acme' }));
  expect(snippet.match(/.partner=\S+"/g)).toEqual([' partner="acme"']);
});

test('an address may list phrases with commas, and a number stays whole', () => {
  expect(attributesOf({ widget: 'aura-hero', phrases: '1,000 alerts, Top 5,Response' })).toEqual([
    ['phrases', '["1,000 alerts","Top 5","Response"]'],
  ]);
});
