import { fill } from 'virtual:brand';
import { embedBuilder } from '../content/embed-builder';
import { swatchOf } from './colour';
import { phrasesOf, validationError, type Change, type Setting } from './design';

interface NoteProps {
  id: string;
  /** Why the value cannot be used. */
  error?: string;
  /** What the partner may have overlooked. */
  advice?: string;
  hint?: string;
}

/** The line under a field. */
export function Note({ id, error, advice, hint }: NoteProps) {
  return (
    <p id={id} className="fine" data-tone={error ? 'error' : advice && 'advice'}>
      {error ?? advice ?? hint}
    </p>
  );
}

interface SettingFieldProps extends Pick<NoteProps, 'error' | 'advice'> {
  setting: Setting;
  value?: string;
  /** What applies while the field is blank, if that is not the attribute's own default. */
  fallback?: string;
  change: Change;
}

export function SettingField({ setting, value = '', fallback, change, advice, ...props }: SettingFieldProps) {
  const { name, attribute } = setting;
  const { label = name, hint, placeholder, choices, short } = embedBuilder.settings[name] ?? {};
  const error = validationError(setting, value) ?? props.error;
  const id = `setting-${name}`;
  const onChange = ({ target }: { target: { value: string } }) => change(name, target.value || undefined);
  const shared = { id, name, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` };

  if (attribute.fallback === false)
    return (
      <label className="setting-tick">
        <input
          type="checkbox"
          checked={Boolean(value) && value !== 'false'}
          onChange={({ target }) => change(name, target.checked ? 'true' : undefined)}
        />
        {label}
      </label>
    );

  function control() {
    const offered = attribute.choices?.map(String) ?? (choices && Object.keys(choices));
    if (offered) {
      const usual = fallback ?? String(attribute.fallback);
      // Unlike the other lists, these can be left open, and choosing the usual one then holds it.
      const isOpen = name === 'locale' || name === 'count';
      const chosen = value || (isOpen ? '' : usual);
      const nameOf = (choice: string) =>
        (choices && Object.hasOwn(choices, choice) && choices[choice]) || choice;
      return (
        <select
          {...shared}
          value={chosen}
          onChange={({ target }) =>
            change(name, target.value === (isOpen ? '' : usual) ? undefined : target.value)
          }
        >
          {isOpen && <option value="">{embedBuilder.notSet(nameOf(usual))}</option>}
          {/* The chosen value may be one that the list lacks, such as the language de-AT. */}
          {[...new Set([...offered, chosen || (name === 'count' ? 'off' : usual)])].map((choice) => (
            <option key={choice} value={choice}>
              {nameOf(choice)}
            </option>
          ))}
        </select>
      );
    }
    if (name === 'phrases')
      return (
        <textarea
          {...shared}
          rows={3}
          value={phrasesOf(value).join('\n')}
          onChange={({ target }) =>
            change(name, target.value ? JSON.stringify(target.value.split('\n')) : undefined)
          }
        />
      );
    return (
      <input {...shared} {...{ value, onChange }} placeholder={fallback ?? placeholder} autoComplete="off" />
    );
  }

  return (
    <div className="setting" data-short={short}>
      <label htmlFor={id}>{label}</label>
      {control()}
      {name === 'accent' && (
        <input
          type="color"
          name={name}
          aria-label="Pick from a palette"
          value={swatchOf(value || (fallback ?? '')) ?? fill}
          onChange={onChange}
        />
      )}
      <Note id={`${id}-note`} {...{ error, advice, hint }} />
    </div>
  );
}
