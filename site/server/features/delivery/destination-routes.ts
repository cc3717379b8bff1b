import { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Action } from '../../db/tables';
import type { ServerContext, SignedInEnv } from '../../http/context';
import { Problem } from '../../http/problem';
import { apiRoute, createRouter, json, jsonBody, problem } from '../../http/router';
import { IdParam } from '../../http/schemas';
import type { ActivityLog } from '../activity/activity-log';
import { destinationEditor, DESTINATIONS_PER_PARTNER } from './destination-editor';
import {
  CreatedDestination,
  Destination,
  DestinationChange,
  NewDestination,
  TestResult,
} from './destination-schemas';
import { destinationStore } from './destination-store';
import type { Outbox } from './outbox';

const tags = ['Destinations'];
const theDestination = json(Destination, 'The destination.');
const isOperators = problem('`allPartners` and the recipients of `mail` are for the operator alone.');
const isWrong = problem('A field is wrong, or the address is private.');
const isBuiltIn = problem('It is built in, and can only be paused.');

const listDestinations = apiRoute({
  method: 'get',
  path: '/api/destinations',
  access: 'owner',
  operationId: 'listDestinations',
  tags,
  summary: 'List destinations and their health',
  responses: { 200: json(z.object({ destinations: z.array(Destination) }), 'All of them.') },
});

const addDestination = apiRoute({
  method: 'post',
  path: '/api/destinations',
  access: 'owner',
  operationId: 'addDestination',
  tags,
  summary: 'Add a destination',
  request: { body: jsonBody(NewDestination) },
  responses: {
    201: json(CreatedDestination, 'Added.'),
    403: isOperators,
    409: problem(`The partner has ${DESTINATIONS_PER_PARTNER} already.`),
    422: isWrong,
  },
});

const getDestination = apiRoute({
  method: 'get',
  path: '/api/destinations/{id}',
  access: 'owner',
  operationId: 'getDestination',
  tags,
  summary: 'Read a destination',
  request: { params: IdParam },
  responses: { 200: theDestination },
});

const changeDestination = apiRoute({
  method: 'patch',
  path: '/api/destinations/{id}',
  access: 'owner',
  operationId: 'changeDestination',
  tags,
  summary: 'Edit it',
  description: 'The backlog is kept, and is retried at once. A pause that an error caused ends.',
  request: { params: IdParam, body: jsonBody(DestinationChange) },
  responses: { 200: theDestination, 403: isOperators, 409: isBuiltIn, 422: isWrong },
});

const renewSecret = apiRoute({
  method: 'post',
  path: '/api/destinations/{id}/secret',
  access: 'owner',
  operationId: 'renewSigningSecret',
  tags,
  summary: "Replace a webhook's signing secret",
  description: 'For 24 hours, each request is signed with the old secret too.',
  request: { params: IdParam },
  responses: {
    200: json(z.object({ secret: z.string() }), 'The new secret. It is shown only here.'),
    409: problem('It is not a webhook.'),
  },
});

const removeDestination = apiRoute({
  method: 'delete',
  path: '/api/destinations/{id}',
  access: 'owner',
  operationId: 'removeDestination',
  tags,
  summary: 'Remove it and its backlog',
  request: { params: IdParam },
  responses: { 204: { description: 'Removed. The leads stay.' }, 409: isBuiltIn },
});

const testDestination = apiRoute({
  method: 'post',
  path: '/api/destinations/{id}/test',
  access: 'owner',
  operationId: 'testDestination',
  tags,
  summary: 'Send a test',
  request: { params: IdParam },
  responses: {
    200: json(TestResult, 'The outcome, whether or not the test passed.'),
    409: problem('It is busy. Try again in a moment.'),
  },
});

const action = {
  method: 'post' as const,
  tags,
  request: { params: IdParam },
  responses: { 200: theDestination },
};

const retryDestination = apiRoute({
  ...action,
  path: '/api/destinations/{id}/retry',
  access: 'owner',
  operationId: 'retryDestination',
  summary: 'Retry now, including the leads that were set aside',
});

