import type { Rolldown } from 'vite';

/** A slip in an article is one line. The bundler would repeat it for each import, under a stack trace. */
export function describeFailure(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { errors = [] } = error as Rolldown.BundleError;
  const slips = errors.filter(({ plugin }) => plugin === 'markdown').map(({ message }) => message);
  return slips.length > 0 ? [...new Set(slips)].join('\n') : error.message;
}
