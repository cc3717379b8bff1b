import { attributeName } from '../../../widgets/components/catalogue';
import { connectOrigins } from '../../../widgets/shared/connect-origins';
import { lookSettings, replacedTexts, type Design } from './design';

type Pair = [name: string, value: string];

export interface Embed {
  tag: string;
  attributes: Pair[];
  /** The partner's stored settings, which `?partner=` brings along. */
  stored: Design;
  /** The origin that serves the script. */
  vendor: string;
  /** By prop, the build's settings that send leads somewhere else than to that origin. */
  sending: Record<string, string>;
}

/** The script has the forms' first views. It brings these widgets' only on request. */
const ON_REQUEST = ['aura-hero', 'aura-threat-sim'];

/**
 * What the tools between the clipboard and the page would change. WordPress ends a tag at the first `>`, runs
 * `[gallery]` as a shortcode and may drop a backslash. Templates read `{{` and `{%`, and a new line can become a `<br>`.
 */
const MANGLED = /[&<>\\\n]|\[(?=[a-z/])|\{(?=[{%])/gi;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const entityOf = (character: string) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

function htmlAttribute([name, value]: Pair) {
  if (!value) return name;
  const escaped = value.replace(MANGLED, entityOf);
  // JSON reads better between single quotes.
  return value.includes('"') ? `${name}='${escaped.replace(/'/g, entityOf)}'` : `${name}="${escaped}"`;
}

const jsxAttribute = ([name, value]: Pair) =>
  /["&\n]/.test(value) ? `${name}={${JSON.stringify(value)}}` : `${name}="${value}"`;

/** No line starts with `>`, which Markdown would take for a quotation. */
function element(tag: string, attributes: string[], indent = '') {
  const gap = attributes.length > 2 ? `\n${indent}  ` : ' ';
  return `${indent}<${[tag, ...attributes].join(gap)}></${tag}>`;
}

const asData = (settings: Partial<Design>) =>
  Object.entries(settings).flatMap(([name, value]) =>
    value ? [htmlAttribute([`data-${attributeName(name)}`, value])] : [],
  );

/** `attribution` goes on the script tag, so that it also works on pages that have no widget. */
const ofElement = ({ attributes }: Embed) => attributes.filter(([name]) => name !== 'attribution');

/** The build's endpoint may be relative, which on a partner's page would mean the partner's own site. */
const endpointOf = ({ vendor, sending }: Embed) => new URL(sending.endpoint ?? '/api/leads', vendor).href;

/** The address of the script, with what the server can put into it. */
export function scriptAddress(vendor: string, wanted: Partial<Design>) {
  const query = Object.entries(wanted).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return `${vendor}/widgets/aura.js${query.length ? `?${query.join('&')}` : ''}`;
}

/** A build that sends its leads elsewhere may be on a static host, which has no inbox and no stored settings. */
export const mayBeStatic = ({ sending, stored }: Embed) =>
  Object.keys(sending).length > 0 && Object.keys(stored).length === 0;

function scriptTag(embed: Embed) {
  const { tag, vendor, sending } = embed;
  const { partner, locale, attribution, 'form-id': form } = Object.fromEntries(embed.attributes);
  const src = scriptAddress(vendor, {
    form,
    partner: mayBeStatic(embed) ? undefined : partner,
    widgets: ON_REQUEST.includes(tag) ? tag.replace('aura-', '') : undefined,
    locale: locale === 'auto' ? undefined : locale,
  });
  const data = { ...sending, endpoint: sending.endpoint && endpointOf(embed), attribution, load: 'lazy' };
  return `<script ${[`src="${src}"`, ...asData(data), 'async'].join(' ')}></script>`;
}

const markup = (embed: Embed, indent?: string) =>
  element(embed.tag, ofElement(embed).map(htmlAttribute), indent);

export const SNIPPETS = {
  HTML: (embed: Embed) => `${scriptTag(embed)}\n${markup(embed)}`,
  React: (embed: Embed) => `// Once, in index.html:
// ${scriptTag(embed)}
// In TypeScript, declare the tag too:
// declare module 'react' {
//   namespace JSX {
//     interface IntrinsicElements { '${embed.tag}': Record<string, unknown> }
//   }
// }
export default function Widget() {
  return (
${element(embed.tag, ofElement(embed).map(jsxAttribute), '    ')}
  );
}`,
  Vue: (embed: Embed) => `<!-- Once, in index.html:
     ${scriptTag(embed)}
     And in vite.config.js:
     vue({ template: { compilerOptions: {
       isCustomElement: (tag) => tag.startsWith('aura-'),
     } } }) -->
<template>
${markup(embed, '  ')}
</template>`,
};

/** The script makes the frame follow the height of the form's page. */
export const frameSnippet = (vendor: string, { url, name }: { url: string; name: string }) =>
  `<iframe src="${url}" ${htmlAttribute(['title', name])} width="100%" height="760" style="border:0"></iframe>
<script src="${vendor}/f/frame.js" async></script>`;

export function contentSecurityPolicy(embed: Embed) {
  const origins = connectOrigins({ ...embed.sending, endpoint: endpointOf(embed) });
  return `script-src ${embed.vendor};\nconnect-src ${origins.join(' ')};`;
}

/** A copy of the single file knows neither the vendor's address nor the stored settings, so its tag spells them out. */
export function selfHosted(embed: Embed, integrity: string) {
  const { vendor, stored, sending } = embed;
  const own = Object.fromEntries(embed.attributes);
  const legalPages = { 'privacy-url': `${vendor}/privacy-policy`, 'terms-url': `${vendor}/terms-of-service` };
  const defaults: Design = { ...(!(own.brand ?? stored.brand) && legalPages), ...stored };
  const texts = replacedTexts(stored);
  const script = [
    'src="/aura.bundle.js"',
    `integrity="${integrity}"`,
    'crossorigin="anonymous"',
    ...asData({
      ...sending,
      endpoint: endpointOf(embed),
      ...Object.fromEntries(lookSettings.map(({ name }) => [name, name in own ? undefined : defaults[name]])),
      attribution: own.attribution ?? stored.attribution,
      strings: Object.keys(texts).length ? JSON.stringify(texts) : undefined,
    }),
    'async',
  ];
  return `${element('script', script)}\n${markup(embed)}`;
}
