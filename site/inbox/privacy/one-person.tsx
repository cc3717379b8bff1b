import { useRef } from 'react';
import type { SubjectSummary } from '../../server/features/privacy/erasure-routes';
import { api, parseResponse, useChange } from '../api';
import { Failure, Outcome } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { onSubmit, textIn } from '../components/form-data';
import { TextField } from '../components/text-field';
import { count } from '../wording';

const describe = ({ leads, resumes, waiting }: SubjectSummary) =>
  new Intl.ListFormat('en-GB').format([
    count(leads, 'lead'),
    ...(resumes ? [count(resumes, 'resume')] : []),
    ...(waiting ? [count(waiting, 'waiting delivery', 'waiting deliveries')] : []),
  ]);

/** Uses POST, so that the address stays out of any proxy's log. */
async function download(email: string) {
  const href = URL.createObjectURL(await (await api.subject.export.$post({ json: { email } })).blob());
  Object.assign(document.createElement('a'), { href, download: 'personal-data.zip' }).click();
}

export function OnePerson() {
  const form = useRef<HTMLFormElement>(null);
  const erase = useChange((email: string) => parseResponse(api.subject.erase.$post({ json: { email } })), {
    erases: true,
  });
  const find = useChange((email: string) => parseResponse(api.subject.find.$post({ json: { email } })));
  const exporting = useChange(download);
  const email = find.variables ?? '';
  const fieldError = find.error?.errors.email;

  /**
   * Clears the result when the address changes, so that Erase cannot act on an address that is no longer shown.
   */
  function startOver() {
    for (const change of [find, erase, exporting]) change.reset();
  }

  return (
    <section className="card stack">
      <h2>One person's data</h2>
      <form
        ref={form}
        className="field-row"
        onSubmit={onSubmit((data) => {
          startOver();
          find.mutate(textIn(data, 'email'));
        })}
      >
        <TextField
          name="email"
          label="Their email address"
          error={fieldError}
          onChange={startOver}
          inputMode="email"
          autoComplete="off"
          required
        />
        <button type="submit" className="button">
          Find
        </button>
      </form>
      {erase.data && (
        <Outcome tone="good">{`Erased ${describe(erase.data)}. Copies in sheets, mail and backups remain.`}</Outcome>
      )}
      {find.data && !erase.data && (
        <>
          <Outcome tone="plain">
            {find.data.leads ? `Found ${describe(find.data)} for ${email}.` : `Nothing is kept for ${email}.`}
          </Outcome>
          {find.data.attempts && (
            <>
              <p>
                That includes what they sent first and then corrected, which is erased too, but not exported:
              </p>
              <ul>
                {find.data.attempts.map((attempt) => (
                  <li key={attempt.id}>
                    <a href={`/inbox?lead=${attempt.id}`}>{attempt.email}</a> <bdi>{attempt.name}</bdi>
                  </li>
                ))}
              </ul>
            </>
          )}
          {find.data.leads > 0 && (
            <div className="actions">
              <button type="button" className="button outline small" onClick={() => exporting.mutate(email)}>
                Export all
              </button>
              <ConfirmButton
                warning={`This erases all that is kept for ${email}, and cannot be undone.`}
                onConfirm={() => erase.mutate(email, { onSuccess: () => form.current?.reset() })}
              >
                Erase all
              </ConfirmButton>
            </div>
          )}
        </>
      )}
      <Failure error={fieldError ? null : (find.error ?? erase.error ?? exporting.error)} />
    </section>
  );
}
