import { z } from '@hono/zod-openapi';
import { CUSTOM_NAME, CUSTOM_VALUE_LIMIT, MAX_CUSTOM_FIELDS } from '../../../../widgets/shared/lead/answers';
import {
  CONTEXT_KEYS,
  CONTEXT_LIMIT,
  FIELDS,
  limitOf,
  type FieldName,
} from '../../../../widgets/shared/lead/fields';
import { RESUME_MAX_BYTES } from '../../../../widgets/shared/lead/resume';
import { LEAD_STATUSES } from '../../db/tables';
import { Kind, Timestamp } from '../../http/schemas';
import { LeadDelivery } from '../delivery/destination-schemas';

export const NOTE_LIMIT = 10_000;

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Takes a UUID of any version, and returns it in lower case, as it is stored. */
export const parseLeadId = (text: string) => (UUID.test(text) ? text.toLowerCase() : undefined);

const NOTES: Record<string, string> = {
  email:
    'Trimmed, and stored without invisible characters. What a browser\'s `type="email"` accepts, with a dot in the domain.',
  resume: `Sent as a multipart file: a PDF, DOC or DOCX of up to ${RESUME_MAX_BYTES.toLocaleString('en')} bytes. A PDF may have any name. In a stored lead, the file's name.`,
  phone: 'Optional for the kinds `lead` and `contact`, which have it only if it was filled.',
  locale: 'The language that the form was shown in.',
  landingPage: 'The first page of the visit.',
  notice: 'The legal notice that was shown under the form.',
};

const optionalTexts = <Name extends string>(names: readonly Name[], docs: (name: Name) => object) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      z
        .string()
        .openapi({ ...docs(name), description: NOTES[name] })
        .optional(),
    ]),
  ) as Record<Name, z.ZodOptional<z.ZodString>>;

/** Describes what `checkLead` accepts. The widgets run that check too, so it is not written in Zod. */
export const LeadValues = z.object({
  ...optionalTexts(Object.keys(FIELDS) as FieldName[], (name) => ({
    maxLength: limitOf(name),
    enum: FIELDS[name].options,
  })),
  ...optionalTexts(CONTEXT_KEYS, () => ({ maxLength: CONTEXT_LIMIT })),
  custom: z
    .record(z.string(), z.string().max(CUSTOM_VALUE_LIMIT))
    .openapi({ maxProperties: MAX_CUSTOM_FIELDS })
    .optional()
    .describe(`The answers to added fields, by name. A name matches \`${CUSTOM_NAME.source}\`.`),
  consent: z
    .enum(['yes', 'no'])
    .optional()
    .describe(
      "Absent when no box was shown. A checkbox's `on` is stored as `yes`, and `consentText` alone as `no`.",
    ),
  consentText: z.string().max(CUSTOM_VALUE_LIMIT).optional().describe('The wording beside the consent box.'),
  corrects: z
    .uuid()
    .optional()
    .describe(
      'The id of an earlier attempt whose reply was lost. It is kept only if that lead is stored and has the same owner.',
    ),
});

export const LeadStatus = z
  .enum(LEAD_STATUSES, `Use one of ${LEAD_STATUSES.join(', ')}.`)
  .openapi('LeadStatus');

export const StoredLead = LeadValues.extend({
  id: z.uuid(),
  kind: Kind,
  formType: z.string(),
  partner: z.string().nullable(),
  timestamp: Timestamp,
  formId: z.string().optional().describe('The stored form that it came through.'),
  labels: z
    .record(z.string(), z.string())
    .optional()
    .describe('With `formId`: the label that the visitor saw for each of `custom`.'),
  status: LeadStatus,
  overdue: z
    .literal(true)
    .optional()
    .describe('Set on a `lead` or `contact` that is still `new` after 24 hours.'),
  note: z
    .string()
    .optional()
    .describe("Your team's note. No destination gets it, and no partner gets the operator's."),
  partnerNote: z.string().optional().describe("For the operator's team: the note of the lead's partner."),
  assignee: z.string().optional().describe('The id of the key that your team has assigned it to.'),
  answeredBy: z
    .string()
    .optional()
    .describe(
      "Who marked it answered: a key's name, a partner's id, or `operator`. To a partner, the operator's keys are `operator` too.",
    ),
  answeredAt: Timestamp.optional(),
  handedOverAt: Timestamp.optional().describe('When the operator gave it to its partner.'),
  repeats: z
    .array(z.uuid())
    .optional()
    .describe('With `group=subscribers`: the ids of the earlier subscriptions that this one stands for.'),
  correctedBy: z.uuid().optional().describe('The id of the newest lead that corrects this one.'),
  held: z.literal(true).optional().describe('Set while the lead is held as likely spam.'),
  heldFor: z.array(z.string()).optional().describe('Why it is held, in words.'),
  deliveries: z
    .array(LeadDelivery)
    .optional()
    .describe('On a lead read by its id, with `include=deliveries`.'),
}).openapi('Lead', { description: 'A lead has every field of its kind, and no field of another kind.' });
export type StoredLead = z.infer<typeof StoredLead>;

export const LeadPage = z
  .object({
    leads: z.array(StoredLead),
    next: z.string().nullable().describe('The `cursor` of the next page. Null on the last.'),
    heldMatches: z
      .int()
      .optional()
      .describe('On the first page of a search: how many held leads match it too.'),
    deliveries: z
      .record(z.string(), z.array(LeadDelivery))
      .optional()
      .describe("With `include=deliveries`: each lead's deliveries, by its id."),
  })
  .openapi('LeadPage');
export type LeadPage = z.infer<typeof LeadPage>;

const Tally = z.object({ name: z.string(), count: z.int() }).openapi('Tally');
export type Tally = z.infer<typeof Tally>;

export const Stats = z
  .object({
    total: z.int().describe('All matching leads. `days` does not limit this count, as it does the others.'),
    days: z
      .array(z.object({ date: z.iso.date(), count: z.int(), forms: z.array(Tally) }))
      .describe('The period, oldest first. Empty days are included, unless it is over 3,660 days long.'),
    forms: z.array(Tally).describe('The 100 most used form types, largest first.'),
    pages: z.array(Tally).describe('The top ten, without their queries.'),
    referrers: z.array(Tally).describe("The top ten hosts, other than the page's own."),
    campaigns: z.array(Tally).describe('The top ten.'),
    partners: z.array(Tally).describe("The top 100, by id. The operator's own leads are not among them."),
  })
  .openapi('Stats');
export type Stats = z.infer<typeof Stats>;

export const FilterChoices = z
  .object({ forms: z.array(Tally), campaigns: z.array(Tally), partners: z.array(Tally) })
  .openapi('FilterChoices', { description: 'Up to 1,000 of each, largest first.' });
export type FilterChoices = z.infer<typeof FilterChoices>;
