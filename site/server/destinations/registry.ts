import type { DestinationType } from './destination-type';
import { excel } from './excel/excel';
import { googleSheets } from './google-sheets';
import { hubspot } from './hubspot/hubspot';
import { mail } from './mail/team-mail';
import { acknowledgement, dataSheet } from './mail/visitor-mail';
import { salesforce } from './salesforce/salesforce';
import { slack } from './slack';
import { teams } from './teams';
import { webhook } from './webhook';

/** Every destination type, under the name that the API and the database use for it. */
const types = {
  excel,
  'google-sheets': googleSheets,
  slack,
  teams,
  hubspot,
  salesforce,
  webhook,
  mail,
  acknowledgement,
  'data-sheet': dataSheet,
};

export type DestinationTypeName = keyof typeof types;

export const DESTINATION_TYPES = new Map<string, DestinationType>(Object.entries(types));
