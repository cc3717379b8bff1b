import type { FirstView } from '../../internal/first-view/view';
import { awaitMotion } from '../../internal/motion/await-motion';
import type { heroApi } from './api';
import { phraseList, phrasesOf } from './phrases';
import compiled from './recipe?compiled';
import styles from './styles.css?inline';

/** The hero's first frame, in which the first phrase is whole. */
export const view: FirstView<typeof heroApi> = {
  ...compiled,
  styles,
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
  onPaint: awaitMotion,
};
