import { z } from '@hono/zod-openapi';
import { OTHER } from '../../../../widgets/shared/funnel';

const steps = { views: z.int(), starts: z.int(), leads: z.int() };

export const FunnelRow = z
  .object({
    key: z
      .string()
      .nullable()
      .describe(`Null for no page, campaign or partner. \`${OTHER}\` adds up whatever is past a limit.`),
    ...steps,
  })
  .openapi('FunnelRow');

const ReportRow = z.object({
  ...FunnelRow.shape,
  uncounted: z.int().describe('The leads whose form had no view on their day. A rate must leave them out.'),
  elsewhere: z.int().describe('The views of forms that do not send their leads to this server.'),
});
export type ReportRow = z.infer<typeof ReportRow>;

export const FunnelReport = z
  .object({
    rows: z.array(ReportRow),
    days: z.array(z.object({ date: z.iso.date(), ...steps })).describe('Oldest first, without empty days.'),
  })
  .openapi('FunnelReport');
export type FunnelReport = z.infer<typeof FunnelReport>;

const FormNotice = z.object({
  problem: z.enum(['no-views', 'no-leads']),
  partner: z.string().nullable(),
  formType: z.string(),
  formId: z.string().nullable(),
  since: z.iso.date().describe('The day of the last view, or of the first start that no lead has followed.'),
  count: z.int().describe('The usual views of a working day, or the starts since then.'),
});
export type FormNotice = z.infer<typeof FormNotice>;

export const EmbedHealth = z
  .object({
    sites: z.array(
      z.object({ partner: z.string().nullable(), site: z.string(), views: z.int(), lastSeen: z.iso.date() }),
    ),
    notices: z.array(FormNotice),
  })
  .openapi('EmbedHealth');
export type EmbedHealth = z.infer<typeof EmbedHealth>;
