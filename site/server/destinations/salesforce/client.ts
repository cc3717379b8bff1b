import { z } from 'zod';
import { retryAfterMs } from '../../../../widgets/shared/retry-after';
import { MINUTE } from '../../config/time';
import { DeliveryError } from '../delivery-error';
import type { DeliveryContext } from '../destination-type';
import { readJson, reasonWithout } from '../service-reply';
import { sessionFor, type Credentials, type Session } from './sign-in';

export interface Org extends Credentials {
  /** The External ID field of Lead that holds our id. */
  idField: string;
}

const storedLead = z.object({ OwnerId: z.string().nullish(), CreatedById: z.string().nullish() });
const upsertReply = z.object({ success: z.literal(true), created: z.boolean().optional() });

/** These are the same for every lead: the integration user may not see or write something. */
const ACCESS_ERRORS = /^(INVALID_FIELD|INVALID_TYPE|API_DISABLED)/;

const apiError = z.object({ errorCode: z.string(), message: z.string().default('') });
const errorReply = z.union([z.array(apiError), apiError.transform((error) => [error])]);
const errorsOf = async (response: Response) => (await readJson(response, errorReply)) ?? [];

/** `personal` are the values to keep out of the message. */
async function explain(response: Response, { config, settings }: DeliveryContext<Org>, personal: string[]) {
  const { status, headers } = response;
  const errors = await errorsOf(response);
  const code = errors[0]?.errorCode ?? '';
  const reasons = errors.map(({ errorCode, message }) => `${errorCode}: ${message}`).join('; ');
  const reason = reasonWithout(personal, reasons) || `It answered ${status}.`;

  if (code === 'REQUEST_LIMIT_EXCEEDED')
    return DeliveryError.retry(`The Salesforce org has used up its API calls. ${reason}`, {
      retryAfterMs: retryAfterMs(headers) ?? 5 * MINUTE * settings.timeScale,
    });
  if (status === 401)
    return DeliveryError.pause(
      `Salesforce does not accept the token that it has just issued. ${reason}`,
      'Give the app the OAuth scope "api", and press Retry.',
    );
  // The assignment rules may have given this one Lead to an owner whose records the user cannot reach.
  if (code.startsWith('INSUFFICIENT_ACCESS'))
    return DeliveryError.refused(
      `The integration user may not see or change this Lead, which may be in Salesforce already. ${reason}`,
      'Give that user View All on Lead, and the right to create and edit Leads. Then press Retry.',
    );
  if (status === 403 || ACCESS_ERRORS.test(code))
    return DeliveryError.pause(
      `The integration user may not write Leads. ${reason}`,
      'Check that your edition has API access. Give that user the Salesforce API Integration permission set licence, and the right to read, create and edit Leads and their fields. Then press Retry.',
    );
  if (status === 404)
    return DeliveryError.pause(
      `Salesforce finds no External ID field ${config.idField} on Lead. ${reason}`,
      "Check the field's API name under Edit, that it is an External ID, and that the integration user may edit it.",
    );
  if (status === 300)
    return DeliveryError.refused(
      `Several Leads have this id in ${config.idField}, so Salesforce changed none.`,
      'Merge them, mark the field as Unique, and press Retry.',
    );
  if (status === 400 && errors.length > 0 && code !== 'UNABLE_TO_LOCK_ROW')
    return DeliveryError.refused(
      `Salesforce refused the lead. ${reason}`,
      'If a rule of your org is the cause, change it and press Retry. Otherwise enter the lead by hand.',
    );
  return DeliveryError.retry(`Salesforce did not take the lead. ${reason}`, {
    retryAfterMs: retryAfterMs(headers),
  });
}

/** The calls on the Lead that has our `id`. `personal` are the values to keep out of error messages. */
export function leadClient(id: string, context: DeliveryContext<Org>, personal: string[]) {
  /** An expired token is renewed once. */
  async function request(method: string, headers: Record<string, string> = {}, body?: string) {
    const send = ({ token, instanceUrl }: Session) =>
      context.http.request(
        `${instanceUrl}/services/data/v68.0/sobjects/Lead/${context.config.idField}/${id}`,
        {
          method,
          headers: { Authorization: `Bearer ${token}`, ...headers },
          body,
          signal: context.signal,
        },
      );
    const response = await send(await sessionFor(context));
    return response.status === 401 ? send(await sessionFor(context, { renew: true })) : response;
  }

  /** Resolves with undefined if no Lead can be read. If the id field is the cause, the upsert says so. */
  async function find() {
    const response = await request('GET');
    if (response.status === 404 || response.status === 405) return undefined;
    const lead = response.ok && (await readJson(response.clone(), storedLead));
    if (!lead) throw await explain(response, context, personal);
    return { isWithCreator: Boolean(lead.OwnerId) && lead.OwnerId === lead.CreatedById };
  }

  /** `assign` runs the assignment rules. `onDeclined` is called if Salesforce has answered with an error. */
  async function upsert(
    fields: object,
    { assign, onDeclined }: { assign: boolean; onDeclined?: () => unknown },
  ) {
    const headers = {
      'Content-Type': 'application/json',
      'Sforce-Auto-Assign': assign ? 'TRUE' : 'FALSE',
      // A returning visitor's lead passes a duplicate rule that only alerts.
      'Sforce-Duplicate-Rule-Header': 'allowSave=true',
    };
    const response = await request('PATCH', headers, JSON.stringify(fields));
    const reply = response.ok && (await readJson(response.clone(), upsertReply));
    if (reply) return { isNew: reply.created ?? response.status === 201 };
    // Sales can only have converted a Lead that had arrived.
    if ((await errorsOf(response.clone()))[0]?.errorCode === 'CANNOT_UPDATE_CONVERTED_LEAD')
      return { isNew: false };
    // A gateway that has given up says nothing of the request behind it.
    if (!response.ok && response.status !== 502 && response.status !== 504) await onDeclined?.();
    throw await explain(response, context, personal);
  }

  return { find, upsert };
}
