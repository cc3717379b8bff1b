import { z } from 'zod';
import { isLoopback } from '../../site/server/config/loopback';

/** The hosts that a content security policy can name. A URL allows more, such as `;`, which would end the rule. */
const HOST = /^(\*\.(?=.+\.))?[a-z\d-]+(\.[a-z\d-]+)*$/;

function secureUrl(text: string) {
  const url = /^https?:\/\/\S+$/i.test(text) ? URL.parse(text) : null;
  const isSecure = url?.protocol === 'https:' || (url && isLoopback(url));
  return url && isSecure && HOST.test(url.hostname) ? url : undefined;
}

const isScript = (text: string) =>
  /^\/[^/\\\s]\S*$/.test(text) || secureUrl(text)?.hostname.includes('*') === false;

function isOrigin(text: string) {
  const url = secureUrl(text);
  return url !== undefined && url.href === `${url.origin}/`;
}

const listOf = (isValid: (text: string) => boolean, rule: string) =>
  z.array(
    z.string(rule).refine(isValid, { error: ({ input }) => `${rule}, but is ${JSON.stringify(input)}` }),
    'must be a list, which may be empty',
  );

const schema = z.strictObject(
  {
    scripts: listOf(isScript, "must be a script's https address, or a path on this site such as /tags.js"),
    origins: listOf(isOrigin, 'must be an https origin with no path, such as https://*.example.com'),
  },
  'must be { scripts: [...], origins: [...] }',
);

/** Throws if the browser would not load, or the policy could not name, what `analytics` in `site/brand.ts` lists. */
export function checkAnalytics(analytics: unknown) {
  const problems = schema
    .safeParse(analytics)
    .error?.issues.map(
      ({ path, message }) => `site/brand.ts: ${z.core.toDotPath(['analytics', ...path])} ${message}.`,
    );
  if (problems) throw new Error(problems.join('\n'));
}
