import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { KINDS, type Kind } from '../../../widgets/shared/lead/fields';
import type { Destination } from '../../server/features/delivery/destination-schemas';
import type { SettingGuide, TypeGuide } from '../../server/features/delivery/destination-type-routes';
import { ApiError } from '../api';
import { FormFailure } from '../components/callout';
import { onSubmit, textIn } from '../components/form-data';
import { TextField } from '../components/text-field';
import { PartnerOptions, usePartners } from '../partners/partner-list';
import { useSession } from '../session';
import { KIND_NAMES } from '../wording';
import { SettingField } from './setting-field';

/** What a destination of any type has. */
export function optionsIn(data: FormData) {
  const kinds = data.getAll('kinds') as Kind[];
  if (kinds.length === 0) throw new ApiError('Tick at least one under "What it takes".');
  return {
    name: textIn(data, 'name') || undefined,
    // Null when all are ticked, so that the destination takes a kind that is added later.
    kinds: kinds.length === KINDS.length ? null : kinds,
    allPartners: data.has('allPartners'),
  };
}

function OwnerFields({ destination }: { destination?: Destination }) {
  const partners = usePartners();
  const [partner, setPartner] = useState(destination?.partner ?? '');
  return (
    <>
      {!destination && partners.length > 0 && (
        <label className="text-field">
          <strong>Whose leads</strong>
          <select name="partner" onChange={({ target }) => setPartner(target.value)}>
            <option value="">Our own</option>
            <PartnerOptions partners={partners} />
          </select>
        </label>
      )}
      {!partner && (
        <label className="choice">
          <input type="checkbox" name="allPartners" defaultChecked={destination?.allPartners} />
          Send it every partner&apos;s leads too
        </label>
      )}
    </>
  );
}

interface DestinationFormProps {
  guide: TypeGuide;
  settings: SettingGuide[];
  kinds: TypeGuide['defaultKinds'];
  /** The destination that is being edited. */
  destination?: Destination;
  error: ApiError | null;
  onSave: (data: FormData) => Promise<unknown>;
  onChange?: (event: SyntheticEvent) => void;
  /** The last fields, and the button. */
  children: ReactNode;
}

export function DestinationForm(props: DestinationFormProps) {
  const { guide, settings, kinds, destination, error, onSave, onChange, children } = props;
  const isOperator = useSession().role === 'operator';
  const form = useRef<HTMLFormElement>(null);
  // A ref, because the second click of a double click can come before React has disabled the button.
  const isSaving = useRef(false);
  useEffect(() => {
    const wrongField = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    wrongField?.focus();
    // The message is below the field, and a field that has the focus already is not scrolled to.
    wrongField?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [error]);

  async function save(data: FormData) {
    if (isSaving.current) return;
    isSaving.current = true;
    // The failure comes back as `error`.
    await onSave(data).catch(() => undefined);
    isSaving.current = false;
  }

  return (
    <form ref={form} className="stack" onSubmit={onSubmit((data) => void save(data))} onChange={onChange}>
      {settings.map((setting) => (
        <SettingField key={setting.name} {...{ setting, destination }} error={error?.errors[setting.name]} />
      ))}
      <TextField
        name="name"
        label="Name"
        hint={`${destination ? '' : 'Optional. '}How it is listed here and in alerts.`}
        defaultValue={destination?.name}
        required={Boolean(destination)}
        autoComplete="off"
        error={error?.errors.name}
      />
      <fieldset className="choices">
        <legend>What it takes</legend>
        {(guide.onlyKinds ?? KINDS).map((kind) => (
          <label key={kind}>
            <input type="checkbox" name="kinds" value={kind} defaultChecked={kinds?.includes(kind) ?? true} />
            {KIND_NAMES[kind]}
          </label>
        ))}
      </fieldset>
      {isOperator && !guide.mailsVisitors && <OwnerFields destination={destination} />}
      {children}
      <FormFailure
        error={error?.errors.partner ? new ApiError('Someone has removed this partner.') : error}
        fields={[...settings.map(({ name }) => name), 'name']}
      />
    </form>
  );
}
