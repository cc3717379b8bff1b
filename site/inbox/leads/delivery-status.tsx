import type { LeadDelivery } from '../../server/features/delivery/destination-schemas';
import { Status } from '../components/status';

/** One word for one or more deliveries: the worst of them. */
export function DeliveryStatus({ deliveries }: { deliveries: LeadDelivery[] }) {
  const has = (state: LeadDelivery['state']) => deliveries.some((delivery) => delivery.state === state);
  if (has('failed')) return <Status tone="bad">Refused</Status>;
  if (deliveries.some(({ state, error }) => state === 'pending' && error))
    return <Status tone="bad">Delayed</Status>;
  if (has('pending')) return <Status tone="waiting">Waiting</Status>;
  if (deliveries.some(({ state, destinationType }) => state === 'delivered' && destinationType !== 'teams'))
    return <Status tone="good">Delivered</Status>;
  // A workflow reports only that it has started, and not whether its card was posted.
  if (has('delivered')) return <Status tone="plain">Sent to Teams</Status>;
  return <Status tone="plain">{has('skipped') ? 'Skipped' : 'Stored'}</Status>;
}
