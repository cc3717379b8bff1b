import { fillNames } from '../../../../widgets/entries/server';
import { brand } from '../../../brand';
import type { PublicForm } from './public-form';

/** The names that a hosted page shows, and its title. */
export function hostedNames({ name, defaults, owner }: PublicForm) {
  const ownerName = defaults.brand ?? owner?.name ?? brand.product;
  // The agent's own name is the vendor's too, so a partner who gave it none speaks in its place.
  const agentName = defaults.agentName ?? (owner ? ownerName : brand.agent);
  const named = (text: string) => fillNames(text, { brand: ownerName, agentName });
  const heading = named(defaults.heading ?? name);
  return { ownerName, agentName, named, heading, title: `${heading} · ${ownerName}` };
}
