import type { Lead } from '../../../widgets/shared/lead/fields';
import { retryAfterMs } from '../../../widgets/shared/retry-after';
import { DeliveryError } from './delivery-error';
import type { DeliveryContext, DestinationType } from './destination-type';
import {
  answerLines,
  contactLines,
  escapeMarkup,
  fullName,
  HEADLINES,
  inboxLink,
  linesAsText,
  longestThatFits,
  truncate,
} from './lead-summary';
import { paced, pacedTest, type PacedConfig } from './pace';

interface Config extends PacedConfig {
  url: string;
}

/** Slack allows one message a second. */
const PACE = { leads: 1, perMs: 1100 };
const MAX_LENGTH = { header: 150, section: 3000 };

const COPY_AGAIN =
  'Copy the whole Webhook URL from Incoming Webhooks in your Slack app, and enter it under Edit.';
const OTHER_CHANNEL = 'Add a webhook for another channel, and enter its address under Edit.';

/** The errors that last until someone acts, with what they mean and what to do. */
const LASTING_ERRORS = new Map<string, [string, string]>([
  ['invalid_token', ['The last part of the address is wrong, or was revoked', COPY_AGAIN]],
  ['no_service', ['Slack has no such webhook. It is mistyped, or was removed', COPY_AGAIN]],
  ['no_service_id', ['Slack has no such webhook. It is mistyped, or was removed', COPY_AGAIN]],
  ['no_team', ['Slack has no workspace for this address', COPY_AGAIN]],
  ['team_disabled', ['The Slack workspace is closed', OTHER_CHANNEL]],
  [
    'no_active_hooks',
    ['The webhook is turned off', 'Turn on Incoming Webhooks in your Slack app, and press Retry.'],
  ],
  ['channel_not_found', ['The channel no longer exists', OTHER_CHANNEL]],
  ['channel_is_archived', ['The channel is archived', `Unarchive it and press Retry. Or: ${OTHER_CHANNEL}`]],
  [
    'action_prohibited',
    ['A Slack admin has forbidden this app to post', 'Ask them to allow it, and press Retry.'],
  ],
  ['posting_to_general_channel_denied', ['Only some people may post in this channel', OTHER_CHANNEL]],
]);

/** Slack makes no links or mentions in `plain_text`, so a visitor's words go nowhere else. */
function plainBlock(type: keyof typeof MAX_LENGTH, build: (most: number) => string) {
  const text = longestThatFits(
    (most) => escapeMarkup(build(most)),
    ({ length }) => length <= MAX_LENGTH[type],
  );
  return text ? [{ type, text: { type: 'plain_text', text, emoji: false } }] : [];
}

const slackMessage = (lead: Lead, link: string) => ({
  // Notifications show this text. It is markup, so it holds nothing that a visitor sent.
  text: HEADLINES[lead.kind],
  blocks: [
    ...plainBlock('header', (most) =>
      truncate(`${HEADLINES[lead.kind]}: ${fullName(lead) || lead.email}`, most),
    ),
    ...plainBlock('section', (most) => linesAsText(contactLines(lead), most)),
    ...plainBlock('section', (most) =>
      lead.message?.trim() ? truncate(`Message:\n${lead.message}`, most) : '',
    ),
    ...plainBlock('section', (most) => linesAsText(answerLines(lead), most)),
    { type: 'section', text: { type: 'mrkdwn', text: `<${link}|Open in the inbox>` } },
  ],
});

function explain({ status, headers }: Response, body: string) {
  // Slack's errors are single words. Any other body is from some other service, and may quote the secret address.
  const word = /^[a-z_]{1,50}$/.test(body) ? body : undefined;
  const lasting = LASTING_ERRORS.get(word ?? '');
  if (lasting) return DeliveryError.pause(`${lasting[0]} (${word}).`, lasting[1]);
  const answer = word ? `${status} (${word})` : status;
  if (status === 408 || status === 429 || status >= 500)
    return DeliveryError.retry(`Slack answered ${answer}.`, { retryAfterMs: retryAfterMs(headers) });
  if (status === 400 && word) return DeliveryError.refused(`Slack refused the message (${word}).`);
  return DeliveryError.pause(
    `The address is not a Slack incoming webhook. It answered ${answer}.`,
    COPY_AGAIN,
  );
}

async function post(lead: Lead, link: string, { config, http, signal }: DeliveryContext<Config>) {
  const response = await http.request(config.url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json; charset=utf-8' },
    body: JSON.stringify(slackMessage(lead, link)),
    signal,
  });
  const body = (await response.text()).trim();
  if (!response.ok || body !== 'ok') throw explain(response, body);
}

/** A message in a channel for each lead, at least once, through an incoming webhook. */
export const slack: DestinationType<Config> = {
  label: 'Slack',
  batchSize: 1,
  isChat: true,
  pace: PACE,
  skipsResumesByDefault: true,
  keptOnEdit: ['sentAt'],
  guide: {
    summary: 'A message in a channel for each lead, with a link to it in this inbox.',
    steps: [
      'At [api.slack.com/apps](https://api.slack.com/apps), create an app from scratch in your workspace.',
      'Open Incoming Webhooks, and turn them on.',
      'Press Add New Webhook, and choose the channel.',
      'Copy the Webhook URL.',
    ],
  },
  settings: {
    url: {
      kind: 'url',
      label: 'Webhook URL',
      placeholder: 'https://hooks.slack.com/services/…',
      isSecret: true,
    },
  },

  // The rest of the address is the secret.
  describe: ({ url }) => ({ target: new URL(url).origin }),

  deliver: (batch, context) =>
    paced(PACE, context, async () => {
      for (const { lead } of batch) await post(lead, inboxLink(context.publicUrl, lead), context);
    }),

  async test(sample, context) {
    await pacedTest(PACE, context, () => post(sample, `${context.publicUrl}/inbox`, context));
    return 'A test message was posted to the channel.';
  },
};
