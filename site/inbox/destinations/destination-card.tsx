import { useState } from 'react';
import type { Destination } from '../../server/features/delivery/destination-schemas';
import type { TypeGuide } from '../../server/features/delivery/destination-type-routes';
import { api, parseResponse, queries, useChange } from '../api';
import { Callout, Failure } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { Facts } from '../components/facts';
import { Status, type Tone } from '../components/status';
import { usePartnerNames } from '../partners/partner-list';
import { count, KIND_NAMES, moment, readableAddress } from '../wording';
import { connectExcel } from './add-destination';
import { howFarBehind, isFailing } from './destination-queries';
import { EditDestination } from './edit-destination';
import { TestOutcome } from './test-outcome';

const HEALTH: Record<Destination['health'], [Tone, string]> = {
  healthy: ['good', 'Healthy'],
  untested: ['plain', 'Not tried yet'],
  behind: ['waiting', 'Behind'],
  failing: ['bad', 'Failing'],
  broken: ['bad', 'Stopped'],
  paused: ['waiting', 'Paused'],
};

function removalWarning(waiting: number) {
  const unsent = waiting > 0 ? `, nor the ${count(waiting, 'that waits', 'that wait')}` : '';
  return `It will get no more leads${unsent}. All of them stay in the inbox.`;
}

/** The form that had the focus has closed, and the new card may be off the screen. */
const takeFocus = (card: HTMLElement | null) => card?.focus();

interface DestinationCardProps {
  destination: Destination;
  /** A built-in destination has none. */
  guide?: TypeGuide;
  /** It has just been added on this page. */
  isNew: boolean;
}

export function DestinationCard({ destination, guide, isNew }: DestinationCardProps) {
  const { id, name, target, link, kinds, builtIn, health, backlog, failed, lastError } = destination;
  const partner = usePartnerNames()(destination.partner);
  const routes = api.destinations[':id'];
  const param = { id };
  const [editing, setEditing] = useState(false);
  const test = useChange(async () => {
    const result = await parseResponse(routes.test.$post({ param }));
    // The result is shown only beside the health that it has led to.
    await queries.refetchQueries({ queryKey: ['destinations'] });
    return result;
  });
  const act = useChange((action: () => Promise<unknown>) => (test.reset(), action()));
  const command = (label: string, action: () => Promise<unknown>) => (
    <button type="button" className="button outline small" onClick={() => act.mutate(action)}>
      {label}
    </button>
  );
  const post = (action: 'retry' | 'pause' | 'resume') => () => routes[action].$post({ param });
  const [tone, word] = HEALTH[health];
  const failing = isFailing(destination);
  const isSignIn = guide?.settings.length === 0;

  return (
    <section
      ref={isNew ? takeFocus : undefined}
      tabIndex={isNew ? -1 : undefined}
      className="card stack"
      aria-label={partner ? `${name}, for ${partner}` : name}
    >
      <div className="card-top">
        <h2 dir="auto">{name}</h2>
        <Status tone={tone}>{word}</Status>
        <p className="fine">
          {guide && !guide.title.startsWith(name) && `${guide.title}: `}
          {link ? (
            <a href={link} target="_blank" rel="noreferrer">
              {readableAddress(target)}
            </a>
          ) : (
            readableAddress(target)
          )}
        </p>
      </div>
      {failing && lastError && (
        <Callout tone="bad">
          <p>
            <strong>{lastError.message}</strong> {lastError.advice}
          </p>
        </Callout>
      )}
      {health === 'behind' && <Callout tone="waiting">{`It is ${howFarBehind(destination)}`}</Callout>}
      <Facts
        items={[
          ['Last success', destination.lastSuccessAt ? moment(destination.lastSuccessAt) : 'Never'],
          ['Backlog', count(backlog, 'lead') + (failed ? `, and ${failed} refused` : '')],
          ['For partner', partner],
          ['Whose leads', destination.allPartners && "Our own and every partner's"],
          ['Takes', !builtIn && (kinds?.map((kind) => KIND_NAMES[kind]).join(', ') ?? 'Everything')],
          ['Next try', destination.nextAttemptAt && moment(destination.nextAttemptAt)],
          ['Last error', lastError && `${moment(lastError.at)}${failing ? '' : `: ${lastError.message}`}`],
        ]}
      />
      <div className="actions">
        {isSignIn && failing && command('Connect again', () => connectExcel({ destinationId: id }))}
        <button
          type="button"
          className="button outline small"
          aria-disabled={test.isPending}
          onClick={() => test.isPending || test.mutate()}
        >
          {test.isPending ? 'Testing...' : 'Send test'}
        </button>
        {command('Retry', post('retry'))}
        {health === 'paused' || health === 'broken'
          ? command('Resume', post('resume'))
          : command('Pause', post('pause'))}
        {guide && (
          <button
            type="button"
            className="button outline small"
            onClick={() => (test.reset(), setEditing(true))}
          >
            Edit
          </button>
        )}
        {!builtIn && (
          <ConfirmButton
            warning={removalWarning(backlog + failed)}
            onConfirm={() => act.mutate(() => routes.$delete({ param }))}
          >
            Remove
          </ConfirmButton>
        )}
      </div>
      {isNew && health === 'untested' && backlog === 0 && !test.data && (
        <Callout tone="good">Added. Press Send test to see that it works.</Callout>
      )}
      {test.data && <TestOutcome result={test.data} destination={destination} />}
      <Failure error={act.error ?? test.error} />
      {editing && guide && <EditDestination {...{ destination, guide }} onClose={() => setEditing(false)} />}
    </section>
  );
}
