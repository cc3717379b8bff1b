import type { ServerContext } from '../../http/context';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { Action } from '../../db/tables';
import type { ActivityLog, Actor } from '../activity/activity-log';
import type { Outbox } from '../delivery/outbox';
import { FilterQuery } from '../leads/lead-queries';
import { findLead } from '../leads/lead-routes';
import { changeInSteps, Selection, selectionOf, Updated } from '../leads/lead-selection';
import { leadStore } from '../leads/lead-store';
import { erasureStore } from '../privacy/erasure-store';
import { markStore } from './mark-store';

const tags = ['Leads'];
const inBulk = { method: 'post' as const, tags, request: { query: FilterQuery, body: jsonBody(Selection) } };
const needsFilter = problem('With `all`, there is no filter, or a blank or unknown one.');

const markSpam = apiRoute({
  ...inBulk,
  path: '/api/leads/spam',
  access: 'signed-in',
  operationId: 'markSpam',
  summary: 'Hold leads as spam, and cancel their waiting deliveries',
  description: "The owner's later leads from the same e-mail addresses are held too, until one is released.",
  responses: { 200: json(Updated, 'A lead that is marked already is not counted.'), 422: needsFilter },
});

const releaseLeads = apiRoute({
  ...inBulk,
  path: '/api/leads/release',
  access: 'signed-in',
  operationId: 'releaseLeads',
  summary: 'Release held leads',
  description: 'With `all`, the filters choose among the held leads.',
  responses: { 200: json(Updated, 'Each goes only to the destinations that do not have it yet.') },
});

const releaseLead = apiRoute({
  method: 'post',
  path: '/api/leads/{id}/release',
  access: 'signed-in',
  operationId: 'releaseLead',
  tags,
  summary: 'Release a held lead',
  request: { params: IdParam },
  responses: { 204: { description: 'It goes only to the destinations that do not have it yet.' } },
});

const eraseLeads = apiRoute({
  ...inBulk,
  path: '/api/leads/erase',
  access: 'owner',
  operationId: 'eraseLeads',
  summary: 'Erase leads, with their resumes and deliveries',
  responses: { 200: json(Updated, 'An id that no lead has is skipped, and not counted.'), 422: needsFilter },
});

export function cleanUpRoutes(services: ServerContext & { outbox: Outbox; activity: ActivityLog }) {
  const { outbox, activity, log } = services;

  async function report(actor: Actor, action: Action, updated: number) {
    log.info({ action, leads: updated, partner: actor.partner?.id }, 'Leads cleaned up');
    if (updated > 0) await activity.record(actor, action, `Leads: ${updated}`);
    return { updated };
  }

  return createRouter()
    .openapi(markSpam, async (c) => {
      const { scope, viewer } = c.var;
      const selected = selectionOf(c.req.valid('json'), c.req.valid('query'), c.req.query(), {
        needsFilter: true,
      });
      const updated = await changeInSteps(scope, selected, (ids, step) => markStore(step).mark(ids));
      return c.json(await report(viewer, 'leads.marked-spam', updated), 200);
    })
    .openapi(releaseLeads, async (c) => {
      const { scope, viewer } = c.var;
      const updated = await changeInSteps(
        scope,
        selectionOf(c.req.valid('json'), { held: true, ...c.req.valid('query') }, c.req.query()),
        (ids, step) => markStore(step).release(ids),
      );
      outbox.wake();
      return c.json(await report(viewer, 'leads.released', updated), 200);
    })
    .openapi(releaseLead, async (c) => {
      const { id } = await findLead(leadStore(c.var.scope), c.req.param('id'));
      await markStore(c.var.scope).release([id]);
      outbox.wake();
      log.info({ id }, 'Lead released');
      return c.body(null, 204);
    })
    .openapi(eraseLeads, async (c) => {
      const { scope, viewer } = c.var;
      const selected = selectionOf(c.req.valid('json'), c.req.valid('query'), c.req.query(), {
        needsFilter: true,
      });
      const updated = await changeInSteps(scope, selected, (ids, step) => erasureStore(step).eraseIds(ids));
      return c.json(await report(viewer, 'leads.erased', updated), 200);
    });
}
