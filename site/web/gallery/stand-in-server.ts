// Answers the gallery's forms in the server's place. Only addresses at its own origin are taken, so the site's real
// forms are never affected. That origin cannot exist, so a request that got past this would still reach nobody.
import type { Reply } from '../content/gallery';

const ORIGIN = 'https://gallery.invalid/';

const REPLIES: Record<Reply, (id: string) => Response | Promise<Response>> = {
  saved: (id) => new Response(JSON.stringify({ id }), { status: 201 }),
  // It ignores the request's deadline too, so the form goes on sending.
  none: () => new Promise(() => undefined),
  error: () => new Response(null, { status: 500 }),
  'too-many': () => new Response(null, { status: 429 }),
};

let isStarted = false;

/** It never stops, because a form may still send just after its page has gone. */
function start() {
  isStarted = true;
  const { fetch: realFetch } = window;
  window.fetch = async (address, request) => {
    if (typeof address !== 'string' || !address.startsWith(ORIGIN)) return realFetch(address, request);
    // A lead with a resume is multipart.
    const body = request?.body as string | FormData;
    const { id } = (typeof body === 'string' ? JSON.parse(body) : Object.fromEntries(body)) as { id: string };
    return REPLIES[address.slice(ORIGIN.length) as Reply](id);
  };
  // A form logs each failure with its endpoint. These are on purpose, and would bury real errors.
  const { error: logError } = console;
  console.error = (...parts: unknown[]) => {
    if (typeof parts[0] !== 'string' || !parts[0].includes(ORIGIN)) logError(...parts);
  };
}

/** The `endpoint` at which a form gets this reply. */
export function endpointFor(reply: Reply) {
  if (!isStarted) start();
  return ORIGIN + reply;
}
