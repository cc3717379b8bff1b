import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, expect } from 'vitest';
import { useBrowser } from './browser';
import { postLead } from './flood';
import { newVisitor } from './forms';
import { postJson, startAura } from './server';
import { axeViolations, scrollsSideways, signIn } from './site';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };
const DAY = 86_400_000;

/** Starts a server and a browser for a file of tests of the inbox. */
export async function useInboxes() {
  const aura = await startAura();
  const database = new Database(join(aura.dataDir, 'aura.db'), { timeout: 10_000 });
  const newPage = useBrowser();
  afterAll(() => (database.close(), aura.stop()));
  let partners = 0;

  /** Each test works in the inbox of a partner of its own, so that they can share the server. */
  async function newInbox() {
    const partner = `partner-${++partners}`;
    const firm = `Firm ${partners}`;
    const { token } = await (await postJson(aura, '/api/partners', { id: partner, name: firm })).json();
    async function add(name, { daysOld = 0, ...fields } = {}) {
      const lead = { ...newVisitor(), kind: 'contact', name, partner, ...fields };
      const id = await postLead(aura.url, lead, 'browser');
      const time = Date.now() - daysOld * DAY;
      database
        .prepare('update leads set arrival = ?, received_at = ? where id = ?')
        .run(time * 1000, new Date(time).toISOString(), id);
      return id;
    }
    const open = async (query = '', options = {}) =>
      signIn(await newPage({ reducedMotion: 'reduce', ...options }), aura, token, query);
    return { partner, firm, token, add, open };
  }

  const stored = async (id) => (await aura.api(`/api/leads/${id}`)).json();
  return { aura, database, newPage, newInbox, stored };
}

export const follow = (scope, name) => scope.getByRole('link', { name }).click();
export const expectListed = (page, names) =>
  expect.poll(() => page.locator('tbody').getByRole('link').allTextContents()).toEqual(names);
export const expectAccessibleAndFitting = async (page) =>
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);
export const isOnScreen = (target) =>
  target.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
