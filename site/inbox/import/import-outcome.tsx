import type { ImportResult } from '../../server/features/import/import-schemas';
import { Callout, Outcome } from '../components/callout';
import { count, moment, senderOf } from '../wording';

export const restOf = ({ skipped, problemCount }: ImportResult) =>
  (skipped > 0 ? ` ${count(skipped, 'is', 'are')} here already.` : '') +
  (problemCount > 0 ? ` ${count(problemCount, 'row has', 'rows have')} a problem.` : '');

export function FirstLeads({ sample }: ImportResult) {
  if (sample.length === 0) return null;
  return (
    <section>
      <h2>The first leads</h2>
      <ul className="card rows">
        {sample.map((lead) => (
          <li key={lead.id}>
            <div>
              <strong>
                <bdi>{senderOf(lead)}</bdi>
              </strong>
              <p className="fine">
                <bdi>{[lead.email, lead.company, lead.phone].filter(Boolean).join(' · ')}</bdi>
              </p>
              {lead.message && <p className="fine excerpt">{lead.message}</p>}
            </div>
            <time className="fine" dateTime={lead.timestamp}>
              {moment(lead.timestamp)}
            </time>
          </li>
        ))}
      </ul>
      <p className="fine">Times are shown in your own zone.</p>
    </section>
  );
}

export function Problems({ problems, problemCount }: ImportResult) {
  if (problemCount === 0) return null;
  return (
    <section>
      <h2>Rows to correct</h2>
      {/* It scrolls, so the keyboard must reach it. */}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex */}
      <ul className="card rows import-problems" tabIndex={0} aria-label="Rows to correct">
        {problems.map(({ sheet, row, detail }) => (
          <li key={`${sheet} ${row}`}>
            <div>
              <strong>
                {sheet && <bdi>{`${sheet}, `}</bdi>}
                {`Row ${row}. `}
              </strong>
              {detail}
            </div>
          </li>
        ))}
      </ul>
      <p className="fine">
        {problemCount > problems.length && `These are the first ${count(problems.length, 'row')}. `}
        You can correct them later, and import the file again. No lead is added twice.
      </p>
    </section>
  );
}

export function ImportOutcome(result: ImportResult) {
  const { added, warning } = result;
  return (
    <>
      <Outcome tone="good">
        <p>
          <strong>{`${count(added, 'lead was', 'leads were')} added.`}</strong>
          {restOf(result)}
        </p>
        <a className="button outline small" href="/inbox?status=closed">
          See closed leads
        </a>
      </Outcome>
      {warning && <Callout tone="bad">{warning}</Callout>}
      <Problems {...result} />
    </>
  );
}
