import type { Context } from 'hono';
import { createBodyBudget } from '../../http/body-budget';
import { clientOf } from '../../http/client-key';
import type { PublicEnv } from '../../http/context';
import { Problem } from '../../http/problem';
import { rateLimit } from '../../http/rate-limit';
import type { Outbox } from '../delivery/outbox';
import { checkedOrigin } from './admission';
import { admitSender, countLimited, type AdmissionServices } from './admit-sender';
import { checkSubmission } from './check-submission';
import { isFormNavigation } from './form-post';
import { formOf } from './form-rules';
import type { LeadWriter } from './lead-writer';
import { readSubmission } from './read-submission';
import { sentBy } from './sent-by';
import type { Submission } from './submission';

/** The steps of taking a lead. `/api/leads` and the hosted pages share them, and so their limits too. */
export function createIntake(services: AdmissionServices & { leadWriter: LeadWriter; outbox: Outbox }) {
  const { settings, database, leadWriter, outbox, log } = services;
  const withinBudget = createBodyBudget();

  return {
    limit: rateLimit(settings, countLimited(services)),

    /** Reads the request's body, which counts toward the budget of memory until `use` has finished. */
    withSubmission: <Reply>(c: Context<PublicEnv>, use: (submission: Submission) => Promise<Reply>) =>
      withinBudget(clientOf(c, settings.proxyHops).key, async (reserve) =>
        use(await readSubmission(c.env.incoming, isFormNavigation(c), reserve)),
      ),

    /** Resolves once the lead is on disk, or throws a `Problem`. `isTyped` means that no widget has read the values. */
    async take(c: Context<PublicEnv>, submission: Submission, isTyped: boolean) {
      const form = await formOf(database, submission);
      const partner = await admitSender(c, services, submission, form);
      const through = form && { form, isTyped, isEmbedded: checkedOrigin(c, services, true) !== null };
      const { lead, redirect, ignored } = checkSubmission(submission, partner, through);
      const { id, kind } = lead;
      lead.sentBy = await sentBy(c, partner);

      const outcome = await leadWriter.add(lead);
      if (outcome === 'conflict')
        throw new Problem(409, 'Another lead has this id. Edited values need a new id.');
      log.info({ id, kind }, `Lead ${outcome}`);
      if (outcome === 'stored') outbox.wake();
      return { lead, redirect, ignored, outcome };
    },
  };
}

export type Intake = ReturnType<typeof createIntake>;
