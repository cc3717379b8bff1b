/** A Slack incoming webhook, after api.slack.com: "Sending messages using incoming webhooks" and Block Kit. */
import { z } from 'zod';
import { jsonOf, serveWithFaults, slidingWindow, type Reply } from './faults';

const PATH = '/services/T0FAKE/B0FAKE/theSecretOfTheChannel';

const plainText = (most: number) =>
  z.strictObject({
    type: z.literal('plain_text'),
    text: z.string().min(1).max(most),
    emoji: z.boolean().optional(),
  });
const markup = (most: number) =>
  z.strictObject({
    type: z.literal('mrkdwn'),
    text: z.string().min(1).max(most),
    verbatim: z.boolean().optional(),
  });
const block = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('header'), text: plainText(150) }),
  z.strictObject({ type: z.literal('section'), text: z.union([plainText(3000), markup(3000)]) }),
]);
const payload = z.strictObject({ text: z.string(), blocks: z.array(block).max(50).default([]) });

/** What people in the channel get. */
export interface ChatMessage {
  text: string;
  links: string[];
  mentions: string[];
}

const decode = (text: string) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** Markup also links bare addresses. Angle brackets count in plain text too, where the docs leave it open. */
function render({ text, blocks }: z.infer<typeof payload>): ChatMessage {
  const parts = [{ type: 'mrkdwn', text }, ...blocks.map(({ text }) => text)];
  const active = parts.flatMap(({ type, text }) =>
    [
      ...text.matchAll(type === 'mrkdwn' ? /<([^>|]*)[^>]*>|@\w+|\S+\.[a-z]{2,}\S*/gi : /<([^>|]*)[^>]*>/g),
    ].map(([whole, target]) => decode(target ?? whole)),
  );
  const isMention = (target: string) => /^[@!#]/.test(target);
  return {
    text: parts.map(({ text }) => decode(text)).join('\n'),
    links: active.filter((target) => !isMention(target)),
    mentions: active.filter(isMention),
  };
}

/** `timeScale` shortens the second in which Slack takes one message. */
export async function startSlack(timeScale = 1) {
  const hasRoom = slidingWindow(1, 1000 * timeScale);
  const state = { messages: [] as ChatMessage[], throttled: 0 };

  const service = await serveWithFaults((exchange): Reply => {
    const { pathname } = exchange.url;
    if (!/^\/services\/\w+\/\w+\/\w+$/.test(pathname))
      return { status: 302, headers: { Location: '/messaging/webhooks' } };
    if (!pathname.startsWith('/services/T0FAKE/B0FAKE/')) return { status: 404, body: 'no_service' };
    if (pathname !== PATH) return { status: 403, body: 'invalid_token' };

    const json = jsonOf(exchange);
    if (exchange.request.method !== 'POST' || !json) return { status: 400, body: 'invalid_payload' };
    const { data, error } = payload.safeParse(json);
    if (error)
      return { status: 400, body: error.issues[0]?.path[0] === 'text' ? 'no_text' : 'invalid_blocks' };
    if (!hasRoom()) {
      state.throttled++;
      return { status: 429, body: 'rate_limited', headers: { 'Retry-After': '1' } };
    }
    state.messages.push(render(data));
    return { status: 200, body: 'ok' };
  });
  return Object.assign(service, { url: service.origin + PATH, state });
}
