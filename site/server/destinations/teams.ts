import { z } from 'zod';
import type { Lead } from '../../../widgets/shared/lead/fields';
import { retryAfterMs } from '../../../widgets/shared/retry-after';
import { SECOND } from '../config/time';
import { DeliveryError } from './delivery-error';
import type { DeliveryContext, DestinationType } from './destination-type';
import {
  answerLines,
  contactLines,
  fullName,
  HEADLINES,
  inboxLink,
  indent,
  longestThatFits,
  truncate,
  truncateLabel,
  type Line,
} from './lead-summary';
import { paced, pacedTest, type PacedConfig } from './pace';
import { readJson } from './service-reply';

interface Config extends PacedConfig {
  url: string;
}

// A workflow answers 202 before it posts. Past 25 posts in 300 seconds, or about 28 kB, it then fails and tells
// nobody, so both limits are kept with a margin: 18 at once and 7 spaced out make 25 in 315 seconds.
const PACE = { leads: 18, perMs: 315 * SECOND, gapMs: 45 * SECOND };
const MAX_BYTES = 26_000;

const COPY_AGAIN = "Copy the whole address from the workflow's trigger, and enter it under Edit.";

const errorReply = z.object({ error: z.object({ code: z.string().regex(/^\w{1,80}$/) }) });

/** TextBlock and FactSet render Markdown, so a visitor's words go only in a TextRun. */
const paragraph = (runs: object[], spacing?: string) => ({
  type: 'RichTextBlock',
  spacing,
  inlines: runs.map((run) => ({ type: 'TextRun', ...run })),
});

function cardBody(lead: Lead, most: number) {
  const group = (lines: Line[]) =>
    lines.map(([label, value], at) =>
      paragraph(
        [
          { text: `${truncateLabel(label, most)}: `, weight: 'Bolder' },
          { text: truncate(indent(value), most) },
        ],
        at > 0 ? 'None' : undefined,
      ),
    );
  const title = `${HEADLINES[lead.kind]}: ${truncate(fullName(lead) || (lead.email ?? ''), most)}`;
  return [
    paragraph([{ text: title, size: 'Medium', weight: 'Bolder' }]),
    ...group(contactLines(lead)),
    ...(lead.message?.trim()
      ? [paragraph([{ text: 'Message: ', weight: 'Bolder' }, { text: truncate(lead.message, most) }])]
      : []),
    ...group(answerLines(lead)),
  ];
}

function teamsMessage(lead: Lead, link: string) {
  const actions = [{ type: 'Action.OpenUrl', title: 'Open in the inbox', url: link }];
  const build = (most: number) =>
    JSON.stringify({
      type: 'message',
      attachments: [
        {
          contentType: 'application/vnd.microsoft.card.adaptive',
          contentUrl: null,
          content: { type: 'AdaptiveCard', version: '1.2', body: cardBody(lead, most), actions },
        },
      ],
    });
  // Teams may count the bytes in UTF-8 or in UTF-16.
  return longestThatFits(build, (json) => Math.max(Buffer.byteLength(json), json.length * 2) <= MAX_BYTES);
}

async function explain(response: Response) {
  const { status, headers } = response;
  // The error's message is left out, because it can quote the secret address.
  const code = (await readJson(response, errorReply))?.error.code;
  const answer = code ? `${status} (${code})` : status;
  if (status === 408 || status === 429 || status >= 500)
    return DeliveryError.retry(`Teams answered ${answer}.`, { retryAfterMs: retryAfterMs(headers) });
  if (code === 'WorkflowTriggerIsNotEnabled')
    return DeliveryError.pause(
      `The workflow is turned off, suspended or deleted (${code}).`,
      'Turn it on in the Workflows app, and press Retry.',
    );
  if (status === 401 || status === 403)
    return DeliveryError.pause(
      `The workflow does not accept this address. It answered ${answer}.`,
      `Set "Who can trigger the flow" to Anyone. ${COPY_AGAIN}`,
    );
  return DeliveryError.pause(
    `There is no Teams workflow at this address. It answered ${answer}.`,
    COPY_AGAIN,
  );
}

async function post(lead: Lead, link: string, { config, http, signal }: DeliveryContext<Config>) {
  const response = await http.request(config.url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json; charset=utf-8' },
    body: teamsMessage(lead, link),
    signal,
  });
  // The address of a channel, or of the workflow's editor, answers 200 with a web page.
  const isPage = response.status === 200 && response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || isPage) throw await explain(response);
}

/** An Adaptive Card in a channel for each lead, at least once, through a workflow with a webhook trigger. */
export const teams: DestinationType<Config> = {
  label: 'Microsoft Teams',
  batchSize: 1,
  isChat: true,
  pace: PACE,
  skipsResumesByDefault: true,
  keptOnEdit: ['sentAt'],
  guide: {
    summary: 'A card in a channel for each lead, with a link to it in this inbox.',
    steps: [
      "In Teams, open a standard channel's menu, then Workflows. In a private channel the workflow starts, but posts nothing.",
      'Choose the template "Send webhook alerts to a channel", and save it.',
      'If you are asked who can trigger the flow, choose Anyone.',
      "Copy the workflow's address. It is long, and has `sig=` near its end.",
    ],
  },
  settings: {
    url: {
      kind: 'url',
      label: 'Workflow address',
      placeholder: 'https://….environment.api.powerplatform.com/…',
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
    return "The workflow has started. If no test card appears, check that the channel is not private, and look in the workflow's run history.";
  },
};
