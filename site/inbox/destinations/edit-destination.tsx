import type { Destination } from '../../server/contract';
import { request, useChange } from '../api';
import { FormFailure } from '../parts/callout';
import { Drawer } from '../parts/drawer';
import { onSubmit, textIn } from '../parts/on-submit';
import { TextField } from '../parts/text-field';
import { KindsField, kindsIn } from './kinds-field';

export function EditDestination({
  destination: { id, name, kinds },
  onClose,
}: {
  destination: Destination;
  onClose: () => void;
}) {
  const save = useChange((data: FormData) =>
    request('PATCH', `/destinations/${id}`, { name: textIn(data, 'name'), kinds: kindsIn(data) }),
  );
  return (
    <Drawer title={name} onClose={onClose}>
      <form className="stack" onSubmit={onSubmit((data) => save.mutate(data, { onSuccess: onClose }))}>
        <TextField name="name" label="Name" defaultValue={name} required error={save.error?.errors.name} />
        <KindsField kinds={kinds} error={save.error?.errors.kinds} />
        <FormFailure error={save.error} fields={['name', 'kinds']} />
        <button type="submit" className="button" disabled={save.isPending}>
          Save
        </button>
      </form>
      <p className="fine">
        Where it sends cannot be changed. Add a new destination with the earlier leads, which include those
        that wait here, and then remove this one.
      </p>
    </Drawer>
  );
}
