import { z } from '@hono/zod-openapi';
import { FORM_ELEMENTS, FORM_LAYOUTS } from '../../db/tables';
import { DisplayName, PartnerId, Timestamp } from '../../http/schemas';

const Element = z.enum(FORM_ELEMENTS, `Use one of ${FORM_ELEMENTS.join(', ')}.`);

const Layout = z
  .enum(FORM_LAYOUTS, `Use one of ${FORM_LAYOUTS.join(', ')}.`)
  .describe('With `landing`, the hosted page has the hero and the simulation around the form.');

const Settings = z
  .record(z.string(), z.any(), "Give an object of the element's properties.")
  .describe(
    "The element's properties in camelCase, except `partner`, `endpoint`, `transport`, `clientId`, `authority`, `redirectUri` and `formId`. They are public.",
  );

export const Form = z
  .object({
    id: z.string(),
    url: z.string().describe('The hosted page.'),
    version: z.int().describe('Goes up with each change.'),
    name: z.string().describe('The default `formType` of its leads.'),
    element: Element,
    settings: Settings,
    layout: Layout,
    partner: z.string().nullable().describe("Its owner. Null for the operator's own."),
    createdAt: Timestamp,
    updatedAt: Timestamp,
  })
  .openapi('Form');
export type Form = z.infer<typeof Form>;

const readOnly = z.unknown().optional().describe('Ignored, so that a form can be sent back as it was read.');

export const FormInput = z
  .strictObject({
    name: DisplayName,
    element: Element.default('aura-lead-form'),
    settings: Settings.default({}),
    layout: Layout.default('form'),
    partner: PartnerId.nullish().describe(
      'The owner, which only the operator chooses. If a `PUT` leaves it out, the owner stays.',
    ),
    ...{ id: readOnly, url: readOnly, version: readOnly, createdAt: readOnly, updatedAt: readOnly },
  })
  .openapi('FormInput');
export type FormInput = z.input<typeof FormInput>;
