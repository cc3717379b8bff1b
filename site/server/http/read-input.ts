import type { Context } from 'hono';
import type { z } from 'zod';
import { receiveBody } from '../intake/receive-body';
import { decodeText } from '../intake/submission';
import type { AppEnv } from '../services';
import { Problem } from './problem';

const BODY_LIMIT = { bytes: 65_536, refusal: 'The body is too large. It may have 64kB.' };

function check<T>(given: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw Problem.invalid(
    Object.fromEntries(result.error.issues.map(({ path, message }) => [path[0], message])),
  );
}

/** A blank parameter counts as left out. */
export function parseQuery<T>(c: Context, schema: z.ZodType<T>): T {
  return check(Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value)), schema);
}

/** Reads a small JSON object, whatever type it is declared as. No body counts as an empty object. */
export async function parseBody<T, Env extends AppEnv>(c: Context<Env>, schema: z.ZodType<T>): Promise<T> {
  const chunks: Buffer[] = [];
  await receiveBody(c.env.incoming, BODY_LIMIT, (chunk) => chunks.push(chunk));
  const text = decodeText(Buffer.concat(chunks)).trim();
  let json: unknown;
  try {
    json = JSON.parse(text || '{}');
  } catch {
    throw new Problem(400, 'The body is not valid JSON.');
  }
  if (typeof json !== 'object' || !json || Array.isArray(json))
    throw new Problem(400, 'The body must be a JSON object.');
  return check(json, schema);
}
