import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as english from '../../widgets/translations/en';
import type { Plural, TextKey, Translation } from '../../widgets/translations/translation';

const FOLDER = 'widgets/translations';
const COUNTER_KEY = /^sim\.\w+Value$/;

const placeholdersIn = (text: string) => [...new Set(text.match(/\{\w*\}/g))].sort().join(' ') || 'none';

/** Every text of a language by one name, such as `submit.lead` or `dns.analysis`. */
const flatten = ({ TEXTS, SCENARIO_TEXTS }: Translation): Record<string, string | Plural> => ({
  ...TEXTS,
  ...Object.fromEntries(
    Object.entries(SCENARIO_TEXTS).flatMap(([source, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${source}.${name}`, text]),
    ),
  ),
});

/** Lists what a translation lacks, or has too much of, compared with English. */
export function problemsOf(translation: Translation): string[] {
  const expected = Object.entries(flatten(english)).filter(([key]) => !COUNTER_KEY.test(key));
  const texts = flatten(translation);
  const unknown = Object.keys(texts).filter((key) => !expected.some(([known]) => known === key));
  return [
    ...expected.flatMap(([key, original]) => {
      const text = texts[key];
      if (!text || (typeof text === 'object' && !text.other)) return `${key} is missing.`;
      const wanted = placeholdersIn(original as string);
      return (typeof text === 'string' ? [text] : Object.values(text))
        .filter((form) => placeholdersIn(form) !== wanted)
        .map((form) => `${key} has the placeholders ${placeholdersIn(form)}, and needs ${wanted}.`);
    }),
    ...unknown.map((key) => `${key} is not a key to translate.`),
  ];
}

/** Reads every language but English, by its tag. Throws if one is incomplete. */
export async function readLanguages(): Promise<Map<string, Translation>> {
  const languages = new Map<string, Translation>();
  for (const file of readdirSync(FOLDER).filter((name) => /^(?!en)[a-z]{2}(-\w+)?\.ts$/.test(name))) {
    const translation = (await import(pathToFileURL(resolve(FOLDER, file)).href)) as Translation;
    const problems = problemsOf(translation).map((problem) => `${FOLDER}/${file}: ${problem}`);
    if (problems.length) throw new Error(problems.join('\n'));
    languages.set(basename(file, '.ts'), {
      TEXTS: translation.TEXTS,
      SCENARIO_TEXTS: translation.SCENARIO_TEXTS,
    });
  }
  return languages;
}

export const pickTexts = (texts: Partial<Record<TextKey, unknown>>, keys: TextKey[]) =>
  Object.fromEntries(keys.map((key) => [key, texts[key]]));
