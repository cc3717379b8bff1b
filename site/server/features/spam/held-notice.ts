/** The filter can be wrong, so the operator gets a mail about newly held leads, at most once a day. */
import { sql } from 'kysely';
import { brand } from '../../../brand';
import { DAY, MINUTE } from '../../config/time';
import { transact, type Database } from '../../db/database';
import type { Mailer } from '../../destinations/mail/mailer';
import type { ServerContext } from '../../http/context';
import { isHeld } from '../leads/lead-filter';
import { MARKED } from './mark-store';

const LOOK_EVERY = 10 * MINUTE;

export function createHeldNotice(
  { db }: Database,
  mailer: Mailer,
  { settings, log, publicUrl }: ServerContext,
) {
  const shutdown = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;

  /** Takes the day's notice before it is sent, so that two servers send one. */
  const claim = () =>
    transact(db, async (trx) => {
      const last = await trx.selectFrom('held_notice').selectAll().executeTakeFirst();
      if (Number(last?.due_at) > Date.now()) return undefined;
      const since = Number(last?.told_until ?? 0);
      const { count, newest } = await trx
        .selectFrom('leads')
        .select([sql`count(*)`.as('count'), sql`max(arrival)`.as('newest')])
        .where(isHeld(true))
        .where('arrival', '>', since)
        // Someone has seen these already.
        .where('held_for', '!=', MARKED)
        .executeTakeFirstOrThrow();
      if (newest === null) return undefined;
      const values = { due_at: Math.ceil(Date.now() + DAY * settings.timeScale), told_until: Number(newest) };
      await trx
        .insertInto('held_notice')
        .values({ id: 1, ...values })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
        .execute();
      return { count: Number(count), since, newest };
    });

  async function notify() {
    const claimed = await claim();
    if (!claimed) return;
    const { count, since, newest } = claimed;
    const news = count === 1 ? '1 new lead is' : `${count.toLocaleString('en')} new leads are`;
    try {
      await mailer.send({
        key: `held ${newest}`,
        to: [mailer.operatorAddress],
        subject: `${brand.product}: ${news} held as likely spam`,
        text: [
          `${news} held as likely spam. A held lead goes to no destination.`,
          'The inbox says why each was held. If one is from a real person, choose Not spam.',
          `${publicUrl}/inbox?held=true`,
        ].join('\n\n'),
        signal: shutdown.signal,
      });
    } catch (error) {
      await transact(db, (trx) =>
        trx.updateTable('held_notice').set({ due_at: 0, told_until: since }).execute(),
      );
      throw error;
    }
  }

  function look() {
    running ??= notify()
      .catch((error: unknown) => log.error({ error }, 'The notice of held leads was not sent'))
      .finally(() => (running = undefined));
  }

  return {
    start() {
      if (settings.smtpUrl) timer = setInterval(look, LOOK_EVERY * settings.timeScale);
    },
    stop() {
      clearInterval(timer);
      shutdown.abort();
      return running;
    },
  };
}
