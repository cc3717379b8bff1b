import { Callout } from '../components/callout';
import { usePartnerNames } from '../partners/partner-list';
import { count } from '../wording';
import { howFarBehind, isFailing, useDestinations } from './destination-queries';

/** Shows failing destinations above the leads, so that nobody assumes that they work. */
export function DestinationAlerts() {
  const partnerName = usePartnerNames();
  return useDestinations()
    .data?.destinations.filter(
      (destination) =>
        isFailing(destination) || (['paused', 'behind'].includes(destination.health) && destination.backlog),
    )
    .map((destination) => {
      const { id, name, health, backlog, failed, lastError } = destination;
      const partner = partnerName(destination.partner);
      const subject = `${name}${partner ? `, for ${partner},` : ''}`;
      if (health === 'behind') {
        return (
          <Callout key={id} tone="waiting">
            <p>
              <strong>{subject}</strong> is {howFarBehind(destination)}
            </p>
          </Callout>
        );
      }
      const waiting = backlog + failed;
      const takesOthers = health === 'failing' && failed > 0 && backlog === 0;
      const trouble = takesOthers ? `has refused ${count(failed, 'lead')}` : 'is not taking leads';
      return (
        <Callout key={id} tone={isFailing(destination) ? 'bad' : 'waiting'}>
          <p>
            <strong>{`${subject} ${health === 'paused' ? 'is paused' : trouble}.`}</strong>
            {isFailing(destination) && ` ${lastError?.message ?? ''}`}
            {waiting > 0 && ` ${count(waiting, 'lead waits', 'leads wait')} here, and none is lost.`}
          </p>
          <a href="#destinations">See what to do</a>
        </Callout>
      );
    });
}
