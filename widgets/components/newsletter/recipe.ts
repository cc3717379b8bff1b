import { FORM_PIECE, type Recipe } from '../../internal/first-view/recipe';
import { newsletterApi } from './api';
import { Newsletter } from './newsletter';

export const recipe: Recipe = { Component: Newsletter, api: newsletterApi, pieces: [FORM_PIECE] };
