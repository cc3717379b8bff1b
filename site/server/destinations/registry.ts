import type { DestinationTypeName } from '../contract';
import { dataSheet } from './data-sheet';
import type { DestinationType } from './destination-type';
import { excel } from './excel';
import { googleSheets } from './google-sheets';
import { mail } from './mail';
import { webhook } from './webhook';

/** Every destination type, by the name that the API and the database know it by. */
export const DESTINATION_TYPES = new Map<string, DestinationType>([
  ['excel', excel],
  ['google-sheets', googleSheets],
  ['webhook', webhook],
  ['mail', mail],
  ['data-sheet', dataSheet],
] satisfies [DestinationTypeName, DestinationType][]);
