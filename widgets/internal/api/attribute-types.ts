export { isRecord, isText } from '../../shared/json-types';

/** How one attribute's text becomes a prop. */
export interface Attribute<Value> {
  fallback: Value;
  /** Completes "must be …" in the console message about a bad value. */
  expected: string;
  choices?: readonly Value[];
  /** Returns undefined, or throws, for a bad value. `warn` reports a flaw in a value that is still used. */
  parse(text: string, warn?: (problem: string) => void): Value | undefined;
}

export type Attributes = Record<string, Attribute<unknown>>;
export type PropsOf<Declared extends Attributes> = { [Name in keyof Declared]: Declared[Name]['fallback'] };

export const text = (fallback = ''): Attribute<string> => ({
  fallback,
  expected: 'text',
  parse: (value) => value || fallback,
});

/** A boolean attribute. React 18 writes `open="false"`, so that value also means off. */
export const flag = (): Attribute<boolean> => ({
  fallback: false,
  expected: 'present or absent',
  parse: (value) => value !== 'false',
});

/** The first choice is the default. */
export const oneOf = <const Choice extends string | number>(
  ...choices: [Choice, ...Choice[]]
): Attribute<Choice> & { choices: readonly Choice[] } => ({
  fallback: choices[0],
  choices,
  expected: `one of ${choices.join(', ')}`,
  parse: (value) => choices.find((choice) => `${choice}` === value.trim().toLowerCase()),
});

export const link = (): Attribute<string> => ({
  fallback: '',
  expected: 'an http or https address',
  parse: (value) => (/^https?:$/.test(new URL(value, 'http://page').protocol) ? value : undefined),
});

export const colour = (): Attribute<string> => ({
  fallback: '',
  expected: 'a CSS colour',
  parse: (value) => (typeof CSS === 'undefined' || CSS.supports('color', value) ? value : undefined),
});

export const json = <Value>(
  fallback: Value,
  expected: string,
  isValid: (value: unknown) => boolean,
): Attribute<Value> => ({
  fallback,
  expected,
  parse(value) {
    const parsed: unknown = JSON.parse(value);
    return isValid(parsed) ? (parsed as Value) : undefined;
  },
});

export const attributeName = (prop: string) =>
  prop.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A property's value as its attribute's text. Null means that the attribute is absent. */
export function attributeText(value: unknown): string | null {
  if (value === undefined || value === null || value === false) return null;
  if (value === true) return '';
  if (typeof value !== 'object') return String(value);
  // Prototype.js gives arrays a `toJSON` that would turn them into strings.
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted: unknown) {
    return Array.isArray(this[key]) ? this[key] : converted;
  });
}
