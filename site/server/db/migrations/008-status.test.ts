import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { deliveringServer } from '../../../tests/support/delivering-server';
import { describeOnBothEngines } from '../../../tests/support/engines';
import { parseSettings } from '../../config/settings';
import { openDatabase } from '../open-database';
import { up } from './008-status';
import { up as markBeforeStatus } from './013-before-status';

describeOnBothEngines('leads that were stored with no status', (newDatabase) => {
  it('are new, and can be searched, filtered, counted and closed', async () => {
    const env = await newDatabase();
    const { db, close } = await openDatabase(parseSettings(env));
    for (const index of ['leads_by_status', 'leads_before_status', 'leads_for_stats'])
      await db.schema.dropIndex(index).ifExists().execute();
    for (const column of ['status', 'note', 'campaign', 'sources', 'before_status'])
      await sql`alter table leads drop column ${sql.ref(column)}`.execute(db);
    // There are more leads than one step takes, and all have the same time.
    const rows = Array.from({ length: 600 }, () => ({
      id: randomUUID(),
      arrival: Date.UTC(2025, 0) * 1000,
      received_at: '2025-01-01T00:00:00.000Z',
      kind: 'contact',
      form_type: 'Contact',
      fingerprint: '',
      search_text: 'JOSÉ MÜLLER',
      fields: '{"name":"José Müller"}',
      context: '{"utm_campaign":"spring","page":"https://vendor.example/a?b"}',
    }));
    await db.insertInto('leads').values(rows).execute();
    await db.transaction().execute(up);
    await db.transaction().execute(markBeforeStatus).finally(close);

    const server = await deliveringServer(env);
    expect(
      await server.json('/api/stats?q=muller+jose&campaign=spring&status=new&from=2025-01-01'),
    ).toMatchObject({
      total: 600,
      pages: [{ name: 'https://vendor.example/a', count: 600 }],
    });
    const { before } = await server.json('/api/leads/old');
    expect(await server.json('/api/leads/close', 'POST', { before })).toEqual({ updated: 600 });
  });
});
