import { z } from '@hono/zod-openapi';
import { isWebAddress, WEB_ADDRESS_RULE } from '../../../../widgets/shared/web-address';
import { brand } from '../../../brand';

export const MAX_SETTINGS_BYTES = 32_768;

const COLOUR_RULE = `Enter a CSS colour, like ${brand.accent}.`;
const LOCALE_RULE = 'Use auto, or a language tag like de or de-AT.';
const STRINGS_RULE = 'Give an object of texts, by key.';

async function isColour(text: string) {
  // The grammar of CSS takes a moment to load, and few servers ever need it.
  const { lexer } = await import('css-tree');
  // Only the page knows what a variable holds, so any colour stands in for it.
  const value = text.replace(/var\(\s*--[\w-]+\s*(,[^();{}]*)?\)/g, 'red');
  return !text || (text.length <= 200 && lexer.matchProperty('color', value).matched !== null);
}

const oneOf = <const Choice extends string>(...choices: Choice[]) =>
  z.enum(choices, `Use one of ${choices.join(', ')}.`);

const Text = z.string('Use text.');
const Link = z
  .string(WEB_ADDRESS_RULE)
  .trim()
  .refine((text) => !text || isWebAddress(text), WEB_ADDRESS_RULE);

export const WidgetSettings = z
  .strictObject({
    brand: Text,
    agentName: Text,
    accent: z.string(COLOUR_RULE).trim().refine(isColour, COLOUR_RULE),
    theme: oneOf('light', 'dark', 'auto'),
    privacyUrl: Link,
    termsUrl: Link,
    locale: z
      .string(LOCALE_RULE)
      .trim()
      .regex(/^(auto|[A-Za-z]{2,3}([-_][A-Za-z\d]{1,8})*)?$/, LOCALE_RULE),
    attribution: oneOf('page', 'session'),
    count: oneOf('on', 'off'),
    strings: z.record(z.string(), z.string(STRINGS_RULE), STRINGS_RULE),
  })
  .partial()
  .openapi('WidgetSettings', { description: 'Each is the default of the attribute that has its name.' });
export type WidgetSettings = z.infer<typeof WidgetSettings>;
