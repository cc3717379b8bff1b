import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_ROWS_A_DAY } from '../../site/server/features/funnel/count-keys';
import type { FunnelReport } from '../../site/server/features/funnel/funnel-schemas';
import { parseSettings } from '../../site/server/config/settings';
import { countOf } from '../../site/server/db/database';
import { openDatabase } from '../../site/server/db/open-database';
import { BROWSER } from '../../site/tests/support/funnel';
import { startAura } from '../../site/tests/support/server';
import { memoryResult, peakMemoryMb } from './peak-memory';
import { atMost, whole, type Result } from './result';
import { json, whilePosting } from './scale-comparison';

const VIEWS = Number(process.env.BENCH_VIEWS ?? 1_000_000);
const CONNECTIONS = 32;
const SHOWS_WITHIN_MS = 10_000;

/** Floods an empty server with views, each of a page that it has not seen, while leads are posted. */
export async function measureViews(newDatabase?: () => Promise<string>): Promise<Result[]> {
  const secrets = { AURA_ADMIN_TOKEN: 'a-token-for-the-benchmark', AURA_SECRET_KEY: 'benchmark' };
  const env = { ...secrets, DATABASE_URL: (await newDatabase?.()) ?? '', AURA_LOG_LEVEL: 'warn' };
  const aura = await startAura({ env: { ...env, AURA_RATE_LIMIT: '0' } });
  try {
    let sent = 0;
    async function keepViewing() {
      while (sent < VIEWS) {
        const view = {
          step: 'view',
          formType: `Form ${sent % 5000}`,
          page: `https://flood.example/${sent++}`,
        };
        // `fetch` would cost the sender more time than the server takes.
        const post = request(`${aura.url}/api/counts`, {
          method: 'POST',
          headers: { 'User-Agent': BROWSER },
        });
        const [response] = await once(post.end(JSON.stringify(view)), 'response');
        await once(response.resume(), 'end');
      }
    }
    const { ms, longestWait } = await whilePosting(aura, () =>
      Promise.all(Array.from({ length: CONNECTIONS }, keepViewing)),
    );
    await sleep(SHOWS_WITHIN_MS);
    const { days } = await json<FunnelReport>(aura, '/api/funnel/report');
    const lost = Math.abs(VIEWS - days.reduce((sum, { views }) => sum + views, 0));
    const database = await openDatabase(
      parseSettings({ ...env, AURA_DATA_DIR: aura.dataDir }),
      () => undefined,
    );
    const rows = await countOf(database.db.selectFrom('counts')).finally(() => database.close());

    return [
      atMost(`Views: miscounted, of ${whole(VIEWS)} in ${whole(ms / 1000)} s`, lost, 0, whole),
      atMost('Views: stored rows', rows, MAX_ROWS_A_DAY * days.length, whole),
      atMost('Views: longest wait of a lead, ms', longestWait, 1000, whole),
      memoryResult('Views: peak memory', [await peakMemoryMb(aura)], 300),
    ];
  } finally {
    await aura.stop();
  }
}
