import { z } from '@hono/zod-openapi';
import { limitOf } from '../../../../widgets/shared/lead/fields';
import { hasUnstorableCharacters } from '../../../../widgets/shared/lead/validate';
import type { Caller } from '../../http/context';
import { apiRoute, createRouter, json, jsonBody } from '../../http/router';
import type { ActivityLog } from '../activity/activity-log';
import { blocklistStore } from './blocklist-store';

const MAX_ENTRIES = 1000;
const MAX_LENGTH = limitOf('email');
const LIST_RULE = `Give a list of up to ${MAX_ENTRIES.toLocaleString('en')} entries.`;
const ENTRY_RULE = `Each entry may have up to ${MAX_LENGTH} characters of text.`;

const Entry = z
  .string(ENTRY_RULE)
  .trim()
  .max(MAX_LENGTH, ENTRY_RULE)
  .refine((entry) => !hasUnstorableCharacters(entry), ENTRY_RULE);

const Blocklist = z
  .object({
    entries: z
      .array(Entry, LIST_RULE)
      .max(MAX_ENTRIES, LIST_RULE)
      .overwrite((entries) => [...new Set(entries.filter(Boolean))])
      .describe(
        '`a@b.example` is an address, `@b.example` a domain with its subdomains, and anything else a phrase of whole words. Blank and repeated entries are dropped.',
      ),
  })
  .openapi('Blocklist');

const tags = ['Spam'];
const withList = { tags, request: { body: jsonBody(Blocklist) }, bodyKilobytes: 1024 };

const getBlocklist = apiRoute({
  method: 'get',
  path: '/api/blocklist',
  access: 'owner',
  operationId: 'getBlocklist',
  tags,
  summary: 'Read your blocklist',
  responses: { 200: json(Blocklist, 'It applies to your own leads alone.') },
});

const replaceBlocklist = apiRoute({
  ...withList,
  method: 'put',
  path: '/api/blocklist',
  access: 'owner',
  operationId: 'replaceBlocklist',
  summary: 'Replace your blocklist',
  responses: { 200: json(Blocklist, 'New leads that match are held. Stored leads stay as they are.') },
});

const previewBlocklist = apiRoute({
  ...withList,
  method: 'post',
  path: '/api/blocklist/preview',
  access: 'owner',
  operationId: 'previewBlocklist',
  summary: 'Count your stored leads that these entries would have held',
  responses: {
    200: json(
      z.object({
        matches: z.int(),
        answered: z.int().describe('How many of them were answered, even if closed since.'),
      }),
      'Held leads are counted too. Nothing is saved.',
    ),
  },
});

const listOf = ({ scope, viewer }: Caller) => blocklistStore(scope, viewer.partner?.id ?? null);

export const blocklistRoutes = ({ activity }: { activity: ActivityLog }) =>
  createRouter()
    .openapi(getBlocklist, async (c) => c.json({ entries: await listOf(c.var).get() }, 200))
    .openapi(replaceBlocklist, async (c) => {
      const { entries } = c.req.valid('json');
      await listOf(c.var).replace(entries);
      await activity.record(c.var.viewer, 'blocklist.changed', `Entries: ${entries.length}`);
      return c.json({ entries }, 200);
    })
    .openapi(previewBlocklist, async (c) =>
      c.json(await listOf(c.var).preview(c.req.valid('json').entries), 200),
    );
