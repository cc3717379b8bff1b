import { useQuery } from '@tanstack/react-query';
import type { Destination } from '../../server/features/delivery/destination-schemas';
import { api, parseResponse, REFRESH_MS, useApi } from '../api';
import { count } from '../wording';

const WHILE_SENDING_MS = 1000;

const isSending = ({ backlog, health, nextAttemptAt }: Destination) =>
  backlog > 0 && !nextAttemptAt && health !== 'paused' && health !== 'broken';

/** With `followsBacklog`, the list is fetched more often while leads are on their way. */
export const useDestinations = ({ followsBacklog = false } = {}) =>
  useApi(
    ['destinations'],
    () => parseResponse(api.destinations.$get()),
    (last) => (followsBacklog && last?.destinations.some(isSending) ? WHILE_SENDING_MS : REFRESH_MS),
  );

/** The types change only when the server restarts, so they are fetched on a timer only until they have loaded. */
export const useTypeGuides = () =>
  useQuery({
    queryKey: ['destination-types'],
    queryFn: () => parseResponse(api['destination-types'].$get()),
    refetchInterval: ({ state }) => (state.error ? REFRESH_MS : false),
  });

export function howFarBehind({ behindMinutes, backlog }: Destination) {
  const minutes = behindMinutes ?? 0;
  const time = minutes < 120 ? count(minutes, 'minute') : count(Math.round(minutes / 60), 'hour');
  return `about ${time} behind, with ${count(backlog, 'lead')} waiting. The newest goes first. If they are junk, mark them as spam.`;
}

export const isFailing = ({ health }: Destination) => health === 'failing' || health === 'broken';
