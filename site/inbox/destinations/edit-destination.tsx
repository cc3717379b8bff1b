import type { Destination } from '../../server/features/delivery/destination-schemas';
import type { TypeGuide } from '../../server/features/delivery/destination-type-routes';
import { api, parseResponse, useChange } from '../api';
import { Failure } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { Drawer } from '../components/drawer';
import { count } from '../wording';
import { DestinationForm, optionsIn } from './destination-form';
import { SetUpSteps } from './set-up-steps';
import { settingsIn } from './setting-field';
import { SigningSecret } from './signing-secret';

/** What sends the backlog, if saving alone may not. */
const SENT_WHEN: Partial<Record<Destination['health'], string>> = {
  paused: 'press Resume',
  broken: 'save a correction or press Resume',
};

interface EditDestinationProps {
  destination: Destination;
  guide: TypeGuide;
  onClose: () => void;
}

export function EditDestination({ destination, guide, onClose }: EditDestinationProps) {
  const { id, name, target, kinds, backlog, health } = destination;
  const routes = api.destinations[':id'];
  const settings = guide.isAllowed ? guide.settings : [];
  const save = useChange(async (data: FormData) => {
    const json = { ...settingsIn(data, settings, destination), ...optionsIn(data) };
    await routes.$patch({ param: { id }, json });
    onClose();
  });
  const renew = useChange(() => parseResponse(routes.secret.$post({ param: { id } })));

  return (
    <Drawer title={`Edit ${name}`} onClose={onClose}>
      <p>
        {target && `It sends to ${target}. `}
        {!guide.isAllowed && 'Only whoever runs the server can change that. '}
        {backlog > 0 &&
          `${count(backlog, 'lead waits', 'leads wait')}, and will be sent when you ${SENT_WHEN[health] ?? 'save'}.`}
      </p>
      {guide.steps.length > 0 && (
        <details className="set-up-steps">
          <summary>Set-up steps</summary>
          <SetUpSteps steps={guide.steps} />
        </details>
      )}
      <DestinationForm
        {...{ guide, settings, kinds, destination }}
        error={save.error}
        onSave={save.mutateAsync}
      >
        <button type="submit" className="button" aria-disabled={save.isPending}>
          Save
        </button>
      </DestinationForm>
      {guide.hasSigningSecret && <h3>Signing secret</h3>}
      {guide.hasSigningSecret &&
        (renew.data ? (
          <SigningSecret
            secret={renew.data.secret}
            news="Replaced. The old secret works for 24 more hours."
            onDone={renew.reset}
          />
        ) : (
          <div className="actions">
            <ConfirmButton
              warning="You get a new secret. The receiver must have it within 24 hours, when the old one stops working."
              onConfirm={() => renew.mutate()}
            >
              Replace the secret
            </ConfirmButton>
          </div>
        ))}
      <Failure error={renew.error} />
    </Drawer>
  );
}
