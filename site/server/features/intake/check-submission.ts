import { randomUUID } from 'node:crypto';
import {
  CLICK_ID_KEYS,
  CONTEXT_KEYS,
  CONTEXT_LIMIT,
  DEFAULT_FORM_TYPES,
  FIELDS,
  HONEYPOT_FIELD,
  KINDS,
  SHORT_TEXT_LIMIT,
  fieldsOf,
  fieldsOfLead,
  limitOf,
  takesOptionalPhone,
  type FieldValues,
  type Kind,
  type LeadContext,
} from '../../../../widgets/shared/lead/fields';
import { MAX_ATTEMPTS } from '../../../../widgets/shared/lead/lead-id';
import { RESUME_HEAD_BYTES } from '../../../../widgets/shared/lead/resume';
import { checkLead, storablePart } from '../../../../widgets/shared/lead/validate';
import { Problem } from '../../http/problem';
import type { PublicForm } from '../forms/public-form';
import { parseLeadId } from '../leads/lead-schemas';
import { FieldReader } from './field-reader';
import { applyForm, type Through } from './form-rules';
import type { NewLead } from './lead-writer';
import { readAnswers } from './read-answers';
import type { Submission, Upload } from './submission';

/** The context that is left out, and named in the reply, if it cannot be stored whole. */
const UNCUT_CONTEXT: string[] = ['locale', 'landingPage', ...CLICK_ID_KEYS];

function readKind(reader: FieldReader, form?: PublicForm): Kind {
  const given = reader.text('kind') || (form?.kind ?? 'lead');
  const kind = KINDS.find((known) => known === given);
  if (kind && !reader.errors.kind) return kind;
  // The kind decides which fields are required, so nothing else can be checked.
  throw Problem.invalid({ kind: `Use one of ${KINDS.join(', ')}.` });
}

function readFields(reader: FieldReader, kind: Kind, upload?: Upload): FieldValues {
  const typed: FieldValues = {};
  for (const name of fieldsOf(kind)) if (FIELDS[name].control !== 'file') typed[name] = reader.text(name);
  if (takesOptionalPhone(kind)) typed.phone = reader.text('phone');
  const sample = upload && {
    name: upload.name,
    size: upload.content.length,
    head: upload.content.subarray(0, RESUME_HEAD_BYTES),
  };
  const { values, faults } = checkLead(kind, typed, sample, reader.context('omit')?.split(/\s+/));
  for (const name of fieldsOfLead({ kind, phone: typed.phone }))
    if (faults[name]) reader.addFault(name, faults[name], limitOf(name));
  return values;
}

function readId(reader: FieldReader): string {
  const given = reader.text('id');
  const id = given ? parseLeadId(given) : randomUUID();
  if (!id) reader.refuse('id', 'Use a UUID, or leave the id out.');
  return id ?? '';
}

function readFormType(reader: FieldReader, kind: Kind): string {
  const formType = reader.wholeText('formType', SHORT_TEXT_LIMIT);
  // A form has no field at which it could show this.
  delete reader.faults.formType;
  return formType.trim() ? formType : DEFAULT_FORM_TYPES[kind];
}

/** The visitor did not type the context and cannot correct it, so it is cleaned and shortened, never refused. */
function readContext(reader: FieldReader): LeadContext {
  const context: LeadContext = {};
  for (const key of CONTEXT_KEYS) {
    const given = reader.values.get(key);
    const text =
      typeof given === 'string' && !UNCUT_CONTEXT.includes(key) ? given : (reader.context(key) ?? '');
    if (text) context[key] = storablePart(text, CONTEXT_LIMIT);
  }
  return context;
}

/** Only the ids' form is checked here, so the reply never tells whether such a lead exists. */
function readCorrects(reader: FieldReader) {
  return ['corrects', 'earlierAttempts']
    .flatMap((name) =>
      (reader.context(name)?.split(' ') ?? []).flatMap((id) => parseLeadId(id) ?? reader.ignore(name) ?? []),
    )
    .slice(0, MAX_ATTEMPTS);
}

/** Throws a 422 that names every wrong field. Fields that this kind of lead does not have are ignored. */
export function checkSubmission({ values, resume }: Submission, partner: string | null, through?: Through) {
  const reader = new FieldReader(values);
  const kind = readKind(reader, through?.form);
  const labels = through && applyForm(reader, kind, through);
  const fields = readFields(reader, kind, resume);
  const lead: NewLead = {
    id: readId(reader),
    kind,
    fields,
    formType: readFormType(reader, kind),
    partner,
    answers: readAnswers(reader, kind),
    formId: through?.form.id,
    labels,
    context: readContext(reader),
    corrects: readCorrects(reader),
    resume: fields.resume ? resume?.content : undefined,
    // Any value in the honeypot holds the lead as spam. Refusing it would tell a bot about the trap.
    filledHoneypot: Boolean(values.get(HONEYPOT_FIELD)),
  };
  if (Object.keys(reader.errors).length > 0) throw Problem.invalid(reader.errors, reader.faults);
  const redirect = reader.context('redirect');
  return { lead, redirect, ignored: [...reader.ignored] };
}
