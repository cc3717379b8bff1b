import { useId, useState } from 'react';
import { api, parseResponse, queries, useApi, useChange } from '../api';
import { Failure, Outcome } from '../components/callout';
import { onSubmit } from '../components/form-data';
import { LoadState } from '../components/load-state';
import { useSession } from '../session';
import { count } from '../wording';

const EXAMPLE = 'sales@junk.example\n@junk.example\nguest post';

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function Preview({ matches, answered }: { matches: number; answered: number }) {
  if (matches === 0) return 'This would have held none of your leads.';
  return (
    <>
      {`This would have held ${count(matches, 'lead')}. `}
      {answered > 0 ? (
        <strong>{`You answered ${answered.toLocaleString('en')} of them.`}</strong>
      ) : (
        'You answered none of them.'
      )}
    </>
  );
}

function BlocklistForm({ saved }: { saved: string[] }) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? saved.join('\n');
  const save = useChange(async (entries: string[]) => {
    queries.setQueryData(['blocklist'], await parseResponse(api.blocklist.$put({ json: { entries } })));
    // What was typed while it was being saved stays.
    setTyped((now) => (now === typed ? undefined : now));
  });
  const preview = useChange((entries: string[]) =>
    parseResponse(api.blocklist.preview.$post({ json: { entries } })),
  );
  const isBusy = preview.isPending || save.isPending;
  const isRisky = Boolean(preview.data?.answered) && !save.isSuccess;

  function check(onSuccess?: (counts: { answered: number }) => void) {
    save.reset();
    preview.mutate(linesOf(text), { onSuccess });
  }

  /** A list that would have held an answered lead is saved only once its preview has been seen. */
  function submit() {
    if (isRisky) save.mutate(linesOf(text));
    else check(({ answered }) => answered === 0 && save.mutate(linesOf(text)));
  }

  return (
    <form className="card stack" onSubmit={onSubmit(() => isBusy || submit())}>
      <div className="text-field">
        <label htmlFor={id}>Addresses, domains and phrases</label>
        <textarea
          id={id}
          aria-describedby={`${id}-note`}
          rows={7}
          autoCapitalize="none"
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text}
          onChange={({ target }) => {
            setTyped(target.value);
            preview.reset();
            save.reset();
          }}
        />
        <p id={`${id}-note`} className="fine">
          One on each line, up to 1,000. Start a domain with @, which covers its subdomains too. Anything else
          is a phrase, and matches whole words in what the visitor typed.
        </p>
      </div>
      {preview.data && (
        <Outcome tone={save.isSuccess ? 'good' : isRisky ? 'waiting' : 'plain'}>
          <p>
            {save.isSuccess && <strong>Saved. </strong>}
            {isRisky && 'Not saved yet. '}
            <Preview {...preview.data} />
          </p>
        </Outcome>
      )}
      <Failure error={preview.error ?? save.error} />
      <div className="actions">
        <button type="submit" className="button" aria-disabled={isBusy}>
          {isRisky ? 'Save anyway' : 'Save'}
        </button>
        <button
          type="button"
          className="button outline"
          aria-disabled={isBusy}
          onClick={() => isBusy || check()}
        >
          Preview
        </button>
      </div>
    </form>
  );
}

export function BlocklistView() {
  const query = useApi(['blocklist'], () => parseResponse(api.blocklist.$get()), 60_000);
  const isOperator = useSession().role === 'operator';
  return (
    <>
      <div>
        <h1>Blocklist</h1>
        <p className="lede">
          A new lead that matches is held for review, and its sender is not told.
          {isOperator && ' Each partner has a list of their own.'}
        </p>
      </div>
      {query.data ? (
        <BlocklistForm saved={query.data.entries} />
      ) : (
        <LoadState query={query} what="The blocklist" />
      )}
    </>
  );
}
