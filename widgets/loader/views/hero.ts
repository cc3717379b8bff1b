import { heroApi } from '../../components/hero/api';
import { phraseList, phrasesOf } from '../../components/hero/phrases';
import type { WidgetProps } from '../../internal/api/widget';
import type { ViewSource } from './console-view';

/** The hero's first frame, in which the first phrase is whole. */
export const view = {
  api: heroApi,
  kind: 'lead',
  valuesOf(props, t) {
    const phrases = phrasesOf(props, t);
    return {
      phrases: phrases.map((phrase) => ({ phrase })),
      phrase: phrases[0],
      phraseList: phraseList(phrases),
      isTyping: phrases.length > 1,
    };
  },
} satisfies ViewSource<WidgetProps<typeof heroApi>>;
