import { FORM_PIECE, type Recipe } from '../../internal/first-view/recipe';
import { heroApi } from './api';
import { Hero } from './hero';

export const recipe: Recipe = {
  Component: Hero,
  api: heroApi,
  shapes: {
    isTyping: [false, true],
    paused: [false, true],
    headingLevel: heroApi.attributes.headingLevel.choices,
  },
  props: (hole, { isTyping }) => ({ phrases: Array<string>(isTyping ? 2 : 1).fill(hole('phrase')) }),
  flags: ['description'],
  lists: [{ selector: '.reserve-space > [data-reserve]', list: 'phrases' }],
  calculated: [{ selector: '.visually-hidden', value: 'phraseList' }],
  pieces: [FORM_PIECE],
  texts: /^hero\.phrase/,
};
