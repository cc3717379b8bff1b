import { Hono } from 'hono';
import { z } from 'zod';
import { parseQuery } from '../http/read-input';
import { leadStats } from '../lead-stats';
import type { AppEnv, Services } from '../services';

function wholeNumber(min: number, max: number) {
  const rule = `Use a whole number from ${min} to ${max}.`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule);
}

const statsQuery = z.object({
  days: wholeNumber(1, 366).default(30),
  utcOffset: wholeNumber(-840, 840).default(0),
});

export function statsRoute({ store }: Services) {
  return new Hono<AppEnv>().get('/api/stats', async (c) =>
    c.json(await leadStats(store.leads, parseQuery(c, statsQuery))),
  );
}
