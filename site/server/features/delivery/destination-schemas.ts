import { z } from '@hono/zod-openapi';
import { KINDS } from '../../../../widgets/shared/lead/fields';
import { DELIVERY_STATES } from '../../db/tables';
import { settingsOf } from '../../destinations/destination-settings';
import { DESTINATION_TYPES, type DestinationTypeName } from '../../destinations/registry';
import { DisplayName, Kind, PartnerId, Timestamp } from '../../http/schemas';

const KINDS_RULE = `List one or more of ${KINDS.join(', ')}, or send null for all.`;
const ALL_PARTNERS_MEANING = "The operator's destination gets every partner's leads too.";
const KINDS_MEANING = 'The kinds of lead that it gets. Null means all.';

export const TypeName = z
  .enum([...DESTINATION_TYPES.keys()] as DestinationTypeName[])
  .openapi('DestinationType', {
    description: 'Later releases add types.',
  });

export const Destination = z
  .object({
    id: z.string(),
    type: TypeName,
    name: z.string(),
    partner: z.string().nullable().describe("Whose leads it gets. Null means the operator's own."),
    target: z.string().describe('Where it delivers, with nothing secret in it.'),
    link: z.string().nullable().describe('Opens the sheet, if there is one.'),
    kinds: z.array(Kind).nullable().describe(KINDS_MEANING),
    allPartners: z.boolean().describe(ALL_PARTNERS_MEANING),
    settings: z
      .record(z.string(), z.union([z.string(), z.array(z.string())]))
      .describe('Its settings that are not secret.'),
    secrets: z.array(z.string()).describe('The names of its stored secret settings, which are never shown.'),
    builtIn: z.boolean().describe('It can be paused, but not changed or removed.'),
    health: z
      .enum(['untested', 'healthy', 'behind', 'failing', 'broken', 'paused'])
      .describe(
        '`untested`: nothing has reached it yet. `behind`: a chat channel needs over five minutes for its backlog, so the newest lead goes first. `failing`: its last attempt failed or it refused a lead, and retries go on. `broken`: a lasting error paused it. `paused`: a person paused it.',
      ),
    backlog: z.int().describe('How many leads wait.'),
    behindMinutes: z
      .int()
      .nullable()
      .describe('How long the backlog will take, if a chat channel is behind.'),
    failed: z.int().describe('How many leads it refused. They are set aside until Retry.'),
    lastSuccessAt: Timestamp.nullable(),
    lastError: z
      .object({ message: z.string(), advice: z.string().nullable(), at: Timestamp })
      .nullable()
      .describe('It stays after a recovery, so read `health` first.'),
    nextAttemptAt: Timestamp.nullable().describe('When the next retry or probe is planned.'),
    createdAt: Timestamp,
  })
  .openapi('Destination');
export type Destination = z.infer<typeof Destination>;

export const LeadDelivery = z
  .object({
    destinationId: z.string(),
    destinationName: z.string(),
    destinationType: TypeName,
    state: z
      .enum(DELIVERY_STATES)
      .describe('`failed` was refused, and is set aside until Retry. `skipped` was left out on purpose.'),
    attempts: z.int(),
    deliveredAt: Timestamp.nullable(),
    error: z.string().nullable().describe('Why the last attempt failed, or why the lead was skipped.'),
  })
  .openapi('Delivery');
export type LeadDelivery = z.infer<typeof LeadDelivery>;

const Editable = z.object({
  name: DisplayName.optional(),
  kinds: z
    .array(z.enum(KINDS, KINDS_RULE), KINDS_RULE)
    .min(1, KINDS_RULE)
    .transform((kinds) => KINDS.filter((kind) => kinds.includes(kind)))
    .nullish()
    .describe(`${KINDS_MEANING} A new destination's default is its type's \`defaultKinds\`.`),
  allPartners: z.boolean('Use true or false.').optional().describe(ALL_PARTNERS_MEANING),
});

/** What a new destination of any type may be given. */
export const DestinationOptions = Editable.extend({
  includeEarlier: z.boolean('Use true or false.').optional().describe('Also send the leads already stored.'),
  partner: PartnerId.nullish().describe('From the operator: the partner whose leads it gets.'),
});
export type DestinationOptions = z.infer<typeof DestinationOptions>;

const JSON_SCHEMAS = {
  text: { type: 'string' },
  lines: { type: 'string' },
  url: { type: 'string', format: 'uri' },
  emails: { type: ['array', 'string'], items: { type: 'string' } },
  headers: { type: ['object', 'null'], additionalProperties: { type: 'string' } },
} satisfies Record<string, Parameters<z.ZodType['openapi']>[1]>;

/** Each type's settings, for the API reference. `readSettings` checks them, after the permissions. */
const settingsByType = [...DESTINATION_TYPES]
  .filter(([, type]) => type.settings)
  .map(([title, type]) => ({
    title,
    required: settingsOf(type).flatMap(([name, { isOptional }]) => (isOptional ? [] : name)),
    properties: Object.fromEntries(
      settingsOf(type).map(([name, { kind, label, hint, isSecret }]) => [
        name,
        { ...JSON_SCHEMAS[kind], title: label, description: hint, writeOnly: isSecret },
      ]),
    ),
  }));

export const NewDestination = DestinationOptions.extend({
  type: z.unknown().optional().openapi({
    type: 'string',
    description: 'Required. Excel is not added here: it is connected by signing in.',
  }),
})
  .loose()
  .openapi('NewDestination', {
    oneOf: settingsByType.map(({ title, required, properties }) => ({
      title,
      required: ['type', ...required],
      properties: { type: { const: title }, ...properties },
      additionalProperties: true,
    })),
  });
export type NewDestination = z.infer<typeof NewDestination>;

export const DestinationChange = Editable.loose().openapi('DestinationChange', {
  description:
    'What is left out stays as it is. If an address moves to another origin, give each stored secret again. Any other name, such as `type` or `partner`, must have the value that the destination has.',
  anyOf: settingsByType.map(({ title, properties }) => ({ title, properties, additionalProperties: true })),
});
export type DestinationChange = z.infer<typeof DestinationChange>;

export const CreatedDestination = z.object({
  id: z.string(),
  secret: z.string().optional().describe("A webhook's signing secret. It is shown only here."),
});
export type CreatedDestination = z.infer<typeof CreatedDestination>;

export const TestResult = z.object({
  ok: z.boolean(),
  message: z.string(),
  advice: z.string().nullable(),
  destination: Destination,
});
export type TestResult = z.infer<typeof TestResult>;
