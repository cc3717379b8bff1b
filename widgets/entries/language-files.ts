import type { LanguageFiles, Translation } from '../translations/translation';

const imports = import.meta.glob<Translation>([
  '../translations/??.ts',
  '../translations/??-*.ts',
  '!**/en.ts',
]);

/** The languages for a page that is built with a bundler, which makes each one a chunk of its own. */
export const languageFiles: LanguageFiles = Object.fromEntries(
  Object.entries(imports).map(([path, load]) => [path.slice(path.lastIndexOf('/') + 1, -'.ts'.length), load]),
);
