import { useId } from 'react';
import type { Destination } from '../../server/features/delivery/destination-schemas';
import type { SettingGuide } from '../../server/features/delivery/destination-type-routes';
import { ApiError } from '../api';
import { textIn } from '../components/form-data';
import { TextField } from '../components/text-field';

const shownValue = ({ name }: SettingGuide, destination?: Destination) =>
  [destination?.settings[name] ?? []].flat().join(', ');

interface SettingFieldProps {
  setting: SettingGuide;
  /** The destination that is being edited. */
  destination?: Destination;
  error?: string;
}

export function SettingField({ setting, destination, error }: SettingFieldProps) {
  const id = useId();
  const { name, label, kind, isOptional } = setting;
  const isHidden = Boolean(destination?.secrets.includes(name));
  const hint = [isHidden ? 'Leave it empty to keep it.' : isOptional && 'Optional.', setting.hint]
    .filter(Boolean)
    .join(' ');
  const placeholder = isHidden ? 'Stored, and not shown' : setting.placeholder;
  // A password field would hide a typing mistake, and browsers would fill it with the inbox's token.
  const shared = { name, placeholder, autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
  const prose = {
    rows: 7,
    dir: 'auto',
    autoCapitalize: 'sentences',
    spellCheck: true,
    required: !isOptional,
  };

  return (
    <div>
      {kind === 'headers' || kind === 'lines' ? (
        <div className="text-field">
          <label htmlFor={id}>{label}</label>
          <textarea
            {...shared}
            id={id}
            {...(kind === 'lines' ? prose : { rows: 2 })}
            defaultValue={shownValue(setting, destination)}
            aria-describedby={`${id}-note`}
            aria-invalid={Boolean(error)}
          />
          <p id={`${id}-note`} className={error ? 'fine field-error' : 'fine'}>
            {error ?? (kind === 'headers' ? `${hint} Write one on each line.` : hint)}
          </p>
        </div>
      ) : (
        <TextField
          {...shared}
          label={label}
          hint={hint}
          error={error}
          inputMode={kind === 'url' ? 'url' : undefined}
          defaultValue={shownValue(setting, destination)}
          required={!isOptional && !isHidden}
        />
      )}
      {isHidden && isOptional && (
        <label className="choice">
          <input type="checkbox" name="remove" value={name} />
          {`Remove the stored ${label.toLowerCase()}`}
        </label>
      )}
    </div>
  );
}

function parseHeaders(name: string, text: string) {
  const lines = text.split('\n').filter((line) => line.trim());
  const pairs = lines.map((line) => line.split(/:(.*)/, 2).map((part) => part.trim()));
  const headers = Object.fromEntries(pairs.filter((pair) => pair.length === 2)) as Record<string, string>;
  if (Object.keys(headers).length === lines.length) return headers;
  const message = 'Write each header once, on its own line, as in X-Api-Key: 12345.';
  throw new ApiError(message, 422, { [name]: message });
}

/** The settings to send. Those that an edit leaves as they were are left out, so that the server keeps them. */
export function settingsIn(data: FormData, settings: SettingGuide[], destination?: Destination) {
  const values: Record<string, unknown> = {};
  for (const setting of settings) {
    const { name, kind } = setting;
    const text = textIn(data, name);
    if (text !== shownValue(setting, destination))
      values[name] = kind === 'headers' ? parseHeaders(name, text) : text;
    else if (data.getAll('remove').includes(name)) values[name] = null;
  }
  return values;
}
