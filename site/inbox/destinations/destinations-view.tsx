import { useEffect, useState } from 'react';
import { brand } from '../../brand';
import type { ConnectExcelError } from '../../server/features/connect-excel/connect-excel';
import type { TypeGuide } from '../../server/features/delivery/destination-type-routes';
import { addressWith, navigate } from '../address';
import { Callout } from '../components/callout';
import { LoadState } from '../components/load-state';
import { AddDestination } from './add-destination';
import { DestinationCard } from './destination-card';
import { useDestinations, useTypeGuides } from './destination-queries';

const SIGN_IN_ERRORS: Record<ConnectExcelError, string> = {
  cancelled: 'The sign-in was cancelled.',
  expired: 'The sign-in took too long, or was begun in another browser. Try again.',
  'needs-approval': 'An administrator of your organisation has to approve the application first.',
  'bad-client': 'Microsoft refused AURA_MS_CLIENT_ID or AURA_MS_CLIENT_SECRET. The secret may have expired.',
  'sign-in-failed': "Microsoft could not be reached, or refused. The server's log has its code.",
  'already-connected': "Another destination already writes to this account's workbook.",
  'no-drive': 'The account has no OneDrive that can be written to.',
  'bad-workbook':
    'Its form-submissions.xlsx is damaged, is over 25 MB or has other columns. Rename that file, and try again.',
  removed: 'The destination has been removed meanwhile.',
};

/** Shows the result of Microsoft's sign-in, and removes it from the URL so that a reload does not repeat it. */
function SignInOutcome() {
  const [outcome] = useState(() => new URLSearchParams(location.search));
  useEffect(() => navigate(addressWith({ error: '', connected: '' }) + location.hash, { replace: true }), []);
  const error = outcome.get('error') as ConnectExcelError | null;
  if (error) return <Callout tone="bad">{`Excel was not connected. ${SIGN_IN_ERRORS[error] ?? ''}`}</Callout>;
  return outcome.has('connected') && <Callout tone="good">Excel is connected.</Callout>;
}

export function DestinationsView() {
  const list = useDestinations({ followsBacklog: true });
  const { data, error } = list;
  const types = useTypeGuides();
  const guides = types.data?.types ?? [];
  const [adding, setAdding] = useState<TypeGuide>();
  const [addedId, setAddedId] = useState<string>();
  return (
    <>
      <div>
        <h1>Destinations</h1>
        <p className="lede">
          Every lead is stored here first, then delivered to each of these until it arrives.
        </p>
      </div>
      <SignInOutcome />
      <LoadState query={list} what="The destinations" />
      {data?.destinations.length === 0 && !error && (
        <p>There are none yet, so leads stay in this inbox only.</p>
      )}
      {data?.destinations.map((destination) => (
        <DestinationCard
          key={destination.id}
          destination={destination}
          isNew={destination.id === addedId}
          guide={guides.find(({ type }) => type === destination.type)}
        />
      ))}
      {/* Someone who cannot see the list might add a destination that it already has. */}
      {data && (
        <>
          <h2>Add a destination</h2>
          {!types.data && <LoadState query={types} what="The choices" />}
          <div className="type-choices">
            {guides
              .filter(({ isAllowed }) => isAllowed)
              .map((guide) => (
                <button key={guide.type} type="button" className="card" onClick={() => setAdding(guide)}>
                  <strong>{guide.title}</strong> <span className="fine">{guide.summary}</span>
                </button>
              ))}
          </div>
          {guides.some(({ type, isAllowed }) => type === 'mail' && !isAllowed) && (
            <p>
              <strong>Want each lead by mail?</strong> {brand.product} sets that up for you. Write to{' '}
              <a href={`mailto:${brand.salesEmail}`}>{brand.salesEmail}</a> with the addresses that should get
              it.
            </p>
          )}
        </>
      )}
      {adding && <AddDestination guide={adding} onClose={(id) => (setAdding(undefined), setAddedId(id))} />}
    </>
  );
}
