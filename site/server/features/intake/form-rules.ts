/** What `formId` does to a lead: it finds the form, and checks the lead by that form's questions. */
import { fieldsOfStoredForm } from '../../../../widgets/entries/server';
import { isRecord } from '../../../../widgets/shared/json-types';
import { CUSTOM_PREFIX } from '../../../../widgets/shared/lead/answers';
import { checkAnswer } from '../../../../widgets/shared/lead/check-answer';
import { fieldsThatHold } from '../../../../widgets/shared/lead/conditions';
import { fieldsOf, type Kind } from '../../../../widgets/shared/lead/fields';
import type { Database } from '../../db/database';
import { Problem } from '../../http/problem';
import { hostedNames } from '../forms/hosted-names';
import { findPublicForm, parseVersion, type PublicForm } from '../forms/public-form';
import type { FieldReader } from './field-reader';
import { addValue, type Submission } from './submission';

/** The version of the form that the visitor saw, or else the current one. Undefined for a lead that names no form. */
export async function formOf(database: Database, { values }: Submission) {
  const id = values.get('formId') ?? '';
  if (id === '') return undefined;
  const version = parseVersion(values.get('formVersion'));
  const form = typeof id === 'string' && (await findPublicForm(database, id.trim(), version));
  if (!form || !(form.takesLeads || form.version === version))
    throw Problem.invalid({ formId: 'No form has this id. It may have been deleted.' });
  if (!form.takesLeads || (version && version < form.version))
    throw Problem.invalid({
      formVersion: 'The form was replaced or deleted over seven days ago. Reload the page.',
    });

  const partner = values.get('partner') ?? '';
  if (typeof partner !== 'string' || (partner.trim() && partner.trim() !== form.partner))
    throw Problem.invalid({ partner: "This is not the form's owner. Leave the partner out." });
  return form;
}

/** A widget sends its numbers with a `.`, but a plain form sends them as they were typed in its language. */
function typedIn(reader: FieldReader, { defaults: { locale = 'en' } }: PublicForm) {
  const tag = (locale === 'auto' ? reader.context('locale') : locale)?.replace('_', '-');
  try {
    return new Intl.Locale(tag ?? 'en').baseName;
  } catch {
    return 'en';
  }
}

/** Gives each answer the name of its input, however it was sent. */
function flattenAnswers(submission: Submission, kind: Kind) {
  const { values } = submission;
  const custom = values.get('custom');
  if (!isRecord(custom)) return;
  values.delete('custom');
  for (const [name, value] of Object.entries(custom))
    addValue(submission, kind === 'newsletter' && name === 'phone' ? name : CUSTOM_PREFIX + name, value);
}

/** How a lead came through its form. `isTyped` means that no widget has read the values. */
export interface Through {
  form: PublicForm;
  isTyped: boolean;
  /** False for the hosted page, which never gives `{agent}` the vendor's name for a partner. */
  isEmbedded: boolean;
}

/**
 * Rewrites a submission's values to what its form asked, and notes each fault. The form decides what is left out
 * and what the consent box says, whatever the sender claims. Returns the answers' labels, by custom name.
 */
export function applyForm(reader: FieldReader, kind: Kind, { form, isTyped, isEmbedded }: Through) {
  const { values } = reader;
  const { omit, consent, formType } = form.defaults;
  flattenAnswers(reader, kind);
  values.set('omit', omit);
  if (!reader.text('formType').trim()) values.set('formType', formType);

  const agentName = isEmbedded ? form.defaults.agentName : hostedNames(form).agentName;
  const fields = fieldsOfStoredForm(kind, { brand: form.owner?.name, ...form.defaults, agentName });
  const asked = fieldsThatHold(fields, (name) => reader.text(name));
  const builtIn: string[] = fieldsOf(kind);
  const labels: [string, string][] = [];
  for (const field of fields.filter(({ name }) => !builtIn.includes(name))) {
    const { name, label, limit } = field;
    const text = reader.text(name);
    const wasSent = values.delete(name);
    if (!asked.includes(field)) continue;

    const { value, fault } = checkAnswer(field, text, isTyped ? typedIn(reader, form) : undefined);
    if (fault) reader.addFault(name, fault, limit);
    if (!wasSent && !value) continue;
    values.set(name, name === 'consent' ? text : value);
    // A subscription keeps its phone as an answer.
    if (name.startsWith(CUSTOM_PREFIX) || (kind === 'newsletter' && name === 'phone'))
      labels.push([name.replace(CUSTOM_PREFIX, ''), label]);
    // Only the sender knows what a page's own `brand` made of a `{brand}` in the wording.
    if (name === 'consent' && (label === consent || !values.get('consentText')))
      values.set('consentText', label);
  }
  return Object.fromEntries(labels);
}
