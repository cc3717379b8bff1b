import { FORM_PIECE, type Recipe } from '../../internal/first-view/recipe';
import { leadFormApi } from './api';
import { LeadForm } from './lead-form';

const { mode, kind } = leadFormApi.attributes;

export const recipe: Recipe = {
  Component: LeadForm,
  api: leadFormApi,
  shapes: { mode: mode.choices, kind: kind.choices },
  pieces: [FORM_PIECE],
};
