import type { Kind } from './lead/fields';

export const LOADER_PATH = '/widgets/aura.js';

/** With a form's id after it, this gives a `ServedForm`, or a `problem` that says why there is none. */
export const FORMS_PATH = '/widgets/forms/';

/** The current version of a stored form. */
export interface ServedForm {
  version: number;
  kind: Kind;
  /** Its settings over its owner's look, as the texts of attributes, by prop name. */
  defaults: Record<string, string | undefined>;
  /** A form that is requested by itself brings the texts of its first view. */
  languages?: Preload['languages'];
}

/**
 * What the server puts in front of `aura.js`, as `AURA_PRELOAD`. It saves the first view a round trip, and goes along
 * when an optimiser copies the script. A static host sends none, so the loader must work without.
 */
export interface Preload {
  /** The server's public origin. */
  server?: string;
  /** The text of the settings that the script's address asks for, by prop name. */
  settings?: Record<string, string | undefined>;
  /** By tag, the part of a language's file that the first views in the script show. */
  languages?: Record<string, object>;
  /** The stored forms that the script's address names, by id. */
  forms?: Record<string, ServedForm>;
}

/** The property of `window` that holds the settings of the page's script tags. */
export const SCRIPT_PAGE: unique symbol = Symbol.for('aura.page');

/** The script of an unknown or disabled partner sets this attribute on its own tag. The embed builder reads it. */
export const REFUSED_MARK = 'aura-refused';

/** Where the build writes an entry of `Preload.languages`: the texts of the forms' first views, or all texts. */
export const preloadedTextsPath = (tag: string, part: 'forms' | 'all') => `locales/${tag}.${part}.json`;

/** Where the build writes the `InlineViews`. */
export const INLINE_VIEWS_PATH = 'views/inline.json';

/** Where the build writes the code with which the server draws a hosted page's widgets. Its value is their module. */
export const VIEWS_AS_TEXT_PATH = 'views/as-text.js';

/** By tag, the code of each first view that the server can put into the script, as a property of `AURA_VIEWS`. */
export type InlineViews = Record<string, string>;

/** Makes Chromium compile a whole script while it downloads, off the main thread. It must be the first line. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Returns `de` for `de-AT` and for `DE`. Chinese in traditional characters, as in `zh-TW`, is `zh-Hant`. */
export const primaryLanguage = (locale = '') =>
  /\bzh[-_](hant|tw|hk|mo)/i.test(locale) ? 'zh-Hant' : (/[a-z]+/.exec(locale.toLowerCase())?.[0] ?? '');
