import { PARTNER_ID } from '../../../widgets/shared/lead/partner-id';
import { isWebAddress } from '../../../widgets/shared/web-address';
import { embedBuilder } from '../content/embed-builder';

const TOKEN = /aura_[\w-]{43}/g;
export const ADDRESSES = ['privacy-url', 'terms-url', 'success-link', 'booking-url', 'redirect'];

export const withoutTokens = (typed: string) => typed.replace(TOKEN, '');
export const containsToken = (typed: string) => withoutTokens(typed) !== typed;

/**
 * Describes the mistake in a value that the element would accept, such as a secret token pasted as the partner id.
 */
export function findMistake(name: string, typed: string): string | undefined {
  const { mistakes } = embedBuilder;
  if (containsToken(typed)) return mistakes.token;
  if (name === 'partner' && !PARTNER_ID.test(typed)) return mistakes.partnerId;
  return ADDRESSES.includes(name) && !isWebAddress(typed) ? mistakes.address : undefined;
}
