import type { FormInput } from '../../server/features/forms/form-schemas';
import { navigate } from '../address';
import { api, parseResponse, useChange } from '../api';
import { Failure } from '../components/callout';
import { sharePath } from './form-paths';

export const STARTER = { name: 'Contact form', settings: { heading: 'Talk to us' } } satisfies FormInput;

interface MakeFormProps {
  /** For the operator: whose form it is. */
  partner?: string;
  className?: string;
}

/** One press makes a working form, and shows its link. */
export function MakeForm({ partner, className = 'button' }: MakeFormProps) {
  const make = useChange(async () => {
    const { id } = await parseResponse(api.forms.$post({ json: { ...STARTER, partner } }));
    navigate(sharePath(id));
  });
  return (
    <>
      <button type="button" className={className} onClick={() => make.isPending || make.mutate()}>
        Make a form and its link
      </button>
      <Failure error={make.error} />
    </>
  );
}
