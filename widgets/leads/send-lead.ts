import { sendOverHttp } from './http-transport';
import { SendFailure, type Submission, type TransportSettings } from './submission';

/** Resolves once the lead is acknowledged, and otherwise throws a `SendFailure`. */
export async function sendLead(submission: Submission, settings: TransportSettings): Promise<void> {
  if (settings.transport === 'http') return sendOverHttp(submission, settings);
  throw new SendFailure('configuration', `transport="${settings.transport}" is not available.`);
}
