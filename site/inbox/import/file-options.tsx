import { useId } from 'react';
import type { Choices } from './import-request';

export const { timeZone: LOCAL_ZONE } = new Intl.DateTimeFormat().resolvedOptions();

const TIME_ZONES = Object.fromEntries(
  [LOCAL_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => [zone, zone.replaceAll('_', ' ')]),
);

const DATE_ORDERS = {
  '': 'As the dates show',
  'day-first': 'Day first: 31/12/25',
  'month-first': 'Month first: 12/31/25',
  'year-first': 'Year first: 25/12/31',
};

/** The encodings in which Excel saves a plain CSV file. */
const ENCODINGS = {
  '': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
};

const OPTIONS = [
  { name: 'timeZone', label: 'Time zone', values: TIME_ZONES, hint: 'For times that do not name one.' },
  { name: 'dateOrder', label: 'Date order', values: DATE_ORDERS, hint: 'For dates such as 03/04/25.' },
  { name: 'encoding', label: 'Encoding', values: ENCODINGS, hint: 'Change it if letters look wrong.' },
] as const;

interface FileOptionsProps {
  choices: Choices;
  isWorkbook: boolean;
  errors?: Record<string, string>;
  onChange: (change: Partial<Choices>) => void;
}

export function FileOptions({ choices, isWorkbook, errors = {}, onChange }: FileOptionsProps) {
  const id = useId();
  return (
    <div className="import-options">
      {OPTIONS.filter(({ name }) => !isWorkbook || name !== 'encoding').map(
        ({ name, label, values, hint }) => (
          <div key={name} className="text-field">
            <label htmlFor={id + name}>{label}</label>
            <select
              id={id + name}
              value={choices[name]}
              aria-invalid={name in errors}
              aria-describedby={`${id}${name}-note`}
              onChange={({ target }) => onChange({ [name]: target.value })}
            >
              {Object.entries(values).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
            <p id={`${id}${name}-note`} className="fine">
              {hint}
            </p>
          </div>
        ),
      )}
    </div>
  );
}
