import { z } from '@hono/zod-openapi';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import { transact } from '../../db/database';
import { derivedColumns } from '../../db/lead-row';
import type { Scope } from '../../db/scope';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { enqueueLeads } from '../delivery/enqueue';
import type { Outbox } from '../delivery/outbox';
import { findLead, noSuchLead, withLeadEtag } from './lead-routes';
import { StoredLead } from './lead-schemas';
import { leadStore } from './lead-store';

const PARTNER_RULE = 'Use the id of a partner.';

const handOverLead = apiRoute({
  method: 'post',
  path: '/api/leads/{id}/handover',
  access: 'operator',
  operationId: 'handOverLead',
  tags: ['Leads'],
  summary: 'Give one of your own leads to a partner',
  description:
    "It keeps its id, starts `new`, and goes to the partner's destinations. Your note and assignee stay yours.",
  request: {
    params: IdParam,
    body: jsonBody(
      z.object({ partner: z.string(PARTNER_RULE).refine((id) => PARTNER_ID.test(id), PARTNER_RULE) }),
    ),
  },
  responses: {
    200: json(StoredLead, 'The lead.'),
    422: problem("The lead is a partner's, a resume or held, or the partner is unknown or disabled."),
  },
});

/** Resolves with the reason if it is refused. Both are checked in the transaction, so a lead is given away once. */
const handOver = ({ database: { db } }: Scope, id: string, partner: string) =>
  transact(db, async (trx) => {
    const lead = await trx.selectFrom('leads').selectAll().where('id', '=', id).executeTakeFirst();
    if (!lead) return noSuchLead();
    if (lead.partner) return new Problem(422, 'This lead belongs to a partner already.');
    if (lead.kind === 'resume') return new Problem(422, 'A resume cannot be handed over.');
    if (lead.held) return new Problem(422, 'This lead is held as likely spam. Release it first.');
    const receiver = await trx
      .selectFrom('partners')
      .select('disabled')
      .where('id', '=', partner)
      .executeTakeFirst();
    if (!receiver) return Problem.invalid({ partner: PARTNER_RULE });
    if (receiver.disabled) return Problem.invalid({ partner: 'This partner is disabled. Enable it first.' });

    await trx
      .updateTable('leads')
      .set({
        partner,
        sources: derivedColumns({ ...lead, partner }).sources,
        handed_over_at: new Date().toISOString(),
        status: 'new',
        before_status: 0,
        answered: null,
        change_id: null,
        corrects: null,
        form_id: null,
        // An imported lead would go to no destination.
        imported: 0,
        edited: 1,
      })
      .where('id', '=', id)
      .execute();
    // A correction and the lead that it corrects always have one owner.
    await trx.updateTable('leads').set({ corrects: null }).where('corrects', '=', id).execute();
    await enqueueLeads(trx, [id], partner);
    return undefined;
  });

export const handoverRoutes = ({ outbox, activity }: { outbox: Outbox; activity: ActivityLog }) =>
  createRouter().openapi(handOverLead, async (c) => {
    const { partner } = c.req.valid('json');
    const leads = leadStore(c.var.scope);
    const { id } = await findLead(leads, c.req.param('id'));
    const refusal = await handOver(c.var.scope, id, partner);
    if (refusal) throw refusal;
    outbox.wake();
    await activity.record(c.var.viewer, 'lead.handed-over', `To ${partner}, lead ${id}`);
    return c.json(withLeadEtag(c, await findLead(leads, id)), 200);
  });
