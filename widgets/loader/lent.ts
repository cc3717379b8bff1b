import { flag, isRecord, isText, json, oneOf, text } from '../internal/api/attribute-types';
import { leadFormAttributes } from '../internal/form/form-attributes';

/** What the extra views take from the loader and do not bundle again. The build fails if they need more. */
export const LENT = { flag, isRecord, isText, json, oneOf, text, leadFormAttributes };
