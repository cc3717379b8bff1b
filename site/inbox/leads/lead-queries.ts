/** Every key starts with `leads`, so that an erasure can drop them all. */
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { api, ApiError, parseResponse, REFRESH_MS, useApi } from '../api';
import type { LeadQuery } from './filters';

const PAGE_SIZE = '50';
const SLOW_REFRESH_MS = 30_000;
/** Without a start, the statistics would cover only the last 30 days. */
const EARLIEST = '1970-01-01';

/** Counting is slow in a large inbox, so the wait for the next count is this many times what the last one took. */
const REST_FACTOR = 20;

/** Makes one row of an address that subscribed several times. No subscriber is waiting for an answer. */
export const grouped = (query: LeadQuery): LeadQuery =>
  query.status === 'unanswered' || query.status === 'overdue' ? query : { ...query, group: 'subscribers' };

export const useLeads = (query: LeadQuery) =>
  useInfiniteQuery({
    queryKey: ['leads', 'list', query],
    queryFn: ({ pageParam: cursor }) =>
      parseResponse(
        api.leads.$get({ query: { ...grouped(query), include: 'deliveries', limit: PAGE_SIZE, cursor } }),
      ),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });

const useCounting = <Reply>(queryKey: unknown[], fetchCounts: () => Promise<Reply>) =>
  useQuery({
    queryKey,
    async queryFn() {
      const start = performance.now();
      return { reply: await fetchCounts(), restMs: (performance.now() - start) * REST_FACTOR };
    },
    select: ({ reply }) => reply,
    refetchInterval: ({ state }) => Math.min(Math.max(state.data?.restMs ?? 0, REFRESH_MS), SLOW_REFRESH_MS),
    placeholderData: keepPreviousData,
  });

export const useCount = (query: LeadQuery) =>
  useCounting(['leads', 'count', query], () => parseResponse(api.leads.count.$get({ query }))).data?.count;

export const useStats = (query: LeadQuery) =>
  useCounting(['leads', 'stats', query], () =>
    parseResponse(
      api.stats.$get({ query: { from: EARLIEST, ...query, utcOffset: -new Date().getTimezoneOffset() } }),
    ),
  );

export const useChoices = (enabled: boolean) =>
  useQuery({
    queryKey: ['leads', 'choices'],
    queryFn: () => parseResponse(api.leads.choices.$get({ query: {} })),
    refetchInterval: SLOW_REFRESH_MS,
    enabled,
  }).data;

export const leadKey = (id: string) => ['leads', 'one', id];

function nullIfGone(error: unknown) {
  if (error instanceof ApiError && error.status === 404) return null;
  throw error;
}

export async function fetchLead(id: string) {
  const response = await api.leads[':id'].$get({ param: { id }, query: { include: 'deliveries' } });
  return { ...(await parseResponse(response)), etag: response.headers.get('ETag') ?? '' };
}

/** The data is null once the lead is erased, so that nothing of it stays on screen. */
export const useLead = (id: string) =>
  useApi(leadKey(id), async () => (/^[\da-f-]+$/i.test(id) ? fetchLead(id).catch(nullIfGone) : null));

/** The team's keys. */
export const useAssignees = () =>
  useApi(['leads', 'assignees'], () => parseResponse(api.leads.assignees.$get()), SLOW_REFRESH_MS).data
    ?.assignees ?? [];

export const useRelated = (id: string) =>
  useApi(['leads', 'related', id], () => parseResponse(api.leads[':id'].related.$get({ param: { id } })));
