import { setTimeout as sleep } from 'node:timers/promises';
import type { Destination } from '../../site/server/features/delivery/destination-schemas';
import type { LeadPage, Stats } from '../../site/server/features/leads/lead-schemas';
import { startWebhookReceiver } from '../../site/tests/fakes/webhook-receiver';
import type { Aura } from '../../site/tests/support/server';
import { median, whole } from './result';
import { call, json, type Comparison } from './scale-comparison';
import { addWebhook, nextArrivals } from './scale-receivers';

/** The small server takes about a second, so one slow sync would decide the ratio of a single round. */
const BACKLOG_ROUNDS = 3;
const POLL_MS = 20;
const DRAIN = { rounds: 5, leads: 1000, longestMs: 5000 };
/** The rate from the large backlog, as a share of the rate from the small one. */
const LOWEST_DRAIN_RATIO = 0.7;
/** Tighter than the other limits, because a removal that scans the backlog at each step has a ratio of only about 20. */
const HIGHEST_REMOVAL_RATIO = 15;

/** A webhook on one server, with a receiver of its own that answers at once. */
async function webhookOn(aura: Aura) {
  const receiver = await startWebhookReceiver();
  let path = '';
  let ownLeads = 0;
  let newestLead = '';

  async function noteEarlier() {
    ownLeads = (await json<Stats>(aura, '/api/stats?partner=-')).total;
    const { leads } = await json<LeadPage>(aura, '/api/leads?partner=-&limit=1');
    newestLead = `/api/leads/${leads[0]?.id}?include=deliveries`;
  }

  async function queueEarlier() {
    // The first leads fail, so the backlog is drained as it is after an outage.
    receiver.answer = () => ({ status: 503 });
    path = await addWebhook(aura, receiver, true);
    // The newest lead is queued last. To ask for the backlog would count it each time, which takes quadratic time.
    while (!(await json<LeadPage['leads'][number]>(aura, newestLead)).deliveries?.length)
      await sleep(POLL_MS);
  }

  async function pauseWithFullBacklog() {
    const { backlog } = await json<Destination>(aura, `${path}/pause`, 'POST');
    if (backlog < ownLeads) throw new Error(`Only ${backlog} of ${ownLeads} earlier leads were queued.`);
  }

  /** Lets a part of the backlog through, and returns the deliveries a second. */
  async function drainRate() {
    receiver.answer = () => 'ok';
    await call(aura, `${path}/resume`, 'POST');
    const { perSecond } = await nextArrivals(receiver, DRAIN.leads, DRAIN.longestMs);
    await call(aura, `${path}/pause`, 'POST');
    return perSecond;
  }

  return {
    noteEarlier,
    queueEarlier,
    pauseWithFullBacklog,
    drainRate,
    remove: () => call(aura, path, 'DELETE'),
    close: receiver.close,
  };
}

/** Queues, drains and removes a webhook's backlog on each server. */
export async function measureOutbox(servers: Aura[], { timeOnEach, recordRounds, results }: Comparison) {
  const webhooks = await Promise.all(servers.map(webhookOn));
  const webhookOf = (aura: Aura) => webhooks[servers.indexOf(aura)];
  try {
    const queueing = [];
    const removals = [];
    const rates = servers.map((): number[] => []);
    for (let round = 0; round < BACKLOG_ROUNDS; round++) {
      for (const webhook of webhooks) await webhook.noteEarlier();
      queueing.push(await timeOnEach(async (aura) => webhookOf(aura)?.queueEarlier()));
      for (const webhook of webhooks) await webhook.pauseWithFullBacklog();
      if (round === 0)
        for (let turn = 0; turn < DRAIN.rounds; turn++)
          for (const [at, webhook] of webhooks.entries()) rates[at]?.push(await webhook.drainRate());
      removals.push(await timeOnEach(async (aura) => webhookOf(aura)?.remove()));
    }

    recordRounds('Queue earlier leads', queueing);
    const [small = NaN, large = NaN] = rates.map(median);
    results.push({
      what: 'Deliveries a second from that backlog',
      measured: `${whole(small)} / ${whole(large)} (${(large / small).toFixed(2)})`,
      target: `ratio at least ${LOWEST_DRAIN_RATIO}`,
      met: large / small >= LOWEST_DRAIN_RATIO,
    });
    recordRounds('Remove that destination', removals, HIGHEST_REMOVAL_RATIO);
  } finally {
    await Promise.all(webhooks.map(({ close }) => close()));
  }
}
