/** A hosted form that the browser posts itself. What a script would add to the lead travels in the form's `action`. */
import { createHash, randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { CAMPAIGN_KEYS } from '../../../../widgets/shared/lead/campaign';
import type { Submission } from '../intake/submission';
import type { HostedForm } from './hosted-form';

/** Longer than this, a referrer could push the address past what a proxy takes. */
const MAX_REFERRER_LENGTH = 300;

const pick = (c: Context, keys: readonly string[]) =>
  keys.flatMap((key) => {
    const value = c.req.query(key);
    return value ? [[key, value] as [string, string]] : [];
  });

/** The `action` of a new visit to the page. `visit` tells a second press from a second visitor. */
export function actionFor(c: Context, { path, version }: HostedForm) {
  const query = new URLSearchParams(pick(c, CAMPAIGN_KEYS));
  const referrer = c.req.header('Referer')?.replace(/[?#].*/, '');
  if (referrer && referrer.length <= MAX_REFERRER_LENGTH) query.set('referrer', referrer);
  query.set('formVersion', String(version));
  query.set('visit', randomUUID());
  return `${path}?${query}`;
}

/** The `action` for another try of the same visit, with the version that is then shown. */
export function actionWith(c: Context, { path, version }: HostedForm) {
  return `${path}?${new URLSearchParams({ ...c.req.query(), formVersion: String(version) })}`;
}

/** The same values from the same visit get the same id, so a reload or a double press makes no second lead. */
function leadIdOf(visit: string, { values, resume }: Submission) {
  return createHash('sha256')
    .update(JSON.stringify([visit, ...values]))
    .update(resume?.content ?? '')
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export function completeSubmission(c: Context, submission: Submission, form: HostedForm): Submission {
  const page = form.publicUrl + form.path;
  const added = Object.entries({
    id: leadIdOf(form.id + (c.req.query('visit') ?? randomUUID()), submission),
    formId: form.id,
    formVersion: c.req.query('formVersion'),
    locale: form.language.tag,
    page,
    landingPage: page,
  });
  const context = pick(c, [...CAMPAIGN_KEYS, 'referrer']);
  return { ...submission, values: new Map([...submission.values, ...context, ...added]) };
}
