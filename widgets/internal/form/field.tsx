import { RESUME_ACCEPT } from '../../shared/lead/resume';
import type { FieldOption, FormField } from './form-fields';

interface FieldProps extends FormField {
  error?: string;
  disabled?: boolean;
}

export const Option = ({ value, label }: FieldOption) => <option value={value}>{label}</option>;

/** Keys each option by its value, so that the visitor's choice stays when the page changes the list. */
function keyed(options: FieldOption[] = []) {
  const counts = new Map<string, number>();
  return options.map((option) => {
    const count = counts.get(option.value) ?? 0;
    counts.set(option.value, count + 1);
    return [`${count} ${option.value}`, option] as const;
  });
}

function Input({
  name,
  type,
  alwaysRequired,
  when,
  disabled,
  autoComplete,
  placeholder,
  options,
  hintId,
  error,
}: FieldProps) {
  const shared = {
    id: name,
    name,
    part: 'input',
    required: alwaysRequired,
    // The first view may have set `required`, and the field's `hidden`, since it was drawn.
    suppressHydrationWarning: Boolean(when),
    disabled,
    autoComplete,
    'aria-invalid': error === undefined ? undefined : true,
    'aria-describedby':
      [hintId, error !== undefined && `${name}-error`].filter(Boolean).join(' ') || undefined,
  };
  if (type === 'file') return <input {...shared} type="file" accept={RESUME_ACCEPT} />;
  if (type === 'checkbox') return <input {...shared} type="checkbox" />;
  if (type === 'textarea') return <textarea {...shared} placeholder={placeholder || undefined} rows={3} />;
  if (type === 'select') {
    return (
      <select {...shared}>
        <option value="">{placeholder}</option>
        {keyed(options).map(([key, option]) => (
          <Option key={key} {...option} />
        ))}
      </select>
    );
  }
  // A native number input drops a decimal comma and other scripts' digits, and the wheel changes its value.
  const keyboard = type === 'number' ? { type: 'text', inputMode: 'decimal' as const } : { type };
  return <input {...shared} {...keyboard} placeholder={placeholder || undefined} />;
}

/** Draws any field. The build renders it once for each type of control, to make the pieces of the first views. */
export function Field(props: FieldProps) {
  const { name, type, label, hint, hintId, error, hidden, when } = props;
  if (type === 'hidden') return <input type="hidden" name={name} />;
  const isBox = type === 'checkbox';
  return (
    <div
      className={isBox ? 'field box' : 'field'}
      part="field"
      data-field={name}
      hidden={hidden}
      suppressHydrationWarning={Boolean(when)}
    >
      {isBox && <Input {...props} />}
      <label htmlFor={name} part="label">
        {label}
      </label>
      {hint && (
        <span className="hint" id={hintId}>
          {hint}
        </span>
      )}
      {!isBox && <Input {...props} />}
      {error !== undefined && (
        <p className="error" part="error" id={`${name}-error`}>
          {error}
        </p>
      )}
    </div>
  );
}
