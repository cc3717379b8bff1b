import type { DestinationTypeName } from '../contract';
import type { DestinationType } from './destination-type';
import { webhook } from './webhook';

/** Every destination type, by the name that the API and the database know it by. */
export const DESTINATION_TYPES = new Map<string, DestinationType>([['webhook', webhook]] satisfies [
  DestinationTypeName,
  DestinationType,
][]);
