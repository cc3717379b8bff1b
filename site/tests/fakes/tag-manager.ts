import { sendHtml, serveFake } from './loopback';

/** As Google's container does, it reads what `dataLayer` holds and takes over its `push`. */
const tag = (collector: string) => `{
  const send = (message) => fetch('${collector}/collect', { method: 'POST', mode: 'no-cors', body: JSON.stringify(message) });
  dataLayer.forEach(send);
  dataLayer.push = (message) => (send(message), Array.prototype.push.call(dataLayer, message));
  new Image().src = '${collector}/pixel';
  document.body.append(Object.assign(document.createElement('iframe'), { src: '${collector}/frame', hidden: true }));
}`;

/**
 * A stand-in for Tag Manager. Its container loads a tag from a second origin, and the tag reports to that origin
 * in each way that Google's guide to content security policies lists.
 */
export async function startTagManager() {
  const requests: { path: string; query: string; referrer?: string; body: string }[] = [];
  const serve = (script: () => string) =>
    serveFake(({ request, response, url: { pathname: path, search }, body }) => {
      requests.push({ path, query: search, referrer: request.headers.referer, body: String(body) });
      if (path.endsWith('.js')) response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script());
      else sendHtml(response, 200, '');
    });
  const collector = await serve(() => tag(collector.origin));
  const container = await serve(
    () =>
      `document.head.append(Object.assign(document.createElement('script'), { src: '${collector.origin}/tag.js' }));`,
  );
  return {
    /** For `analytics` in `site/brand.ts`. */
    setting: { scripts: [`${container.origin}/gtm.js?id=GTM-TEST`], origins: [collector.origin] },
    origins: [container.origin, collector.origin],
    requests,
    messages: () => requests.filter(({ path }) => path === '/collect').map(({ body }) => JSON.parse(body)),
    close: () => Promise.all([container.close(), collector.close()]),
  };
}