const pauseDestination = apiRoute({
  ...action,
  path: '/api/destinations/{id}/pause',
  access: 'owner',
  operationId: 'pauseDestination',
  summary: 'Pause it, so that leads wait',
});

const resumeDestination = apiRoute({
  ...action,
  path: '/api/destinations/{id}/resume',
  access: 'owner',
  operationId: 'resumeDestination',
  summary: 'End a pause',
});

const BUTTON_ACTIONS = {
  retry: 'destination.retried',
  pause: 'destination.paused',
  resume: 'destination.resumed',
} as const;

export function destinationRoutes({
  outbox,
  activity,
  log,
}: ServerContext & { outbox: Outbox; activity: ActivityLog }) {
  const editor = destinationEditor(outbox);
  const record = (c: Context<SignedInEnv>, action: Action, { name }: Destination) =>
    activity.record(c.var.viewer, action, name);

  async function findDestination(c: Context<SignedInEnv>, id = c.req.param('id') ?? '') {
    const stored = /^[\w-]+$/.test(id) && (await destinationStore(c.var.scope).get(id));
    if (!stored) throw new Problem(404, 'No destination has this id.');
    return outbox.view(stored);
  }

  async function findChangeable(c: Context<SignedInEnv>) {
    const destination = await findDestination(c);
    if (destination.builtIn) throw new Problem(409, 'This destination is built in. It can only be paused.');
    return destination;
  }

  async function perform(c: Context<SignedInEnv>, change: keyof typeof BUTTON_ACTIONS) {
    const destination = await findDestination(c);
    await destinationStore(c.var.scope)[change](destination.id);
    await record(c, BUTTON_ACTIONS[change], destination);
    outbox.wake();
    return c.json(await findDestination(c), 200);
  }

  return createRouter()
    .openapi(listDestinations, async (c) => {
      const stored = await destinationStore(c.var.scope).list();
      return c.json({ destinations: stored.map(outbox.view) }, 200);
    })
    .openapi(addDestination, async (c) => {
      const { id, type, secret } = await editor.add(c, c.req.valid('json'));
      log.info({ destination: id, type }, 'Destination added');
      await record(c, 'destination.added', await findDestination(c, id));
      return c.json({ id, secret }, 201);
    })
    .openapi(getDestination, async (c) => c.json(await findDestination(c), 200))
    .openapi(changeDestination, async (c) => {
      const destination = await findChangeable(c);
      await editor.change(c, destination, c.req.valid('json'));
      log.info({ destination: destination.id }, 'Destination edited');
      await record(c, 'destination.changed', destination);
      outbox.wake();
      return c.json(await findDestination(c), 200);
    })
    .openapi(renewSecret, async (c) => {
      const destination = await findDestination(c);
      const secret = await editor.renewSecret(c, destination);
      log.info({ destination: destination.id }, 'Signing secret replaced');
      await record(c, 'destination.secret-replaced', destination);
      return c.json({ secret }, 200);
    })
    .openapi(removeDestination, async (c) => {
      const destination = await findChangeable(c);
      await destinationStore(c.var.scope).remove(destination.id);
      log.info({ destination: destination.id }, 'Destination removed');
      await record(c, 'destination.removed', destination);
      return c.body(null, 204);
    })
    .openapi(testDestination, async (c) => {
      const { id, health } = await findDestination(c);
      const outcome = await outbox.test(id);
      if (outcome === undefined) throw new Problem(409, 'The destination is busy. Try again in a moment.');
      const ok = typeof outcome === 'string';
      // The destination works again, so send its backlog now.
      if (ok && (health === 'broken' || health === 'failing')) await destinationStore(c.var.scope).resume(id);
      outbox.wake();
      const texts = ok
        ? { message: outcome, advice: null }
        : { message: outcome.message, advice: outcome.details.advice ?? null };
      return c.json({ ok, ...texts, destination: await findDestination(c) }, 200);
    })
    .openapi(retryDestination, (c) => perform(c, 'retry'))
    .openapi(pauseDestination, (c) => perform(c, 'pause'))
    .openapi(resumeDestination, (c) => perform(c, 'resume'));
}
