import { useEffect, useState } from 'react';
import { TEXTS, type TextKey } from '../../../widgets/components/catalogue';
import { languageFiles } from '../../../widgets/entries/language-files';
import { primaryLanguage } from '../../../widgets/shared/preload';

type Texts = Partial<Record<TextKey, string | { other: string }>>;

/** Returns the function that gives a built-in text in this language. English stands in until the file is here. */
export function useTexts(locale: string | undefined) {
  const tag = primaryLanguage(locale);
  const [loaded, setLoaded] = useState<Record<string, Texts>>({});
  useEffect(() => {
    if (!Object.hasOwn(languageFiles, tag)) return;
    languageFiles[tag]?.().then(
      (file) => setLoaded((others) => ({ ...others, [tag]: file.TEXTS })),
      () => undefined,
    );
  }, [tag]);
  return (key: TextKey) => {
    const text = loaded[tag]?.[key] ?? TEXTS[key];
    return typeof text === 'string' ? text : text.other;
  };
}
