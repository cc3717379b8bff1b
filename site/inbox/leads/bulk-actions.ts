import type { StoredLead } from '../../server/features/leads/lead-schemas';
import { api, parseResponse } from '../api';
import type { LeadQuery } from './filters';

export type Ticked = Pick<StoredLead, 'id' | 'status' | 'repeats'>;

/** The ticked leads, or all that match a query. */
export type Selection = { leads: Ticked[] } | { query: LeadQuery };

/** `changeId` is the same for a change and its Undo. The server knows by it what has been changed again since. */
type Send = (request: {
  query: LeadQuery;
  json: ({ ids: string[] } | { all: true }) & { changeId: string };
  /** The status that the list showed for these leads. */
  was?: Ticked['status'];
}) => Promise<{ updated: number }>;

export interface BulkAction {
  label: string;
  /** Follows the number of leads, as in "3 leads closed." */
  done: string;
  send: Send;
  /** Asks about this many leads, before a change that has no Undo. */
  question: (leads: string) => string;
  undo?: Send;
}

const IDS_A_REQUEST = 1000;

/** A subscriber's earlier subscriptions change with it. */
export const idsOf = (leads: Ticked[]) => leads.flatMap(({ id, repeats = [] }) => [id, ...repeats]);

/** The list does not show the status of earlier subscriptions. */
const shownStatus = ({ status, repeats }: Ticked) => (repeats?.length ? undefined : status);

/** Resolves with the number of leads that changed. */
export async function apply(send: Send, selection: Selection, changeId: string) {
  if ('query' in selection)
    return (await send({ query: selection.query, json: { all: true, changeId } })).updated;
  let updated = 0;
  for (const was of new Set(selection.leads.map(shownStatus))) {
    const ids = idsOf(selection.leads.filter((lead) => shownStatus(lead) === was));
    while (ids.length > 0)
      updated += (await send({ query: {}, json: { ids: ids.splice(0, IDS_A_REQUEST), changeId }, was }))
        .updated;
  }
  return updated;
}

export const STATUS_ACTIONS = (
  [
    { status: 'answered', label: 'Mark answered', done: 'marked answered' },
    { status: 'closed', label: 'Mark closed', done: 'closed' },
    { status: 'new', label: 'Reopen', done: 'reopened' },
  ] as const
).map((action): BulkAction & Pick<Ticked, 'status'> => ({
  ...action,
  send: ({ query, json, was }) =>
    parseResponse(api.leads.status.$post({ query, json: { ...json, was, status: action.status } })),
  question: (leads: string) => `${leads} will be ${action.done}.`,
  undo: (request) => parseResponse(api.leads.status.undo.$post(request)),
}));

export const NOT_SPAM: BulkAction = {
  label: 'Not spam',
  done: 'released',
  send: (request) => parseResponse(api.leads.release.$post(request)),
  question: (leads) => `${leads} will go back to the inbox, and to your destinations.`,
};

export const MARK_AS_SPAM: BulkAction = {
  label: 'Mark as spam',
  done: 'marked as spam',
  send: (request) => parseResponse(api.leads.spam.$post(request)),
  question: (leads) => `${leads} will be held, and so will later leads from the same addresses.`,
  undo: NOT_SPAM.send,
};

export const ERASE: BulkAction = {
  label: 'Erase',
  done: 'erased',
  send: (request) => parseResponse(api.leads.erase.$post(request)),
  question: (leads) => `${leads} will be erased for good. Rows already in a sheet stay.`,
};
