import { STATUS_CODES } from 'node:http';
import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { AnswerFault } from '../../../widgets/shared/lead/check-answer';
import { FAULT_MESSAGES } from '../../../widgets/shared/lead/validate';

type FieldFaults = Record<string, AnswerFault>;

export const ProblemDocument = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('Names the cause.'),
    errors: z.record(z.string(), z.string()).optional().describe('A message for each wrong field.'),
    faults: z
      .record(
        z.string(),
        z.enum([...Object.keys(FAULT_MESSAGES), 'checkbox', 'number', 'ambiguousNumber', 'url']),
      )
      .optional()
      .describe('A code for each wrong form field. A widget uses it to pick a message in its own language.'),
  })
  .openapi('Problem', { description: 'An RFC 9457 problem document.' });
export type ProblemDocument = z.infer<typeof ProblemDocument>;

interface Extras {
  errors?: Record<string, string>;
  faults?: FieldFaults;
  headers?: Record<string, string>;
  /** Further members of the document. */
  extensions?: object;
}

/** An HTTP error. Throw it anywhere in a route, and the client gets a problem document. */
export class Problem extends Error {
  readonly errors?: Record<string, string>;
  readonly faults?: FieldFaults;
  readonly headers: Record<string, string>;
  readonly extensions?: object;

  constructor(
    readonly status: ContentfulStatusCode,
    detail: string,
    { errors, faults, headers = {}, extensions }: Extras = {},
  ) {
    super(detail);
    this.errors = errors;
    this.faults = faults;
    this.headers = headers;
    this.extensions = extensions;
  }

  static invalid(errors: Record<string, string>, faults: FieldFaults = {}) {
    return new Problem(422, `Check these fields: ${Object.keys(errors).join(', ')}.`, { errors, faults });
  }
}

export function problemResponse(c: Context, { status, message, errors, faults, extensions }: Problem) {
  const title = STATUS_CODES[status] ?? '';
  const document: ProblemDocument = { type: 'about:blank', title, status, detail: message, errors, faults };
  return c.body(JSON.stringify({ ...document, ...extensions }), status, {
    'Content-Type': 'application/problem+json',
  });
}
