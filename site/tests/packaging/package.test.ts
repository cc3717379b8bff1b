import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json';
import { CHROMIUM_FLAGS, findChromium } from '../support/find-chromium.mjs';
import { partnerProject, REACT } from '../support/partner-project';

const read = (path) => readFileSync(path, 'utf8');

/** Resolves with what the command printed. A failure carries that too. */
const run = (command, args, options = {}) =>
  new Promise((resolve, reject) =>
    execFile(command, args, options, (error, stdout, stderr) =>
      error ? reject(new Error(stdout + stderr)) : resolve(stdout),
    ),
  );

function nodeIn(packages, files) {
  const { root, remove } = partnerProject(packages, files);
  onTestFinished(remove);
  return (...args) => run(process.execPath, args, { cwd: root });
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).replaceAll('\\', '/'));

function packagesImportedIn(folder) {
  const names = filesIn(folder)
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [
      ...ts.preProcessFile(read(file), true, true).importedFiles.map(({ fileName }) => fileName),
    ])
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)[0]);
  return [...new Set(names)].sort();
}

test('the package holds the build and the docs, with all that package.json points to', async () => {
  const report = await run('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    shell: process.platform === 'win32',
  });
  const packed = JSON.parse(report)[0].files.map(({ path }) => path);
  expect(packed.toSorted()).toEqual(
    ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', ...filesIn('dist'), ...filesIn('docs')].sort(),
  );
  const entries = Object.values(manifest.exports).flatMap((to) => (to.types ? Object.values(to) : []));
  for (const path of [manifest.bin.aura, manifest.customElements, manifest.types, ...entries]) {
    expect(packed).toContain(path.replace('./', ''));
  }
});

test("the dependencies are what the server imports, and the browser's code imports only React", () => {
  const { dependencies, optionalDependencies } = manifest;
  expect(packagesImportedIn('dist/server')).toEqual(
    Object.keys({ ...dependencies, ...optionalDependencies }).sort(),
  );
  expect(packagesImportedIn('dist/package')).toEqual(['react']);
});

test('in Node the import adds no global, the components render, and a bad setting is named', async () => {
  const node = nodeIn(REACT[19], {
    'server.js': `
      const globals = () => Object.getOwnPropertyNames(globalThis);
      const before = globals();
      const { configure, LeadForm } = await import('aura-widgets');
      console.log(globals().filter((name) => !before.includes(name)));
      configure({ partner: 'harbor' });
      const { createElement } = await import('react');
      const { renderToString } = await import('react-dom/server');
      console.log(renderToString(createElement(LeadForm, { formType: 'A & B', open: false })));
      for (const settings of [{ endPoint: '/' }, { origin: 'vendor.example' }]) {
        try { configure(settings); } catch ({ message }) { console.log(message); }
      }`,
  });
  expect((await node('server.js')).trim().split('\n')).toEqual([
    '[]',
    expect.stringMatching(/^<aura-lead-form form-type="A &amp; B"><span [^>]*><\/span><\/aura-lead-form>$/),
    expect.stringContaining('no setting "endPoint"'),
    expect.stringContaining('origin must be an address'),
  ]);
});

test.each([18, 19])('the types hold in a strict React %i project', async (major) => {
  const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', module: 'nodenext', types: [] };
  const node = nodeIn(REACT[major], {
    'tsconfig.json': JSON.stringify({ compilerOptions: { ...compilerOptions, skipDefaultLibCheck: true } }),
    'app.tsx': read('site/tests/browser/hosts/react-app.tsx').replace('aura-widgets', 'aura-elements'),
    'typed-use.tsx': read('site/tests/browser/hosts/typed-use.tsx'),
    'plain-tag.tsx': `${major === 18 ? '// @ts-expect-error' : ''}
      export const hero = <aura-hero phrases={['One']} onaura-open={() => undefined} />;`,
  });
  expect(await node(resolve('node_modules/typescript/bin/tsc'))).toBe('');
});

test("the example in docs/partners/testing.md passes in a partner's own project", async () => {
  const blocks = [...read('docs/partners/testing.md').matchAll(/```js\n\/\/ (\S+)\n([^]*?)```/g)];
  const packages = ['@web/test-runner', 'chai'];
  const quietFlags = CHROMIUM_FLAGS.filter((flag) => flag !== '--no-sandbox');
  const node = nodeIn(Object.fromEntries(packages.map((name) => [name, name])), {
    // As `npm init` leaves it.
    'package.json': '{"type":"commonjs"}',
    ...Object.fromEntries(blocks.map(([, path, code]) => [path, code])),
    // Adds only which browser to start, and that the packages here are links.
    'here.config.mjs': `import config from './${blocks[0][1]}';
      const { launchOptions } = config.browsers[0];
      launchOptions.executablePath = ${JSON.stringify(findChromium())};
      launchOptions.args.push(...${JSON.stringify(quietFlags)});
      export default { ...config, preserveSymlinks: true };`,
  });
  const report = await node('node_modules/@web/test-runner/dist/bin.js', '--config', 'here.config.mjs');
  expect(report).toContain('1 passed, 0 failed');
});
