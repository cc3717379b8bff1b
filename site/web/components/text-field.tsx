import type { ComponentProps, ReactNode } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  name: string;
  label: string;
  hint: string;
  /** Shown in place of the hint. */
  error?: string;
  onChange: (value: string) => void;
  /** Shown inside the input's right edge. */
  children?: ReactNode;
}

export function TextField({ label, hint, error, onChange, children, ...input }: TextFieldProps) {
  const id = `field-${input.name}`;
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        autoComplete="off"
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        onChange={({ target }) => onChange(target.value)}
      />
      {children}
      <p id={`${id}-note`} className="fine" aria-live="polite">
        {error ?? hint}
      </p>
    </div>
  );
}
