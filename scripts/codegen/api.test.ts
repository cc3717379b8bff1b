import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Ajv from 'ajv';
import schema from 'custom-elements-manifest/schema.json';
import { expect, onTestFinished, test } from 'vitest';
import { customElements } from '../../package.json';
import { WIDGETS } from '../../widgets/components/catalogue';
import { componentsOf } from '../build/build-package';
import { declarationsOf } from './declarations';
import { manifestOf } from './manifest';
import { OPENAPI, openApiFile } from './openapi';
import { readApi } from './read-api';
import { REFERENCE, referenceOf } from './reference';

test('the reference is current', async () => {
  const advice = `${REFERENCE} is stale. Run \`npm run reference\``;
  expect(readFileSync(REFERENCE, 'utf8'), advice).toBe(await referenceOf(await readApi()));
});

test('the OpenAPI file is current', async () => {
  expect(readFileSync(OPENAPI, 'utf8'), `${OPENAPI} is stale. Run \`npm run reference\``).toBe(
    await openApiFile(),
  );
});

test('the manifest that package.json names is valid, and holds every widget', () => {
  const manifest = JSON.parse(readFileSync(customElements, 'utf8'));
  const validate = new Ajv({ strict: false }).compile(schema);
  validate(manifest);
  expect(validate.errors).toBeNull();
  expect(manifest.modules[0].exports.map(({ name }) => name)).toEqual(WIDGETS.map(({ tag }) => tag));
});

const BADGE = `import { json, oneOf } from '../../internal/api/attribute-types';
interface Award { year: number }
/**
 * A trust badge.
 *
 * @event aura-open
 * @slot caption - Under the seal.
 * @part seal - The round mark.
 * @part button
 */
export const badgeApi = {
  tag: 'aura-trust-badge',
  attributes: {
    /** How large it is. */
    sealSize: oneOf('small', 'large'),
    /** What was won. */
    awards: json<Award[]>([], 'a list of awards', Array.isArray),
  },
  methods: {
    /** Spins the seal. */
    spin() {},
  },
};`;

function widgetsWith(api: string) {
  const project = mkdtempSync(join(tmpdir(), 'aura-widgets-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const folder = join(project, 'widgets');
  cpSync('site/brand.ts', join(project, 'site/brand.ts'));
  cpSync('widgets', folder, { recursive: true });
  mkdirSync(join(folder, 'components/sample-widget'));
  writeFileSync(join(folder, 'components/sample-widget/api.ts'), api);
  const catalogue = readFileSync('widgets/components/catalogue.ts', 'utf8').replace(
    'WIDGETS = [',
    '$& widget(sampleApi, () => null),',
  );
  writeFileSync(
    join(folder, 'components/catalogue.ts'),
    `import { badgeApi as sampleApi } from './sample-widget/api';\n${catalogue}`,
  );
  return folder;
}

test('one more widget in the catalogue reaches the manifest, the types, the components and the reference', async () => {
  const api = await readApi(widgetsWith(BADGE));
  const [badge] = manifestOf(api).modules[0].declarations;
  expect(badge).toMatchObject({
    tagName: 'aura-trust-badge',
    description: 'A trust badge.',
    events: [{ name: 'aura-open' }],
    slots: [{ name: 'caption', description: 'Under the seal.' }],
    cssParts: [{ name: 'seal', description: 'The round mark.' }, { name: 'button' }],
  });
  expect(badge.attributes[0]).toMatchObject({ name: 'seal-size', fieldName: 'sealSize', default: '"small"' });
  expect(badge.members).toContainEqual({ kind: 'method', name: 'spin', description: 'Spins the seal.' });
  const types = declarationsOf(api);
  expect(types['elements.d.ts']).toContain("'aura-trust-badge': AuraTrustBadgeElement");
  expect(types['elements.d.ts']).toMatch(/type Award = \{\s*"year": number;[^]*awards: Award\[\]/);
  expect(types['react.d.ts']).toContain("'aura-trust-badge': TrustBadgeTag");
  expect(componentsOf(api)).toContain('export const TrustBadge');
  expect(await referenceOf(api)).toMatch(
    /`seal-size` +\| `small`, `large` +\| `small` +\| How large it is\./,
  );
});

test('a type or a text of several lines stays in its row of the reference', async () => {
  const api = await readApi();
  const reference = await referenceOf({ ...api, texts: { ...api.texts, sample: 'One |\r\n  two' } });
  const rows = reference.split('\n').filter((line) => line.includes('|'));
  expect(rows.filter((row) => !/^\| .* \|$/.test(row))).toEqual([]);
  expect(reference).toMatch(/`sample` +\| `One \\\| two` +\|/);
  expect(reference).toMatch(/`values` +\| `\{ \[key: string\]: \w+; \}` as JSON +\| +\| Starting values/);
});

test('an attribute with no doc comment fails the build', async () => {
  const folder = widgetsWith(BADGE.replace('/** How large it is. */', ''));
  await expect(readApi(folder)).rejects.toThrow('the doc comment of sealSize is missing');
});
