import type { Context } from 'hono';
import { PARTNER_ID } from '../../../../widgets/shared/lead/partner-id';
import type { Database } from '../../db/database';
import type { ServerContext } from '../../http/context';
import { Problem } from '../../http/problem';
import type { Limit } from '../../http/rate-limit';
import type { PublicForm } from '../forms/public-form';
import { partnerStore } from '../partners/partner-store';
import { adviceOn, checkedOrigin, reasonToRefuse } from './admission';
import type { RefusalCounter } from './refusal-store';
import type { Submission } from './submission';

const MAX_PARTNER_LENGTH = 64;
const MAX_ORIGIN_LENGTH = 300;
/** Matches a partner's token. One that was pasted in place of the id must not be stored or shown. */
const TOKEN = /^(aura_)[\w-]{43}$/;

/** What a sender claims is shown in the inbox, so it is cut short and made printable. */
const printable = (text: string, limit: number): string =>
  text.length > limit ? `${printable(text.slice(0, limit), limit)}…` : text.replace(/\p{C}/gu, '\ufffd');

export type AdmissionServices = ServerContext & { database: Database; refusalCounter: RefusalCounter };

/** Counts a lead that is over a limit. Its body is not read, so its partner is not known. */
export const countLimited =
  ({ refusalCounter }: AdmissionServices) =>
  (c: Context, limit: Limit) =>
    refusalCounter.addLimited(limit, printable(c.req.header('Origin') ?? '', MAX_ORIGIN_LENGTH));

/** Resolves with the lead's partner id. If the sender is not allowed, it counts the refusal and throws. */
export async function admitSender(
  c: Context,
  services: AdmissionServices,
  { values }: Submission,
  form?: PublicForm,
) {
  const { database, refusalCounter, log } = services;
  const given = (form ? form.partner : values.get('partner')) ?? '';
  if (typeof given !== 'string') throw Problem.invalid({ partner: 'Send this field once, as text.' });
  const id = given.trim();
  const known = PARTNER_ID.test(id) ? await partnerStore(database).get(id) : undefined;
  const origin = c.req.header('Origin') || null;

  const reason = reasonToRefuse(c, services, {
    partner: id || null,
    origin: checkedOrigin(c, services, Boolean(form)),
    known,
  });
  if (!reason) return known?.id ?? null;

  const sender = {
    partner: known?.id ?? (printable(id.replace(TOKEN, '$1…'), MAX_PARTNER_LENGTH) || null),
    origin: origin && printable(origin, MAX_ORIGIN_LENGTH),
  };
  await refusalCounter
    .add({ ...sender, reason, isKnownPartner: Boolean(known) })
    .catch((error: unknown) => log.error({ error }, 'A refusal was not counted'));
  const advice = adviceOn(reason, sender);
  throw reason === 'unknown-partner'
    ? new Problem(422, advice, { errors: { partner: advice } })
    : new Problem(403, advice);
}
