/** What a stored form becomes on a page of its own, where no partner's page gives it a name or a language. */
import { runInThisContext } from 'node:vm';
import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import {
  SCENARIO_TEXTS,
  TEXTS,
  translator,
  type Translation,
  type ViewsAsText,
} from '../../../../widgets/entries/server';
import { preloadedTextsPath, primaryLanguage, VIEWS_AS_TEXT_PATH } from '../../../../widgets/shared/preload';
import type { ServerContext } from '../../http/context';
import { hostedUrl } from '../forms/form-routes';
import { hostedNames } from '../forms/hosted-names';
import type { PublicForm } from '../forms/public-form';
import type { StaticFile } from '../static/static-file';

export type FindFile = (path: string) => Promise<StaticFile | undefined>;

const LINKS = ['privacyUrl', 'termsUrl', 'redirect', 'successLink', 'bookingUrl'];
const MOST_LANGUAGES_TRIED = 5;
/** The build writes it if the vendor's logo spells their name. */
const WORDMARK = '/wordmark.png';

const loadedViews = new WeakMap<StaticFile, ViewsAsText>();

/** The views come from the same build as the script that will hydrate them. */
export async function viewsIn(find: FindFile) {
  const file = await find(`/${VIEWS_AS_TEXT_PATH}`);
  if (!file) throw new Error('The widgets are not built.');
  const views =
    loadedViews.get(file) ?? (runInThisContext(file.content.toString(), VIEWS_AS_TEXT_PATH) as ViewsAsText);
  loadedViews.set(file, views);
  return views;
}

/** With `auto` there is no page's `lang` to follow, so the visitor's browser chooses. */
export function wantedLanguages(c: Context, locale: string | undefined) {
  const wanted =
    locale === 'auto' ? parseAccept(c.req.header('Accept-Language') ?? '').map(({ type }) => type) : [locale];
  return wanted.slice(0, MOST_LANGUAGES_TRIED).map(primaryLanguage);
}

async function languageOf(c: Context, locale: string | undefined, find: FindFile) {
  for (const tag of wantedLanguages(c, locale)) {
    if (tag === 'en') break;
    const file = await find(`/${preloadedTextsPath(tag, 'all')}`);
    if (file) return { tag, translation: JSON.parse(file.content.toString()) as Translation };
  }
  return { tag: 'en', translation: { TEXTS, SCENARIO_TEXTS } };
}

export async function hostedForm(
  c: Context,
  form: PublicForm,
  server: ServerContext,
  find: FindFile,
  findInSite: FindFile,
) {
  const { publicUrl } = server;
  const names = hostedNames(form);
  const language = await languageOf(c, form.defaults.locale, find);
  const settings: PublicForm['defaults'] = {
    // Without a brand, the legal notice would link to the vendor's pages.
    ...(form.owner
      ? { brand: names.ownerName }
      : { privacyUrl: '/privacy-policy', termsUrl: '/terms-of-service' }),
    ...form.defaults,
    heading: names.heading,
    agentName: names.agentName,
    // A region stays, since it decides how numbers are typed.
    locale: primaryLanguage(form.defaults.locale) === language.tag ? form.defaults.locale : language.tag,
    mode: undefined,
  };
  // A path means one on the owner's site. If we know of none, it must not lead to the vendor's.
  const site = form.owner ? form.owner.origins[0] : publicUrl;
  for (const name of LINKS) settings[name] &&= URL.parse(settings[name], site)?.href;

  for (const name of ['description', 'label', 'successMessage'])
    settings[name] &&= names.named(settings[name]);

  const t = translator({
    language: { tag: language.tag, texts: { ...TEXTS, ...language.translation.TEXTS } },
    strings: JSON.parse(settings.strings ?? '{}') as Record<string, string>,
    brand: names.ownerName,
    agentName: names.agentName,
  });
  const path = hostedUrl('', form.id);
  const logo = form.owner?.logo ? `${path}/logo?${form.owner.logo}` : undefined;
  // The vendor's pictures go only with the vendor's name.
  const isVendors = !form.owner && form.defaults.brand === undefined;
  const icon = isVendors ? '/apple-touch-icon.png' : undefined;
  const wordmark = isVendors && (await findInSite(WORDMARK)) ? WORDMARK : undefined;
  const framedBy = form.owner?.origins ?? server.settings.allowedOrigins;
  const views = await viewsIn(find);
  return { ...form, ...names, settings, language, t, path, logo, icon, wordmark, publicUrl, framedBy, views };
}

export type HostedForm = Awaited<ReturnType<typeof hostedForm>>;
