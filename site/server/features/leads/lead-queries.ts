/** The query parameters that choose leads. */
import { z } from '@hono/zod-openapi';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import { hasUnstorableCharacters } from '../../../../widgets/shared/lead/validate';
import { Kind, wholeNumberParameter } from '../../http/schemas';
import { STATUS_FILTERS } from './lead-filter';
import { decodeCursor } from './lead-scan';

const DEFAULT_PAGE_SIZE = 100;
const MAX_PAGE_SIZE = 500;
const MAX_SEARCH_LENGTH = 500;
const OPERATORS_OWN = '-';
const INSTANT_RULE = 'Use a time like 2025-05-20T08:00:00Z. In an address, write a + as %2B.';

/** Gives milliseconds since 1970. A date alone is midnight in UTC. */
export const Instant = z
  .union([z.iso.datetime({ offset: true, error: INSTANT_RULE }), z.iso.date(INSTANT_RULE)], INSTANT_RULE)
  .transform((text) => Date.parse(text));

const isStorable = (text: string) => text !== '' && !hasUnstorableCharacters(text);

export const FilterQuery = z.object({
  kind: Kind.optional(),
  formType: z
    .string()
    .refine(isStorable, 'Use the form type of a lead.')
    .optional()
    .describe('Only this form type, exactly.'),
  partner: z
    .string()
    .refine(
      (id) => id === OPERATORS_OWN || PARTNER_ID.test(id),
      "Use a partner's id, or - for the operator's own leads.",
    )
    .transform((id) => (id === OPERATORS_OWN ? null : id))
    .optional()
    .describe("Only this partner's leads, or with `-` the operator's own."),
  held: z
    .stringbool('Use true or false.')
    .optional()
    .openapi({ type: 'boolean', description: 'True gives the held leads in place of the others.' }),
  q: z
    .string()
    .max(MAX_SEARCH_LENGTH, `Use at most ${MAX_SEARCH_LENGTH} characters.`)
    .optional()
    .describe(
      'Only leads whose fields, answers or form type contain all these words, in any order. Words in quotation marks must stand together. Case and accents are ignored.',
    ),
  status: z
    .enum(STATUS_FILTERS, `Use one of ${STATUS_FILTERS.join(', ')}.`)
    .optional()
    .describe(
      '`unanswered` is a `lead` or `contact` that is still `new`. `overdue` is one of those after 24 hours.',
    ),
  campaign: z
    .string()
    .refine(isStorable, 'Use the campaign of a lead.')
    .optional()
    .describe('Only this `utm_campaign`, exactly.'),
  assignee: z
    .string()
    .regex(/^(me|-|[\da-f-]{36})$/i, "Use a key's id, me, or - for nobody.")
    .transform((id) => (id === '-' ? null : id.toLowerCase()))
    .optional()
    .describe(
      'Only the leads that your team has assigned to this key, to yours with `me`, or to nobody with `-`.',
    ),
  from: Instant.optional().describe('Only leads from this instant on. A date alone is midnight in UTC.'),
  to: Instant.optional().describe('Only leads from before this instant.'),
});

export const CountQuery = FilterQuery.extend({
  group: z
    .literal('subscribers', 'Use "subscribers".')
    .optional()
    .describe('Takes the matching subscriptions of one address and owner as one lead, the newest.'),
});

export const IncludeQuery = z.object({
  include: z
    .literal('deliveries', 'Use "deliveries".')
    .optional()
    .describe("Adds each lead's state at each of its destinations."),
});

export const PageQuery = CountQuery.extend({
  ...IncludeQuery.shape,
  limit: z
    .string()
    .regex(/^0*[1-9]\d*$/, `Use a whole number from 1 to ${MAX_PAGE_SIZE}.`)
    .transform((digits) => Math.min(Number(digits), MAX_PAGE_SIZE))
    .default(DEFAULT_PAGE_SIZE)
    .openapi({
      type: 'integer',
      minimum: 1,
      default: DEFAULT_PAGE_SIZE,
      description: `More than ${MAX_PAGE_SIZE} counts as ${MAX_PAGE_SIZE}.`,
    }),
  cursor: z
    .string()
    .refine(decodeCursor, 'Use the value of "next" from an earlier page.')
    .transform(decodeCursor)
    .optional()
    .describe('The `next` of the page before. It stays valid while leads arrive or are erased.'),
});

export const StatsQuery = z.object({
  days: wholeNumberParameter(1, 366)
    .default(30)
    .openapi({ default: 30 })
    .describe('The period, ending today. `from` or `to` overrides it.'),
  utcOffset: wholeNumberParameter(-840, 840)
    .default(0)
    .openapi({ default: 0 })
    .describe("The viewer's time zone, in minutes east of UTC. It is used for the whole period."),
  ...FilterQuery.shape,
});
export type StatsQuery = z.infer<typeof StatsQuery>;
