/** Who may call a route. Each route names its level in `apiRoute`, which applies the guard and documents it. */
import type { MiddlewareHandler } from 'hono';
import type { SignedInEnv } from './context';
import { Problem } from './problem';

/** Each level admits fewer callers than the one before. The texts go into the OpenAPI file. */
export const ACCESS = {
  public: 'Needs no token.',
  'signed-in': "For the operator, partners and their colleagues' keys.",
  owner: 'For the operator and partners, but not for keys.',
  operator: 'For the operator only.',
};

export type Access = keyof typeof ACCESS;

/** Refuses a caller who is below the level, and sets `viewer` and `scope` for the others. */
export const guard =
  (access: Exclude<Access, 'public'>): MiddlewareHandler<SignedInEnv> =>
  async (c, next) => {
    const { viewer, scope } = await c.var.authenticate();
    if (viewer.key && access !== 'signed-in')
      throw new Problem(403, 'A key may only read, export and update leads. Ask whoever made it to do this.');
    if (viewer.partner && access === 'operator') throw new Problem(403, 'Only the operator may do this.');
    c.set('viewer', viewer);
    c.set('scope', scope);
    return next();
  };
