/** A Salesforce org, after developer.salesforce.com: the client credentials flow, and sObject rows by external id. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { jsonOf, serveWithFaults, type Reply } from './faults';
import type { Exchange } from './loopback';

const APP = {
  clientId: '3MVG9.theConsumerKey',
  clientSecret: 'the+consumer/secret&=',
  idField: 'Aura_Lead_ID__c',
};
const LENGTHS = new Map(
  Object.entries({ FirstName: 40, LastName: 80, Company: 255, Email: 80, Phone: 40, Description: 32_000 }),
);

type Fields = Record<string, string>;
interface LeadRecord {
  fields: Fields;
  /** How often the assignment rules have chosen its owner. */
  assignments: number;
}

export const salesforceError = (
  status: number,
  errorCode: string,
  message: string,
  fields: string[] = [],
) => ({
  status,
  body: [{ message, errorCode, fields }],
});
const oauthError = (error: string, description: string) => ({
  status: 400,
  body: { error, error_description: description },
});

function refusal(fields: Fields): Reply | undefined {
  for (const [name, value] of Object.entries(fields)) {
    const most = LENGTHS.get(name);
    if (!most)
      return salesforceError(400, 'INVALID_FIELD', `No such column '${name}' on sobject of type Lead`);
    if (value.length > most)
      return salesforceError(400, 'STRING_TOO_LONG', `${name}: data value too large: ${value}`, [name]);
  }
  const missing = ['LastName', 'Company'].filter((name) => !fields[name]?.trim());
  if (missing.length > 0)
    return salesforceError(
      400,
      'REQUIRED_FIELD_MISSING',
      `Required fields are missing: [${missing}]`,
      missing,
    );
  if (fields.Email && !/^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d.-]+\.[a-z]+$/i.test(fields.Email))
    return salesforceError(400, 'INVALID_EMAIL_ADDRESS', `Email: invalid email address: ${fields.Email}`, [
      'Email',
    ]);
  return undefined;
}

/** The sign-in and the data have different origins, so a client must follow `instance_url`. Both are under `prefix`. */
export async function startSalesforce(prefix = '') {
  const sessions = new Set<string>();
  const state = {
    /** By external id. */
    leads: new Map<string, LeadRecord>(),
    /** The admin's validation rule, which returns its message to refuse a Lead. */
    validate: (() => undefined) as (fields: Fields) => string | undefined,
    /** What the standard duplicate rule does with a second Lead that has the same address. */
    duplicates: 'alert' as 'alert' | 'block',
    hasRunAsUser: true,
    /** Reads find no Lead, as while the upsert that creates it is still running. */
    hidesLeads: false,
    /** Without View All, the integration user cannot reach a Lead that the rules gave to someone else. */
    hasViewAll: true,
    /** The owner that the assignment rules give each Lead. */
    rulesChoose: '005sales',
  };

  const isOutOfReach = (lead?: LeadRecord) => !state.hasViewAll && Boolean(lead?.assignments);

  function upsert(id: string, exchange: Exchange): Reply {
    const { headers } = exchange.request;
    const given = z.record(z.string(), z.string()).safeParse(jsonOf(exchange)).data;
    if (!given) return salesforceError(400, 'JSON_PARSER_ERROR', 'Cannot deserialize the request');
    const stored = state.leads.get(id);
    if (isOutOfReach(stored))
      return salesforceError(
        400,
        'INSUFFICIENT_ACCESS_OR_READONLY',
        'insufficient access rights on object id',
      );
    const fields = { ...stored?.fields, ...given };
    const refused = refusal(fields);
    if (refused) return refused;
    const objection = state.validate(fields);
    if (objection) return salesforceError(400, 'FIELD_CUSTOM_VALIDATION_EXCEPTION', objection);

    const hasTwin = [...state.leads.values()].some(
      (one) => fields.Email && one.fields.Email === fields.Email,
    );
    const maySave =
      state.duplicates === 'alert' && headers['sforce-duplicate-rule-header'] === 'allowSave=true';
    if (!stored && hasTwin && !maySave)
      return salesforceError(400, 'DUPLICATES_DETECTED', 'Use one of these records?');

    const assigns = String(headers['sforce-auto-assign']).toUpperCase() !== 'FALSE';
    state.leads.set(id, { fields, assignments: (stored?.assignments ?? 0) + Number(assigns) });
    return {
      status: stored ? 200 : 201,
      body: { id: `00Q${id}`, success: true, errors: [], created: !stored },
    };
  }

  const instance = await serveWithFaults((exchange) => {
    const { request, url } = exchange;
    if (!sessions.has(request.headers.authorization ?? ''))
      return salesforceError(401, 'INVALID_SESSION_ID', 'Session expired or invalid');
    const [, field, id = ''] =
      new RegExp(`^${prefix}/services/data/v68\\.0/sobjects/Lead/(\\w+)/([^/]+)$`).exec(url.pathname) ?? [];
    if (field !== APP.idField)
      return salesforceError(
        404,
        'NOT_FOUND',
        `Provided external ID field does not exist or is not accessible: ${field}`,
      );
    if (request.method === 'PATCH') return upsert(id, exchange);
    if (request.method !== 'GET')
      return salesforceError(405, 'METHOD_NOT_ALLOWED', 'HTTP Method not allowed');
    const lead = state.leads.get(id);
    if (!lead || state.hidesLeads || isOutOfReach(lead))
      return salesforceError(404, 'NOT_FOUND', 'The requested resource does not exist');
    const users = {
      CreatedById: '005integration',
      OwnerId: lead.assignments > 0 ? state.rulesChoose : '005integration',
    };
    return { status: 200, body: { attributes: { type: 'Lead' }, Id: `00Q${id}`, ...users, ...lead.fields } };
  });

  const login = await serveWithFaults(({ request, url, body }) => {
    if (request.method !== 'POST' || url.pathname !== `${prefix}/services/oauth2/token`)
      return { status: 404, body: 'URL No Longer Exists' };
    const isForm = request.headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    const form = new URLSearchParams(isForm ? body.toString() : '');
    if (form.get('grant_type') !== 'client_credentials')
      return oauthError('unsupported_grant_type', 'grant type not supported');
    if (form.get('client_id') !== APP.clientId)
      return oauthError('invalid_client_id', 'client identifier invalid');
    if (form.get('client_secret') !== APP.clientSecret)
      return oauthError('invalid_client', 'invalid client credentials');
    if (!state.hasRunAsUser) return oauthError('invalid_grant', 'no client credentials user enabled');
    const token = `00Dfake!${randomUUID()}`;
    sessions.add(`Bearer ${token}`);
    return {
      status: 200,
      body: { access_token: token, instance_url: instance.origin + prefix, token_type: 'Bearer' },
    };
  });

  return {
    settings: { url: login.origin + prefix, ...APP },
    login,
    instance,
    state,
    expireSessions: () => sessions.clear(),
    close: async () => void (await Promise.all([login.close(), instance.close()])),
  };
}
