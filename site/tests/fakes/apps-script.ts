import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runScript } from './apps-script-runtime';
import { Grid } from './grid';
import { sendHtml, serveFake } from './loopback';

const PATH = '/macros/s/AKfycb-deployment/exec';
const SHIPPED = new URL('../../web/public/apps-script.gs', import.meta.url);

/** Google gives these with status 200, and does not run the script. */
const PAGES = {
  'sign-in-page':
    '<title>Sign in - Google Accounts</title><a href="https://accounts.google.com/">Sign in</a>',
  'permission-page': '<p>Authorization is required to perform that action.</p>',
  'rate-limit-page': '<p>Service invoked too many times in a short time: exec qps.</p>',
};

/** `crash` stops the script after one row. `lost-reply` and `drop-after` let it finish, and lose its answer. */
type AppsScriptFault =
  keyof typeof PAGES | 'throttled' | 'locked' | 'deleted' | 'crash' | 'lost-reply' | 'drop-after';

/**
 * A fake of a deployed web app, which runs site/web/public/apps-script.gs unless given another `file`. By default
 * its owner has run `setUp` in the editor, and the web app has no active spreadsheet.
 */
export async function startAppsScript({ file = SHIPPED, isSetUp = true, hasActiveSpreadsheet = false } = {}) {
  const grid = new Grid();
  const project = {
    source: readFileSync(file, 'utf8'),
    tabs: new Map([['Sheet1', grid]]),
    properties: new Map(),
  };
  const onBreach = (rule: string) => void script.breaches.push(rule);
  const replies = new Map<string, { text: string; type: string }>();

  const replyHost = await serveFake(({ request, response, url }) => {
    const reply = replies.get(url.pathname);
    if (request.method !== 'GET') return sendHtml(response, 405, 'Method not allowed');
    if (!reply) return sendHtml(response, 404, 'Sorry, unable to open the file at this time.');
    replies.delete(url.pathname);
    response
      .writeHead(200, { 'Content-Type': reply.type, 'Access-Control-Allow-Origin': '*' })
      .end(reply.text);
  });

  const scriptHost = await serveFake(async ({ request, response, url, body }) => {
    // A preflight gets no CORS headers.
    if (request.method === 'OPTIONS') return sendHtml(response, 405, 'Method not allowed');
    const fault = await script.fault();
    if (url.pathname !== PATH || fault === 'deleted') return sendHtml(response, 404, 'Page not found');
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (fault in PAGES) return sendHtml(response, 200, PAGES[fault]);
    if (fault === 'throttled') return response.writeHead(429, { 'Retry-After': '1' }).end();

    const [type] = (request.headers['content-type'] ?? '').split(';');
    const contents = body.toString();
    const form = type === 'application/x-www-form-urlencoded' ? new URLSearchParams(contents) : [];
    const given = new URLSearchParams([...url.searchParams, ...form]);
    const byName = (read) => Object.fromEntries([...given.keys()].map((name) => [name, read(name)]));
    const event = {
      parameter: byName((name) => given.get(name)),
      parameters: byName((name) => given.getAll(name)),
      postData: contents ? { type, contents } : undefined,
    };
    const key = `/${randomUUID()}`;
    try {
      const reply = runScript(project, request.method === 'POST' ? 'doPost' : 'doGet', event, {
        hasActiveSpreadsheet,
        isLocked: fault === 'locked',
        failsAfterRows: fault === 'crash' ? 1 : undefined,
        onBreach,
      });
      if (fault !== 'lost-reply') replies.set(key, reply);
    } catch (error) {
      return sendHtml(response, 200, `<p>Exception: ${error.message}</p>`);
    }
    if (fault === 'drop-after') response.destroy();
    else response.writeHead(302, { Location: replyHost.origin + key }).end();
  });

  const script = {
    url: scriptHost.origin + PATH,
    /** The first tab. */
    grid,
    tabs: project.tabs,
    /** The script's actions that would be unsafe if another run were active. */
    breaches: [] as string[],
    /** Replace it to make requests fail. */
    fault: (() => undefined) as () => AppsScriptFault | undefined | Promise<AppsScriptFault | undefined>,
    failOnce(fault: AppsScriptFault) {
      script.fault = () => {
        script.fault = () => undefined;
        return fault;
      };
    },
    close: () => Promise.all([scriptHost.close(), replyHost.close()]),
  };
  if (isSetUp) runScript(project, 'setUp', {}, { hasActiveSpreadsheet: true, onBreach });
  return script;
}
