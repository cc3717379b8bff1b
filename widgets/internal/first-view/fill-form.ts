// Does to a form that is served as HTML what a script would do to one in a page.
import { fieldsThatHold, isTicked } from '../../shared/lead/conditions';
import { tooLongText, translator, type TextSettings, type Translate } from '../../translations/translate';
import type { FormField } from '../form/form-fields';
import { h, tagsIn, type Tag } from './html';
import type { Child } from './view';

export interface FormState {
  /** Where the browser posts the form, if no script does. */
  action: string;
  /** The page's parameters, for the fields that have a `param`. */
  query: Record<string, string>;
  /** After a post that failed: what it had and each field's fault, by input name, and the failure's text. */
  refused?: { values: Map<string, unknown>; faults: Record<string, string | undefined>; message: string };
}

function valueOf({ name, param, value = '' }: FormField, { query, refused }: FormState) {
  if (!refused) return (param && Object.hasOwn(query, param) && query[param]) || String(value);
  const posted = refused.values.get(name);
  return typeof posted === 'string' ? posted : '';
}

function setValue({ name, attributes, children }: Tag, value: string) {
  if (name === 'textarea') children.push(value);
  else if (name === 'select')
    for (const option of tagsIn(children)) option.attributes.selected = option.attributes.value === value;
  else if (attributes.type === 'checkbox') attributes.checked = isTicked(value);
  else if (attributes.type !== 'file') attributes.value = value;
}

function showError(control: Tag, row: Tag | undefined, { name, hintId }: FormField, text: string) {
  const id = `${name}-error`;
  Object.assign(control.attributes, {
    'aria-invalid': 'true',
    'aria-describedby': hintId ? `${hintId} ${id}` : id,
    // Of several, the browser takes the first.
    autofocus: true,
  });
  row?.children.push(h('p', { class: 'error', part: 'error', id }, text));
}

export function fillForm(markup: Child<Tag>, fields: FormField[], state: FormState, texts: TextSettings) {
  const { action, refused } = state;
  const tags = tagsIn(markup);
  const find = (attribute: string, value: string) => tags.find((tag) => tag.attributes[attribute] === value);
  const form = find('part', 'form');
  if (!form) return;
  form.attributes.action = action;

  const values = new Map(fields.map((field) => [field.name, valueOf(field, state)]));
  const asked = fieldsThatHold(fields, (name) => values.get(name));
  for (const field of fields) {
    const { name, limit } = field;
    const row = find('data-field', name);
    if (row) row.attributes.hidden = !asked.includes(field);
    const control = tagsIn(form).find((tag) => tag.attributes.name === name);
    if (!control) continue;
    const value = values.get(name);
    if (value) setValue(control, value);
    // By this, the script tells a starting value from one that the visitor typed.
    control.attributes['data-start'] = field.type === 'checkbox' ? isTicked(value) && 'yes' : value;

    const fault = refused?.faults[name];
    if (!fault) continue;
    const key = `error.${fault}` as Parameters<Translate>[0];
    const text = fault === 'tooLong' ? tooLongText(limit, texts) : translator(texts)(key);
    showError(control, row, field, text);
  }
  if (refused) form.children.unshift(h('p', { class: 'error', role: 'alert' }, refused.message));
}

const cssString = (text: string) =>
  `"${text.replace(/[^\w.-]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;

/** Styles that show each field with a `when` only while that holds, so that it follows the answers with no script. */
export function conditionStyles(fields: FormField[]) {
  function holds({ when }: FormField): string {
    const source = fields.find(({ name }) => name === when?.field);
    if (!when || !source) return '';
    const control = `[name=${cssString(source.name)}]`;
    const answers = when.is.map((answer) =>
      source.type === 'checkbox'
        ? control + (answer === 'yes' ? ':checked' : ':not(:checked)')
        : `${control} [value=${cssString(answer)}]:checked`,
    );
    return `:has(${answers.join()})${holds(source)}`;
  }
  const rulesOf = (field: FormField) => {
    const row = `[data-field=${cssString(field.name)}]`;
    return `form${holds(field)} ${row}{display:flex!important}form:not(${holds(field)}) ${row}{display:none!important}`;
  };
  return fields.filter(holds).map(rulesOf).join('');
}
