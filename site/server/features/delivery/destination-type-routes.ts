/** Shows what the destination types declare. The inbox builds its forms from it. */
import { z } from '@hono/zod-openapi';
import { settingsOf } from '../../destinations/destination-settings';
import { defaultKinds, SETTING_KINDS } from '../../destinations/destination-type';
import { apiRoute, createRouter, json } from '../../http/router';
import { Kind } from '../../http/schemas';
import { TypeName } from './destination-schemas';
import type { Outbox } from './outbox';

const SettingGuide = z.object({
  name: z.string().describe('Its key in the body of `POST` and `PATCH`.'),
  label: z.string(),
  hint: z.string().optional(),
  placeholder: z.string().optional(),
  kind: z.enum(SETTING_KINDS),
  isSecret: z.boolean().describe('It is never shown again.'),
  isOptional: z.boolean(),
});
export type SettingGuide = z.infer<typeof SettingGuide>;

const Steps = z.array(z.string());

const TypeGuide = z
  .object({
    type: TypeName,
    title: z.string(),
    summary: z.string(),
    steps: Steps.describe('What to do in the service first. Markdown, with only code and links.'),
    serverSteps: Steps.describe('What the server needs first. Empty if it is ready.'),
    settings: z.array(SettingGuide).describe('Empty if it is connected by signing in to Microsoft.'),
    defaultKinds: z.array(Kind).nullable().describe('What it takes if `kinds` is left out. Null means all.'),
    isAllowed: z.boolean().describe('Whether you may add it, and change its settings.'),
    onlyKinds: z.array(Kind).optional().describe('Set if it can take no other kinds.'),
    mailsVisitors: z.boolean().describe("It takes only the operator's own new leads."),
    isChat: z.boolean().describe('Each lead is a message in a channel.'),
    hasSigningSecret: z.boolean(),
  })
  .openapi('DestinationTypeGuide');
export type TypeGuide = z.infer<typeof TypeGuide>;

const listDestinationTypes = apiRoute({
  method: 'get',
  path: '/api/destination-types',
  access: 'owner',
  operationId: 'listDestinationTypes',
  tags: ['Destinations'],
  summary: 'List the types of destination, with their settings and set-up steps',
  responses: { 200: json(z.object({ types: z.array(TypeGuide) }), 'All but the built-in ones.') },
});

export const destinationTypeRoutes = ({ outbox: { types, services } }: { outbox: Outbox }) =>
  createRouter().openapi(listDestinationTypes, (c) => {
    const guides = [...types].flatMap(([name, type]): TypeGuide | [] => {
      if (!type.guide) return [];
      const { title = type.label, summary, steps = [], serverSteps } = type.guide;
      return {
        type: name as TypeGuide['type'],
        title,
        summary,
        steps,
        serverSteps: (type.checkSettings?.(services.settings) && serverSteps?.(services.publicUrl)) ?? [],
        settings: settingsOf(type).map(
          ([name, { label, hint, placeholder, kind, isSecret, isOptional }]) => ({
            name,
            label,
            hint,
            placeholder,
            kind,
            isSecret: Boolean(isSecret),
            isOptional: Boolean(isOptional),
          }),
        ),
        defaultKinds: defaultKinds(type),
        isAllowed: !(c.var.viewer.partner && type.operatorOnlyReason),
        onlyKinds: type.onlyKinds,
        mailsVisitors: Boolean(type.mailsVisitors),
        isChat: Boolean(type.isChat),
        hasSigningSecret: Boolean(type.hasSigningSecret),
      };
    });
    return c.json({ types: guides }, 200);
  });
