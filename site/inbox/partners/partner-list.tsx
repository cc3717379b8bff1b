import { useQuery } from '@tanstack/react-query';
import type { Partner } from '../../server/features/partners/partner-schemas';
import { addressWith } from '../address';
import { api, parseResponse } from '../api';
import { useSession } from '../session';

export function usePartnersQuery() {
  const enabled = useSession().role === 'operator';
  return useQuery({ queryKey: ['partners'], queryFn: () => parseResponse(api.partners.$get()), enabled });
}

/** Every partner, for the operator. For a partner the list is empty. */
export const usePartners = (): Partner[] => usePartnersQuery().data?.partners ?? [];

/**
 * Returns a function that names a partner. A partner needs no telling that something is theirs. The operator's
 * keys cannot list the partners, and get the id.
 */
export function usePartnerNames() {
  const partners = usePartners();
  const seesEveryone = !useSession().partner;
  return (id: string | null) =>
    seesEveryone && id ? (partners.find((partner) => partner.id === id)?.name ?? id) : undefined;
}

export const PartnerOptions = ({ partners }: { partners: Partner[] }) =>
  partners.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

/** The Look tab, with this partner chosen. */
export const lookPath = (id: string) => `${addressWith({ look: id })}#look`;
