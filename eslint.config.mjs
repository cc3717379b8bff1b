import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'site/tests/**'];

const forbidImports = (files, regex, message) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default tseslint.config(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  {
    files: ['**/*.tsx', '**/use-*.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbidImports(['widgets/**'], '(^|/)site/', 'The widgets import nothing from the site.'),
  forbidImports(
    ['site/**'],
    '(^|/)widgets/(?!(leads/|render$|register$|react$|catalogue$))|^\\.+/(.*/)?server/(?!contract$)',
    'The site uses the widgets as elements, and the server over HTTP.',
  ),
  forbidImports(
    ['site/server/**'],
    '(^|/)widgets/(?!leads/)|\\.\\./(pages|components|content|inbox|app)/',
    'The server imports only widgets/leads/ and brand.ts.',
  ),
  {
    files: tests,
    languageOptions: { globals: globals.mocha },
    // Chai asserts through getters, as in `expect(x).to.be.true`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
