/** The pages of a hosted form: the form in either layout, its thanks, and the page for a link that leads nowhere. */
import { html, raw } from 'hono/html';
import {
  attributeName,
  commonAttributes,
  FORM_APIS,
  type FormState,
  type ViewsAsText,
} from '../../../../widgets/entries/server';
import { directionOf, InlineStyles, type Html, type Page } from './document';
import type { HostedForm } from './hosted-form';
import { oembedAddress } from './oembed';
import { CARD_CSS, LANDING_CSS, PAGE_CSS } from './page-styles';

/** The settings that the hero's own dialog must share with the form. Its other texts are its own. */
const OF_HERO = ['fields', 'values', 'omit', 'consent', 'consentRequired', 'formType'];

/** A widget with its first view in a declarative shadow root. The script reads the attributes, and hydrates it. */
function widget(
  form: HostedForm,
  styles: InlineStyles,
  state: FormState,
  tag: string,
  own: string[],
  slotted?: Html,
) {
  const { id, version, settings, language, views } = form;
  const attributes: Record<string, string> = { endpoint: `/api/leads?formId=${id}&formVersion=${version}` };
  for (const name of [...Object.keys(commonAttributes), ...own])
    if (settings[name] !== undefined) attributes[attributeName(name)] = settings[name];
  const view = views.drawAsText(tag, attributes, language, state);
  if (tag === form.element) attributes.id = 'form';
  const written = Object.entries(attributes).map(([name, value]) => html` ${name}="${value}"`);
  const root = html`data-theme="${settings.theme ?? 'light'}" lang="${language.tag}"
  dir="${directionOf(language.tag)}"`;
  // prettier-ignore
  return html`<${tag}${written}><template shadowrootmode="open">${styles.tag(view.css)}<div class="root" ${root}>${raw(view.html)}</div></template>${slotted}</${tag}>`;
}

const link = (href: string | undefined, text: string) =>
  href && html`<a href="${href}" target="_blank">${text}</a>`;

function nameOrLogo({ logo, icon, wordmark, ownerName }: HostedForm) {
  if (logo) return html`<img src="${logo}" alt="${ownerName}" />`;
  if (wordmark) return html`<img class="wordmark" src="${wordmark}" alt="${ownerName}" />`;
  return icon ? html`<img class="icon" src="${icon}" alt="" />${ownerName}` : ownerName;
}

/** What all of a form's pages share. */
function inOwnersLook(
  form: HostedForm,
  styles: InlineStyles,
  { layout, header, main, head }: { layout?: string; header: Html; main: Html; head?: Html },
): Page {
  const { title, settings, language, logo, framedBy, ownerName, t, views } = form;
  const { theme = 'light', accent, redirect } = settings;
  return {
    title,
    lang: language.tag,
    theme,
    icon: logo ?? form.icon,
    styles,
    redirect,
    framedBy,
    head: html`${styles.tag(views.pageStyles + PAGE_CSS)}
    ${accent && styles.tag(`:root{--aura-accent:${accent}}`)} ${head}`,
    body: html`<div class="root page ${layout}" data-theme="${theme}">
      <header><div class="wrap bar">${header}</div></header>
      <main>${main}</main>
      <div class="wrap">
        <footer>
          <span>${ownerName}</span>
          ${link(settings.privacyUrl, t('privacy'))} ${link(settings.termsUrl, t('terms'))}
        </footer>
      </div>
    </div>`,
  };
}

function socialCard({
  title,
  heading,
  ownerName,
  settings,
  layout,
  logo,
  icon,
  path,
  publicUrl,
  t,
}: HostedForm) {
  const image = logo ?? icon;
  const description = settings.description ?? (layout === 'landing' ? t('hero.description') : undefined);
  const card = {
    type: 'website',
    title: heading,
    site_name: ownerName,
    description,
    url: publicUrl + path,
    image: image && publicUrl + image,
  };
  return html`${Object.entries(card).map(([name, value]) => value && html`<meta property="og:${name}" content="${value}" />`)}
    ${description && html`<meta name="description" content="${description}" />`}
    <meta name="twitter:card" content="summary" />
    <link
      rel="alternate"
      type="application/json+oembed"
      href="${oembedAddress(publicUrl, path)}"
      title="${title}"
    />`;
}

export function formPage(form: HostedForm, state: FormState): Page {
  const { element, language, t } = form;
  const styles = new InlineStyles();
  const draw = widget.bind(null, form, styles, state);
  const theForm = draw(element, Object.keys(FORM_APIS[element].attributes));
  const name = nameOrLogo(form);
  const isLanding = form.layout === 'landing';
  const query = `locale=${language.tag}${isLanding ? '&widgets=hero,threat-sim' : ''}`;
  // After a refused post the page has only what the visitor must mend, and no script, which would drop the errors.
  const head = state.refused
    ? undefined
    : html`${socialCard(form)}
        <script src="/widgets/aura.js?${query}" defer></script>`;
  if (!isLanding || state.refused) {
    const header = html`<h1 class="name">${name}</h1>`;
    return inOwnersLook(form, styles, { header, main: html`<div class="wrap">${theForm}</div>`, head });
  }

  const call = form.settings.label ?? t(form.kind === 'lead' ? 'hero.open' : 'open');
  // The hero's button would open its dialog. A link to the form takes its place, and works with no script.
  const toForm = html`<span slot="trigger" hidden></span
    ><a slot="actions" class="button" href="#form">${call}</a>`;
  return inOwnersLook(form, styles, {
    layout: 'landing',
    header: html`<p class="name">${name}</p>
      <a class="button" data-variant="outline" href="#form">${call}</a>`,
    main: html`${draw('aura-hero', OF_HERO, toForm)}
      <div class="wrap split">${theForm} ${draw('aura-threat-sim', [])}</div>`,
    head: html`${styles.tag(LANDING_CSS)} ${head}`,
  });
}

export function thanksPage(form: HostedForm, booking = form.settings.bookingUrl): Page {
  const { kind, settings, path, t } = form;
  const main = html`<div class="wrap">
    <div class="card">
      <div class="thanks">
        <div role="status">
          <h1>${t('thankYou')}</h1>
          <p>${settings.successMessage ?? t(`success.${kind}`)}</p>
        </div>
        ${link(settings.successLink, t('successLink'))} ${link(booking, t('bookingLink'))}
        ${form.isCurrent && html`<a class="button" data-variant="outline" href="${path}">${t('sendAnother')}</a>`}
      </div>
    </div>
  </div>`;
  const styles = new InlineStyles();
  const head = html`${styles.tag(form.views.thanksStyles + CARD_CSS)}`;
  return inOwnersLook(form, styles, { header: html`<p class="name">${nameOrLogo(form)}</p>`, main, head });
}

/** For a link whose form is unknown, gone or cannot be read. It has no owner to show. */
export function noticePage(
  { pageStyles }: ViewsAsText,
  { lang, title, lines }: { lang: string; title: string; lines: string[] },
): Page {
  const styles = new InlineStyles();
  return {
    title,
    lang,
    styles,
    head: html`${styles.tag(pageStyles + PAGE_CSS + CARD_CSS)}`,
    body: html`<main class="root page">
      <div class="bar"></div>
      <div class="wrap">
        <div class="card notice">
          <h1>${title}</h1>
          ${lines.map((line) => html`<p>${line}</p>`)}
        </div>
      </div>
    </main>`,
  };
}
