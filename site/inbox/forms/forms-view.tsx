import { useEffect } from 'react';
import { useAddress } from '../address';
import { NewForm, StoredForm } from './form-editor';
import { FormList } from './form-list';

/** The list, or one form's editor. `form-paths.ts` has the addresses. */
export function FormsView() {
  const [, id, share, query = ''] = /^#forms\/([\w-]+)(\/share)?(?:\?(.*))?/.exec(useAddress('hash')) ?? [];
  useEffect(() => void (id && scrollTo(0, 0)), [id]);
  if (!id || share) return <FormList made={id} />;
  return id === 'new' ? <NewForm key={query} query={query} /> : <StoredForm key={id} id={id} />;
}
