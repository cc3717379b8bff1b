import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSlack } from '../../site/tests/fakes/slack';
import { startTeams } from '../../site/tests/fakes/teams';
import { startWebhookReceiver } from '../../site/tests/fakes/webhook-receiver';
import { postFlood, postLead, REAL_LEAD } from '../../site/tests/support/flood';
import { startAura } from '../../site/tests/support/server';
import { atMost, ms, type Result } from './result';
import { call, json, timed, whilePosting } from './scale-comparison';
import { serveLeads } from './scale-leads';

const CLEANED_UP = 20_000;
const JUNK = 2000;
const GIVE_UP_MS = 120_000;

export async function cleanUp(): Promise<Result[]> {
  const folder = await mkdtemp(join(tmpdir(), 'aura-clean-up-'));
  const [aura, receiver] = [await serveLeads(CLEANED_UP, folder), await startWebhookReceiver()];
  try {
    const to = new Date(Date.now() + 1).toISOString();
    const webhook = { type: 'webhook', url: receiver.url, includeEarlier: true, allPartners: true };
    const { id } = await json<{ id: string }>(aura, '/api/destinations', 'POST', webhook);
    await call(aura, `/api/destinations/${id}/pause`, 'POST');
    await sleep(2000);

    const results: Result[] = [];
    for (const [what, route] of [
      ['Mark', 'spam?'],
      ['Release', 'release?held=true&'],
      ['Erase', 'erase?'],
    ]) {
      const run = await whilePosting(aura, async () => {
        const { updated } = await json<{ updated: number }>(aura, `/api/leads/${route}to=${to}`, 'POST', {
          all: true,
        });
        if (updated !== CLEANED_UP) throw new Error(`${route} changed ${updated} leads.`);
      });
      results.push(
        { what: `${what} 20,000 leads`, measured: ms(run.ms) },
        atMost('Longest wait of a new lead meanwhile', run.longestWait, 1000, ms),
      );
    }
    return results;
  } finally {
    await Promise.all([aura.stop(), receiver.close()]);
    await rm(folder, { recursive: true, force: true });
  }
}

async function afterFlood(filter: string, junkIs: string) {
  const aura = await startAura({ env: { AURA_SPAM_FILTER: filter, AURA_ALLOW_PRIVATE_DESTINATIONS: '1' } });
  const channels = Object.entries({ Slack: await startSlack(), Teams: await startTeams() });
  try {
    for (const [name, { url }] of channels)
      await call(aura, '/api/destinations', 'POST', { type: name.toLowerCase(), url });
    await postFlood(aura.url, JUNK);
    await postLead(aura.url, REAL_LEAD, 'browser');
    const giveUpAt = Date.now() + GIVE_UP_MS;
    return await Promise.all(
      channels.map(async ([name, { state }]) => {
        const time = await timed(async () => {
          while (Date.now() < giveUpAt && !state.messages.some(({ text }) => text.includes(REAL_LEAD.email)))
            await sleep(20);
        });
        return atMost(`A real lead reaches ${name}, after 2,000 that are ${junkIs}`, time, 60_000, ms);
      }),
    );
  } finally {
    await Promise.all([aura.stop(), ...channels.map(([, channel]) => channel.close())]);
  }
}

export const flood = async () => [...(await afterFlood('1', 'held')), ...(await afterFlood('0', 'not held'))];
