// Warns about misspelt names. The browser ignores them silently, and a misspelt `partner` sends the leads to the
// vendor. Only names close to ours are reported, because pages and frameworks add attributes of their own.
import { attributeName } from './attribute-types';
import { commonAttributes } from './common-attributes';
import type { PageSettings } from './read-props';

const COMMON = Object.keys(commonAttributes);

const MIN_NAME_LENGTH = 4;
/** What a plain form, and other form services, call the address that takes the lead. */
const MEANS_ENDPOINT = /^(action|(api|post|submit)?ur[il]|api(endpoint)?)$/;

/** Only Microsoft's sign-in uses `redirect-uri`. With another transport, a name like it was meant as `redirect`. */
const usedWith = (transport: string | null | undefined, names: string[]) =>
  names.filter((name) => transport === 'excel' || name !== 'redirect-uri');

const withoutSeparators = (name: string) => name.replace(/[-_]/g, '');

/** Returns the word and every way to drop one letter from it. Two words that differ by one typo share a result. */
const withOneLetterLess = (word: string) => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** The known name that an unknown one was probably meant to be. */
function closestName(name: string, known: string[]): string | undefined {
  const typed = withoutSeparators(name);
  if (known.includes(name)) return undefined;
  if (MEANS_ENDPOINT.test(typed) && known.includes('endpoint')) return 'endpoint';
  if (typed.length < MIN_NAME_LENGTH) return undefined;
  const variants = withOneLetterLess(typed);
  return (
    known.find((each) =>
      withOneLetterLess(withoutSeparators(each)).some((word) => variants.includes(word)),
    ) ??
    known.find(
      (each) => typed.startsWith(withoutSeparators(each)) || withoutSeparators(each).startsWith(typed),
    )
  );
}

const reported = new Set<string>();

function report(tag: string, name: string, suggestion: string | undefined) {
  const message = `<${tag}>: ${name} is ignored. Did you mean ${suggestion}?`;
  if (!suggestion || reported.has(message)) return;
  reported.add(message);
  console.warn(message);
}

export function checkAttributeNames(host: HTMLElement, names: string[], { defaults }: PageSettings) {
  const known = usedWith(host.getAttribute('transport') ?? defaults.transport, names);
  for (const name of host.getAttributeNames()) {
    // Skip standard attributes. For example, `part` is not a misspelling of `partner`.
    if (!(name in HTMLElement.prototype)) report(host.localName, name, closestName(name, known));
  }
  // `data-partner` works only on the script tag. Warn about it on an element, unless the setting is also made
  // correctly: then the `data-` attribute probably belongs to the page.
  for (const prop of COMMON.filter((each) => each in host.dataset && !defaults[each])) {
    const name = attributeName(prop);
    if (!host.hasAttribute(name)) report(host.localName, `data-${name}`, name);
  }
}

export function checkScriptTag({ stored, script, isServed }: PageSettings) {
  if (stored?.partner && !isServed)
    console.warn(`<script>: this host has no stored settings for the partner "${stored.partner}".`);
  const known = usedWith(script?.getAttribute('data-transport'), [...COMMON.map(attributeName), 'load']);
  const load = script?.getAttribute('data-load');
  if (load && load !== 'idle' && load !== 'lazy')
    console.warn('<script>: data-load must be one of idle, lazy. The default is used.');
  for (const name of script?.getAttributeNames() ?? []) {
    const suggestion = known.includes(name) ? name : closestName(name.replace(/^data-/, ''), known);
    report('script', name, suggestion && `data-${suggestion}`);
  }
}

export function checkTagNames(tags: string[]) {
  if (document.readyState === 'loading') {
    return document.addEventListener('DOMContentLoaded', () => checkTagNames(tags));
  }
  // The `:defined` selector is avoided, because a simulated DOM in a partner's tests may not support it.
  for (const { localName } of document.querySelectorAll('*')) {
    if (!localName.startsWith('aura') || customElements.get(localName)) continue;
    report(localName, 'this tag', closestName(localName, tags));
  }
}
