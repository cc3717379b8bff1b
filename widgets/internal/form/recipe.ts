import { FIELDS, KINDS } from '../../shared/lead/fields';
import type { Recipe } from '../first-view/recipe';
import { text } from '../api/attribute-types';
import { Field, Option } from './field';
import { Form } from './form';
import { leadFormAttributes } from './form-attributes';
import { NoticeText } from './legal-notice';

const field: Recipe = {
  Component: Field,
  holes: [
    'name',
    'type',
    'label',
    'alwaysRequired',
    'hidden',
    'hint',
    'hintId',
    'placeholder',
    'autoComplete',
  ],
  props: () => ({ options: [{ value: 'sample', label: 'sample' }] }),
  // The types whose markup differs from a text input's.
  shapes: { type: [undefined, 'textarea', 'number', 'select', 'checkbox', 'file', 'hidden'] },
  flags: ['alwaysRequired', 'hidden'],
  lists: [
    { selector: 'option + option', list: 'options', item: { Component: Option, holes: ['value', 'label'] } },
  ],
};

const noticePart: Recipe = {
  Component: NoticeText,
  holes: ['text', 'href'],
  shapes: { type: [undefined, 'link'] },
};

/** The texts that `formFields`, `noticeParts` and the loader look up. A field's keys start with its name. */
const KEY_STARTS = [
  ...Object.keys(FIELDS),
  ...[
    'personalEmail',
    'optional',
    'selectPlaceholder',
    'notice',
    'privacy',
    'terms',
    'submitting',
    'failure',
  ],
];

export const recipe: Recipe = {
  Component: Form,
  api: { tag: 'form', attributes: { ...leadFormAttributes, formType: text(), submitLabel: text() } },
  shapes: { kind: KINDS },
  lists: [
    { selector: '[part=field]', list: 'fields', item: field },
    { selector: '[part=notice] > *', list: 'noticeParts', item: noticePart },
  ],
  calculated: [{ selector: '[name=notice]', attribute: 'value', value: 'notice' }],
  texts: new RegExp(`^(${KEY_STARTS.join('|')})`),
};
