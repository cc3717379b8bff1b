// The loader and React both use this file.
import { fillNames, type TextSettings, type Translate } from '../../translations/translate';

export const phrasesOf = (props: TextSettings & { phrases: string[] | null }, t: Translate) =>
  props.phrases?.map((phrase) => fillNames(phrase, props)) ?? [
    t('hero.phrase1'),
    t('hero.phrase2'),
    t('hero.phrase3'),
  ];

/** What a screen reader says after the heading, in place of the typing. */
export const phraseList = (phrases: string[]) => ` ${phrases.join(', ')}`;
