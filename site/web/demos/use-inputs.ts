import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';

/** Each demo's values, by its defaults, so that a visitor who leaves the page and comes back finds them again. */
const remembered = new WeakMap<object, object>();

const wasSet = (input: HTMLInputElement) =>
  input.type === 'radio' ? input.checked : input.value !== input.defaultValue;

/**
 * The values of a demo's inputs, by name. Put `ref` on an element that contains them. The prerendered inputs work
 * before React has loaded, so whatever the visitor has entered by then is taken over.
 */
export function useInputs<Values extends Record<string, string>>(defaults: Values) {
  const ref = useRef<HTMLDivElement>(null);
  const [values, setValues] = useState(() => ({ ...defaults, ...remembered.get(defaults) }));

  const change = (changes: Partial<Values>) => setValues((current) => ({ ...current, ...changes }));

  const takeOver = useEffectEvent(() => {
    const inputs = [...(ref.current?.querySelectorAll('input') ?? [])].filter(wasSet);
    const entered = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    // A change here renders the demo again in the task that hydrated it, so make none that is not needed.
    if (inputs.some(({ name, value }) => value !== values[name])) change(entered as Partial<Values>);
  });
  useLayoutEffect(() => takeOver(), []);

  useEffect(() => void remembered.set(defaults, values), [defaults, values]);

  return [ref, values, change] as const;
}
