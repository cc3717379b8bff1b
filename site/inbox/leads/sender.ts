import type { Lead } from '../../../widgets/leads/fields';

export const senderOf = ({ firstName, lastName, name, email = '' }: Lead) =>
  [firstName, lastName, name].filter(Boolean).join(' ') || email;
