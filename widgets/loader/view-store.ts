import { leadFormApi } from '../components/lead-form/api';
import { newsletterApi } from '../components/newsletter/api';
import { extraViewsPath } from '../shared/preload';
import type { FirstView } from './draw';
import css from './first-view.css?inline';
import { LENT } from './lent';
import { importBeside } from './script-tag';

/** The first views of the hero, the simulation or both. They come inside the script, or in a file of their own. */
export type ExtraViews = (lent: typeof LENT) => FirstView[];

export const FORM_TEXTS = BUILD_INFO.texts;

const ofForms = { styles: [], english: { TEXTS: FORM_TEXTS } };

/** The first views that have arrived. */
export const views: FirstView[] = [
  { api: leadFormApi, draw: BUILD_INFO.drawLeadForm, ...ofForms },
  { api: newsletterApi, kind: 'newsletter', draw: BUILD_INFO.drawNewsletter, ...ofForms },
  ...(typeof AURA_VIEWS === 'function' ? AURA_VIEWS(LENT) : []),
];

export const findView = (tag: string) => views.find(({ api }) => api.tag === tag);

/** The styles that every widget has, and then those of these views. A sheet that several of them share comes once. */
export const stylesOf = (some: FirstView[]) => [css, ...new Set(some.flatMap(({ styles }) => styles))];

let request: Promise<unknown> | undefined;

/** Fetches all the views that the script did not carry, in one request. */
export function fetchViews() {
  const missing = BUILD_INFO.extraViews.filter((tag) => !findView(tag));
  if (missing.length)
    request ??= importBeside(extraViewsPath(missing, BUILD_INFO.viewsHash)).then(
      (file: { default: ExtraViews }) => views.push(...file.default(LENT)),
    );
  return request;
}
