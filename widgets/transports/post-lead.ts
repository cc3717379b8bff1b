import { retryAfterMs } from '../shared/retry-after';
import { SendError } from './transport';
import type { FieldFaults } from '../shared/lead/validate';

interface Reply {
  id?: unknown;
  title?: string;
  detail?: string;
  faults?: FieldFaults;
}

function readReply(body: string): Reply {
  try {
    return (JSON.parse(body) as Reply | null) ?? {};
  } catch {
    return {};
  }
}

/**
 * How long to wait before sending again, or 0 if the server did not ask for that. The wait is one to three times
 * `Retry-After`, so that visitors who were refused together do not all return together.
 */
export const retryDelayMs = ({ status, headers }: Response) =>
  status === 503 ? (retryAfterMs(headers) ?? 0) * (1 + 2 * Math.random()) : 0;

/**
 * Posts a lead, and resolves only if the reply contains the lead's id. A 200 alone does not prove that it was
 * saved. Each attempt may take `timeoutMs`, and a busy server is tried again until that much time has passed.
 */
export async function postLead(
  endpoint: string,
  id: string,
  request: RequestInit,
  timeoutMs: number,
  lastAttemptAt = performance.now() + timeoutMs,
): Promise<void> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  // With `keepalive`, the request outlives the page. Browsers allow that for 64 kB in all.
  const keepalive = typeof request.body === 'string' && request.body.length < 10_000;
  let response: Response;
  let reply: Reply;
  try {
    response = await fetch(endpoint, { ...request, method: 'POST', keepalive, signal: deadline.signal });
    reply = readReply(await response.text());
  } catch {
    throw deadline.signal.aborted
      ? new SendError('timeout', `${endpoint} did not answer within ${timeoutMs / 1000} s.`)
      : new SendError('network', `No reply from ${endpoint}. Check the address, and the page's connect-src.`);
  } finally {
    clearTimeout(timer);
  }
  const delay = retryDelayMs(response);
  if (delay && performance.now() + delay < lastAttemptAt) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    return postLead(endpoint, id, request, timeoutMs, lastAttemptAt);
  }
  const explanation = reply.detail ?? reply.title ?? '';
  if (!response.ok) {
    const { status } = response;
    const message = `${endpoint} answered ${status}. ${explanation}`;
    throw new SendError('refused', message, reply.faults, status === 429);
  }
  if (reply.id !== id) {
    throw new SendError('unacknowledged', `${endpoint} answered without the lead's id. ${explanation}`);
  }
}
