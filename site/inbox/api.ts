import { MutationCache, QueryCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import type { Api } from '../server/api';
import type { ProblemDocument } from '../server/http/problem';

export { parseResponse } from 'hono/client';

/** How often the data on screen is fetched again, while its tab is visible. */
export const REFRESH_MS = 5000;

const UNREACHABLE = 'The server cannot be reached.';
/** For these statuses the server's own text speaks of tokens, routes and ids. */
const PLAIN_MESSAGES: Record<number, string> = {
  401: 'You have been signed out. Sign in again.',
  404: 'This is no longer there. Someone may have removed it.',
};

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly errors: Record<string, string> = {},
    /** The server's whole reply. */
    readonly problem?: object,
  ) {
    super(message);
  }
}

async function fetchOrThrow(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  if (response.ok) return response;
  const problem = (await response.json().catch(() => undefined)) as ProblemDocument | undefined;
  // A 422's `detail` uses the API's field names, which are not the labels on screen. Its `errors` read better.
  const fieldErrors = Object.values(problem?.errors ?? {}).join(' ');
  const isFromProxy = [502, 503, 504].includes(response.status);
  const message =
    PLAIN_MESSAGES[response.status] ||
    fieldErrors ||
    problem?.detail ||
    `${isFromProxy ? `${UNREACHABLE} Its proxy` : 'The server'} answered ${response.status}.`;
  throw new ApiError(message, response.status, problem?.errors, problem);
}

/** The server's routes, typed from their declarations. A call that fails rejects with an `ApiError`. */
export const { api } = hc<Api>('/', { fetch: fetchOrThrow });

/** A 401 means that the session has ended. Fetching the session again brings up the sign-in form. */
function onError(error: Error) {
  if (error instanceof ApiError && error.status === 401)
    void queries.invalidateQueries({ queryKey: ['session'] });
}

export const queries: QueryClient = new QueryClient({
  // By default, an offline browser would show no error, and would send a queued erasure whenever it came back.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchInterval: REFRESH_MS },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
});

/** Data that is fetched again every few seconds. */
export const useApi = <Reply>(
  queryKey: unknown[],
  queryFn: () => Promise<Reply>,
  refreshMs: number | ((last?: Reply) => number) = REFRESH_MS,
) =>
  useQuery({
    queryKey,
    queryFn,
    refetchInterval: ({ state }) => (typeof refreshMs === 'number' ? refreshMs : refreshMs(state.data)),
  });

interface Change {
  /** Drops the leads that were fetched, so that an erased one cannot show while they are fetched again. */
  erases?: boolean;
}

function fetchAgain({ erases }: Change) {
  if (erases) void queries.resetQueries({ queryKey: ['leads'] });
  void queries.invalidateQueries();
}

const otherTabs = new BroadcastChannel('aura-inbox');
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => fetchAgain(data);

/** Fetches everything on screen again, here and in the browser's other tabs. */
export function announceChange(change: Change = {}) {
  fetchAgain(change);
  otherTabs.postMessage(change);
}

/** A change on the server, after which everything on screen is fetched again. */
export const useChange = <Reply, Input = void>(send: (input: Input) => Promise<Reply>, change?: Change) =>
  useMutation<Reply, ApiError, Input>({ mutationFn: send, onSuccess: () => announceChange(change) });
