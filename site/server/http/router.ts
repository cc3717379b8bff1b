/** Routes are declared with these. One declaration gives the checks, the OpenAPI entry and the inbox's types. */
import { OpenAPIHono, z, type RouteConfig } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { ACCESS, guard, type Access } from './access';
import type { PublicEnv, SignedInEnv } from './context';
import { Problem, ProblemDocument } from './problem';
import { decodeText, parseJsonObject, readBody } from './request-body';

/** A request that fails its route's schema gets a 422, with a message for each field. */
export const createRouter = () =>
  new OpenAPIHono<PublicEnv>({
    defaultHook(result) {
      if (result.success) return;
      const errors = result.error.issues.flatMap((issue) =>
        issue.code === 'unrecognized_keys' && issue.path.length === 0
          ? issue.keys.map((key) => [key, 'There is no such field.'])
          : [[String(issue.path[0]), issue.message]],
      );
      throw Problem.invalid(Object.fromEntries(errors));
    },
  });

/**
 * Reads a small JSON object under any Content-Type, so that a plain `curl -d` works. No body counts as `{}`.
 * Hono's validator would read a body of any size, and wait for ever on one that stalls.
 */
const normalizeJsonBody =
  (kilobytes: number): MiddlewareHandler<PublicEnv> =>
  async (c, next) => {
    const limit = { bytes: kilobytes * 1024, refusal: `The body is too large. It may have ${kilobytes}kB.` };
    const body = decodeText(await readBody(c.env.incoming, limit)).trim() || '{}';
    parseJsonObject(body);
    const headers = new Headers(c.req.raw.headers);
    headers.set('Content-Type', 'application/json');
    c.req.raw = new Request(c.req.url, { method: c.req.method, headers, body });
    return next();
  };

type Declaration = Omit<RouteConfig, 'security'> & { access: Access; bodyKilobytes?: number };

/** A handler's type follows from its route's middleware, so only a guarded one can read `viewer` and `scope`. */
type GuardedRoute<Route extends Declaration> = Omit<Route, 'access' | 'middleware'> & {
  middleware: MiddlewareHandler<Route['access'] extends 'public' ? PublicEnv : SignedInEnv>;
};

/** Declares a route, with what holds for the whole API: a guard before all else, and errors as problem documents. */
export function apiRoute<Path extends string, Route extends Declaration & { path: Path }>({
  access,
  bodyKilobytes = 64,
  ...route
}: Route) {
  const json = route.request?.body?.content['application/json'];
  const config: RouteConfig = {
    ...route,
    description: [route.description, ACCESS[access]].filter(Boolean).join(' '),
    'x-access': access,
    ...(access === 'public' && { security: [] }),
    middleware: [
      ...(access === 'public' ? [] : [guard(access)]),
      ...[route.middleware ?? []].flat(),
      ...(json && 'schema' in json && json.schema instanceof z.ZodType
        ? [normalizeJsonBody(bodyKilobytes)]
        : []),
    ],
    responses: { ...route.responses, default: problem('Any other error.') },
  };
  return config as GuardedRoute<Route>;
}

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true as const,
  content: { 'application/json': { schema } },
});

export const json = <Schema extends z.ZodType>(schema: Schema, description: string) => ({
  description,
  content: { 'application/json': { schema } },
});

export const file = (mediaType: string, description: string) => ({
  description,
  content: { [mediaType]: {} },
});

export const problem = (description: string) => ({
  description,
  content: { 'application/problem+json': { schema: ProblemDocument } },
});
