interface SegmentedProps<Value extends string> {
  legend: string;
  name?: string;
  options: readonly Value[];
  labelOf?: (option: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices side by side, as radio buttons. */
export function Segmented<Value extends string>({
  legend,
  name = legend,
  options,
  labelOf,
  value,
  onChange,
}: SegmentedProps<Value>) {
  return (
    <fieldset className="segmented">
      <legend className="visually-hidden">{legend}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            value={option}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {labelOf?.(option) ?? option}
        </label>
      ))}
    </fieldset>
  );
}
