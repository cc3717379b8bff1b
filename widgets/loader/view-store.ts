import { leadFormApi } from '../components/lead-form/api';
import { view as leadForm } from '../components/lead-form/first-view';
import { newsletterApi } from '../components/newsletter/api';
import { view as newsletter } from '../components/newsletter/first-view';
import type { WidgetApi } from '../internal/api/widget';
import type { FirstView } from '../internal/first-view/view';
import { importBeside } from './script-tag';

const apiFiles = import.meta.glob<Record<string, WidgetApi>>('../components/*/api.ts', { eager: true });

/** Every widget's API, by tag. The catalogue has them too, but it would bring React. */
export const APIS = new Map(
  Object.values(apiFiles).flatMap((file) => Object.values(file).map((api) => [api.tag, api])),
);

/** The first views that have arrived, by tag. The forms' are in every script. */
export const views: Record<string, FirstView | undefined> = {
  [leadFormApi.tag]: leadForm,
  [newsletterApi.tag]: newsletter,
  ...(typeof AURA_VIEWS === 'object' && AURA_VIEWS),
};

/** Fetches a view that the script did not carry. If that fails, or the widget has none, `views` stays without it. */
export async function fetchView(tag: string) {
  const path = BUILD_INFO.viewFiles[tag];
  const file = path && (await importBeside(path).catch(() => undefined));
  views[tag] = (file as { default: FirstView } | undefined)?.default;
}
