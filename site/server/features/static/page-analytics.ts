import { ANALYTICS_MARK, analyticsOrigins } from '../../../brand';
import { StaticFile } from './static-file';

const SCRIPT_TAGS = new RegExp(`<script ${ANALYTICS_MARK}[^>]*></script>`, 'g');

const stripped = new WeakMap<StaticFile, StaticFile>();

/**
 * A page, and the analytics origins that its policy must allow: none, unless the build put the scripts into it.
 * Someone who is signed in to the inbox gets it without them, because any script on this origin could read leads
 * with their cookie.
 */
export function pageFor(page: StaticFile, isSignedIn: boolean) {
  if (!page.content.includes(`<script ${ANALYTICS_MARK}`)) return { file: page, analytics: [] };
  if (!isSignedIn) return { file: page, analytics: analyticsOrigins() };
  const file =
    stripped.get(page) ??
    new StaticFile('index.html', Buffer.from(page.content.toString().replace(SCRIPT_TAGS, '')));
  stripped.set(page, file);
  return { file, analytics: [] };
}
