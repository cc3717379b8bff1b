import { KINDS } from '../../../widgets/shared/lead/fields';
import type { ConnectExcelOptions } from '../../server/features/connect-excel/sign-in-state';
import type { DestinationOptions } from '../../server/features/delivery/destination-schemas';
import type { TypeGuide } from '../../server/features/delivery/destination-type-routes';
import { api, parseResponse, useChange } from '../api';
import { Callout } from '../components/callout';
import { Drawer } from '../components/drawer';
import { textIn } from '../components/form-data';
import { useSession } from '../session';
import { count } from '../wording';
import { DestinationForm, optionsIn } from './destination-form';
import { SetUpSteps } from './set-up-steps';
import { settingsIn } from './setting-field';
import { SigningSecret } from './signing-secret';

/** More earlier leads than this would bury a channel's conversation. */
const MANY_MESSAGES = 50;

/** Goes to Microsoft's sign-in, which returns to the inbox. */
export async function connectExcel(options: ConnectExcelOptions) {
  location.assign((await parseResponse(api.microsoft.connect.$post({ json: options }))).url);
}

async function countEarlier({ kinds, partner, allPartners }: DestinationOptions, isOperator: boolean) {
  const whose = isOperator && !allPartners ? { partner: partner ?? '-' } : {};
  const counts = await Promise.all(
    (kinds ?? KINDS).map((kind) => parseResponse(api.leads.count.$get({ query: { kind, ...whose } }))),
  );
  return counts.reduce((total, reply) => total + reply.count, 0);
}

const showInFull = (warning: HTMLElement | null) => warning?.scrollIntoView({ block: 'nearest' });

interface AddDestinationProps {
  guide: TypeGuide;
  /** Gets the new destination's id, if one was added. */
  onClose: (id?: string) => void;
}

export function AddDestination({ guide, onClose }: AddDestinationProps) {
  const { type, title, summary, steps, serverSteps, settings, defaultKinds, isChat } = guide;
  const isOperator = useSession().role === 'operator';
  const isSignIn = settings.length === 0;

  const add = useChange(
    async (data: FormData): Promise<{ id?: string; secret?: string; tooMany?: number }> => {
      const includeEarlier = data.has('includeEarlier');
      const options = { ...optionsIn(data), includeEarlier, partner: textIn(data, 'partner') || undefined };
      if (isSignIn) return connectExcel(options).then(() => ({}));

      const json = { ...settingsIn(data, settings), ...options, type };
      if (isChat && includeEarlier && !data.has('isSure')) {
        const earlier = await countEarlier(options, isOperator);
        if (earlier > MANY_MESSAGES) return { tooMany: earlier };
      }
      const added = await parseResponse(api.destinations.$post({ json }));
      if (!added.secret) onClose(added.id);
      return added;
    },
  );
  const { id, secret, tooMany } = add.data ?? {};
  const close = () => onClose(id);

  if (secret) {
    return (
      <Drawer title={title} onClose={close}>
        <SigningSecret secret={secret} news="Added." onDone={close} />
      </Drawer>
    );
  }

  return (
    <Drawer title={title} onClose={close}>
      <p>{summary}</p>
      {serverSteps.length > 0 ? (
        <>
          <Callout tone="waiting">
            {isOperator
              ? 'The server needs setting up for this first.'
              : 'The server is not set up for this. Ask whoever runs it to follow these steps.'}
          </Callout>
          <SetUpSteps steps={serverSteps} />
        </>
      ) : (
        <>
          <SetUpSteps steps={steps} />
          <DestinationForm
            guide={guide}
            settings={settings}
            kinds={defaultKinds}
            error={add.error}
            onSave={add.mutateAsync}
            onChange={({ target }) => tooMany && !(target as Element).matches('[name=isSure]') && add.reset()}
          >
            {!guide.mailsVisitors && (
              <label className="choice">
                <input type="checkbox" name="includeEarlier" />
                Send it the earlier leads too
              </label>
            )}
            {tooMany && (
              <div ref={showInFull} className="callout many-messages" data-tone="waiting">
                <p role="alert">
                  <strong>{`That is ${count(tooMany, 'message')} in the channel.`}</strong> They cannot be
                  taken back, and new leads wait behind them. To send only new leads, untick the box above.
                </p>
                <label className="choice">
                  <input type="checkbox" name="isSure" required />
                  {`Yes, post all ${tooMany.toLocaleString('en')}`}
                </label>
              </div>
            )}
            <button type="submit" className="button" aria-disabled={add.isPending}>
              {isSignIn ? 'Connect' : 'Add destination'}
            </button>
          </DestinationForm>
        </>
      )}
    </Drawer>
  );
}
