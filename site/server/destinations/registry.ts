import type { DestinationTypeName } from '../contract';
import { dataSheet } from './data-sheet';
import type { DestinationType } from './destination-type';
import { mail } from './mail';
import { webhook } from './webhook';

/** Every destination type, by the name that the API and the database know it by. */
export const DESTINATION_TYPES = new Map<string, DestinationType>([
  ['webhook', webhook],
  ['mail', mail],
  ['data-sheet', dataSheet],
] satisfies [DestinationTypeName, DestinationType][]);
