/** Where the visitor of a plain HTML form ends up. */
import type { Context, MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';
import { campaignIn, withCampaign } from '../../../../widgets/shared/lead/campaign';
import { fieldTitle } from '../../../../widgets/shared/lead/field-title';
import type { Problem } from '../../http/problem';
import { setPageHeaders } from '../../http/security-headers';

export const THANK_YOU_PATH = '/thank-you';
const UNBRANDED_PARAMETER = 'plain';
/** A proxy may answer a longer `Location` with an error page, although the lead is stored. */
const MAX_REDIRECT_LENGTH = 2000;

/** True when a browser posts a plain form and will show the answer as a page. */
export function isFormNavigation(c: Context): boolean {
  // Sec-Fetch-Mode cannot decide this: browsers leave it out over plain HTTP.
  return (
    c.req.method === 'POST' &&
    /text\/html/i.test(c.req.header('Accept') ?? '') &&
    !/json/i.test(c.req.header('Content-Type') ?? '')
  );
}

/** Resolves `redirect` against the page that posted the form. Undefined if it would leave that page's origin. */
function onPostingOrigin(c: Context, redirect: string): string | undefined {
  const referrer = URL.parse(c.req.header('Referer') ?? '');
  const origin = c.req.header('Origin') ?? referrer?.origin;
  const target = URL.parse(redirect, referrer?.origin === origin ? referrer?.href : origin);
  // The prefix also rules out `blob:` addresses and those with a user name, which have the same `origin`.
  const isAllowed = target && /^https?:$/.test(target.protocol) && target.href.startsWith(`${origin}/`);
  return isAllowed && target.href.length <= MAX_REDIRECT_LENGTH ? target.href : undefined;
}

/** The address to go to once the lead is stored. */
export const addressAfterPost = (c: Context, partner: string | null, redirect?: string) =>
  (redirect && onPostingOrigin(c, redirect)) ||
  (partner
    ? `${THANK_YOU_PATH}?${UNBRANDED_PARAMETER}`
    : withCampaign(THANK_YOU_PATH, campaignIn(new URL(c.req.url).search)));

/** A page that shows no vendor. Its empty icon keeps the browser from asking for the site's. */
function plainPage(
  c: Context,
  status: ContentfulStatusCode,
  title: string,
  content: ReturnType<typeof html>,
) {
  setPageHeaders(c);
  return c.html(
    html`<!doctype html>
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="robots" content="noindex" />
          <title>${title}</title>
          <link rel="icon" href="data:," />
          <link rel="stylesheet" href="/plain.css" />
        </head>
        <body>
          <main>
            <h1>${title}</h1>
            ${content}
          </main>
        </body>
      </html>`,
    status,
  );
}

/** Takes the place of the site's own thank-you page for a partner's visitor. */
export const unbrandedThankYou: MiddlewareHandler = async (c, next) =>
  c.req.query(UNBRANDED_PARAMETER) === undefined
    ? next()
    : plainPage(
        c,
        200,
        'Thank you',
        html`<p>We have what you sent. There is no need to send it again.</p>
          <p>You can close this page, or go back with your browser's Back button.</p>`,
      );

/**
 * The page is unbranded for everyone, because a post can fail before its partner is known. It has no link back to
 * the form, because only the browser's Back button keeps what was typed.
 */
export function errorPageResponse(c: Context, { status, message, errors }: Problem) {
  const items = Object.entries(errors ?? {}).map(
    ([name, error]) =>
      html`<li data-field="${name}">
        <strong>${fieldTitle(name.replace(CUSTOM_PREFIX, ''))}:</strong> ${error}
      </li>`,
  );
  const cause = errors
    ? html`<ul>
        ${items}
      </ul>`
    : html`<p>${message}</p>`;
  return plainPage(
    c,
    status,
    'Your form was not sent',
    html`${cause}
      <p>Go back with your browser's Back button, and send the form again.</p>`,
  );
}
