/**
 * Today's build against what the releases stored and answered, as released-record.ts recorded it. Additions pass.
 * A failure means that an upgrade would break someone's program or data: mend the code, and never the recording.
 */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { describeOnPostgres } from '../support/engines';
import { scratchFolder } from '../support/scratch-folder';
import { runAura } from '../support/server';
import {
  readAnswers,
  RELEASES,
  withoutAdditions,
  withoutIdsAndTimes,
  type Answers,
} from './released-answers';
import { readData, type Credentials } from './released-data';
import { publicNames } from './released-names';
import { askEveryRoute } from './released-routes';

function rename(object, from: string, to: string) {
  object[to] = object[from];
  Reflect.deleteProperty(object, from);
}

/**
 * The deliberate breaks, each with its upgrade step in CHANGELOG.md. An entry is a pattern for the questions that
 * it concerns, and a function that edits the recorded answer into today's:
 *
 *   [/^operator: POST \/api\/keys$/, (answer) => (answer.status = 200)],
 */
const BREAKS: [RegExp, (answer) => unknown][] = [
  // The notes on a partner's leads, 8 and 9, are the partner's.
  [
    /^operator.*: GET \/api\/leads(\?|\.|$)/,
    ({ body }) => {
      for (const lead of body?.leads ?? [])
        if (lead.partner && lead.note) rename(lead, 'note', 'partnerNote');
      const noted = body?.rows?.filter((row) => row.Partner && row.Note) ?? [];
      for (const row of noted) rename(row, 'Note', 'Partner Note');
      if (noted.length > 0) body.columns.push('Partner Note');
    },
  ],
];

function expectAsRecorded(today: Answers, recorded: Answers) {
  for (const [question, answer] of Object.entries(recorded)) {
    for (const [pattern, edit] of BREAKS) if (pattern.test(question)) edit(answer);
    expect.soft(withoutAdditions(today[question], answer), question).toEqual(answer);
  }
}

it('the routes answer as the docs of the last release promise', async () => {
  expectAsRecorded(await askEveryRoute(), readAnswers(join(RELEASES, 'routes.jsonl')));
});

it('the released elements, exports, commands, settings and paths are all still there', async () => {
  const today = await publicNames(join(import.meta.dirname, '../../..'));
  expectAsRecorded(today, readAnswers(join(RELEASES, 'names.jsonl')));
});

describe.each(readdirSync(RELEASES).filter((name) => /^\d/.test(name)))('release %s', (version) => {
  const at = (name: string) => join(RELEASES, version, name);
  const stored = () => readAnswers(at('stored.jsonl'));
  const read = (engine: string, env: Record<string, string>) =>
    readData({ env }, readAnswers(at(`${engine}-credentials.jsonl`)) as Credentials);

  it('has a data folder that opens whole', async () => {
    const folder = await scratchFolder();
    cpSync(at('data'), folder, { recursive: true });
    expectAsRecorded(await read('sqlite', { AURA_DATA_DIR: folder }), stored());
  });

  it('has a backup that is restored whole', async () => {
    const folder = await scratchFolder({
      'backup.db': readFileSync(at('backup.db')),
      'data/secret-key': readFileSync(at('data/secret-key')),
      'data/admin-token': readFileSync(at('data/admin-token')),
    });
    expect(await runAura(['restore', 'backup.db'], {}, folder)).toMatchObject({ code: 0 });
    // A backup has no sessions.
    const recorded = Object.entries(stored()).filter(([question]) => !question.includes('cookie:'));
    const today = await read('sqlite', { AURA_DATA_DIR: join(folder, 'data') });
    expectAsRecorded(today, Object.fromEntries(recorded));
  });

  describeOnPostgres('its data', (newDatabase) => {
    it('opens whole', async () => {
      const env = await newDatabase();
      const client = new pg.Client(env.DATABASE_URL);
      await client.connect();
      const dump = readFileSync(at('postgres.sql'), 'utf8');
      await client.query(dump).finally(() => client.end());
      // It was filled like the data folder, at another time.
      const today = await read('postgres', env);
      expectAsRecorded(withoutIdsAndTimes(today), withoutIdsAndTimes(stored()));
      for (const { timestamp } of today['operator: GET /api/leads?include=deliveries'].body.leads)
        expect(dump).toContain(`'${timestamp}'`);
    });
  });
});

describe('the comparison with a release', () => {
  it.each([
    [{ lead: { id: 1 } }, { lead: { id: 1, status: 'new' } }],
    [{ names: ['a', 'c'] }, { names: ['a', 'b', 'c'] }],
    [{ columns: ['A', 'B'] }, { columns: ['A', 'B', 'C'] }],
  ])('lets %j grow into %j', (released, today) => {
    expect(withoutAdditions(today, released)).toEqual(released);
  });

  it.each([
    [{ next: null }, {}],
    [{ leads: [] }, { leads: [{ id: 1 }] }],
    [{ names: ['a', 'c'] }, { names: ['a', 'b'] }],
    [{ columns: ['A', 'B'] }, { columns: ['A', 'C', 'B'] }],
  ])('does not let %j turn into %j', (released, today) => {
    expect(withoutAdditions(today, released)).not.toEqual(released);
  });
});
