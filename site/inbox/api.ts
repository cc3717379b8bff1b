import { QueryCache, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import type { ProblemDocument } from '../server/contract';

/** How often what is on screen is fetched again, while its tab is visible. */
export const REFRESH_MS = 5000;

const UNREACHABLE = 'The server cannot be reached.';

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly errors: Record<string, string> = {},
  ) {
    super(message);
  }
}

export async function call(method: string, path: string, body?: unknown): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    ...(body !== undefined && {
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  if (response.ok) return response;
  const problem = (await response.json().catch(() => undefined)) as ProblemDocument | undefined;
  // A refusal's own detail names the fields as the API does, which is not how they are labelled here.
  const refusals = Object.values(problem?.errors ?? {}).join(' ');
  const isFromProxy = [502, 503, 504].includes(response.status);
  const message =
    refusals ||
    problem?.detail ||
    `${isFromProxy ? `${UNREACHABLE} Its proxy` : 'The server'} answered ${response.status}.`;
  throw new ApiError(message, response.status, problem?.errors);
}

export async function request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  const response = await call(method, path, body);
  return (response.status === 204 ? undefined : await response.json()) as Reply;
}

export const queries: QueryClient = new QueryClient({
  // By default a browser that is offline would fall silent, and carry out an erasure whenever it came back.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchInterval: REFRESH_MS },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    // The session has ended. Asking about it brings up the sign-in form.
    onError: (error) =>
      error instanceof ApiError &&
      error.status === 401 &&
      void queries.invalidateQueries({ queryKey: ['/session'] }),
  }),
});

export const useApi = <Reply>(path: string, refreshMs: number | ((last?: Reply) => number) = REFRESH_MS) =>
  useQuery({
    queryKey: [path],
    queryFn: () => request<Reply>('GET', path),
    refetchInterval: ({ state }) => (typeof refreshMs === 'number' ? refreshMs : refreshMs(state.data)),
  });

/** A change on the server, after which everything on screen is fetched again. */
export const useChange = <Reply, Input = void>(change: (input: Input) => Promise<Reply>) =>
  useMutation<Reply, ApiError, Input>({
    mutationFn: change,
    onSuccess: () => void queries.invalidateQueries(),
  });
