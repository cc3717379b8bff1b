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
  type FieldName,
  type FieldValues,
  type Kind,
  type LeadContext,
} from '../../../../widgets/shared/lead/fields';
import { RESUME_HEAD_BYTES } from '../../../../widgets/shared/lead/resume';
import {
  FAULT_MESSAGES,
  checkLead,
  describeFault,
  hasUnstorableCharacters,
  isLongerThan,
  type FieldFault,
  type FieldFaults,
} from '../../../../widgets/shared/lead/validate';
import { Problem } from '../../http/problem';
import { parseLeadId } from '../leads/lead-schemas';
import type { NewLead } from './lead-writer';
import { OptionalValues } from './optional-values';
import type { Submission, Upload } from './submission';

/** The context that is left out, and named in the reply, if it cannot be stored whole. */
const OPTIONAL_CONTEXT: string[] = ['locale', 'landingPage', ...CLICK_ID_KEYS];

/** Reads a submission's values as text, and gathers what is wrong with them. */
class FieldReader {
  readonly errors: Record<string, string> = {};
  readonly faults: FieldFaults = {};

  constructor(private readonly values: Submission['values']) {}

  /** A value that is missing or null reads as empty. */
  text(name: string): string {
    const value = this.values.get(name) ?? '';
    if (typeof value === 'string') return value;
    this.refuse(name, 'Send this field once, as text.');
    return '';
  }

  /** Only the first error of each field is reported. */
  refuse(name: string, message: string) {
    this.errors[name] ??= message;
  }

  addFault(name: FieldName, fault: FieldFault) {
    if (name in this.errors) return;
    this.errors[name] = describeFault(FAULT_MESSAGES[fault], name);
    this.faults[name] = fault;
  }
}

function readKind(reader: FieldReader): Kind {
  const given = reader.text('kind') || 'lead';
  const kind = KINDS.find((known) => known === given);
  if (kind && !reader.errors.kind) return kind;
  // The kind decides which fields are required, so nothing else can be checked.
  throw Problem.invalid({ kind: `Use one of ${KINDS.join(', ')}.` });
}

function readFields(reader: FieldReader, optional: OptionalValues, kind: Kind, upload?: Upload): FieldValues {
  const typed: FieldValues = {};
  for (const name of fieldsOf(kind)) if (FIELDS[name].control !== 'file') typed[name] = reader.text(name);
  typed.phone ??= optional.phone(kind);
  const sample = upload && {
    name: upload.name,
    size: upload.content.length,
    head: upload.content.subarray(0, RESUME_HEAD_BYTES),
  };
  const { values, faults } = checkLead(kind, typed, sample, optional.omit());
  for (const name of fieldsOf(kind)) if (faults[name]) reader.addFault(name, faults[name]);
  return values;
}

function readId(reader: FieldReader): string {
  const given = reader.text('id');
  const id = given ? parseLeadId(given) : randomUUID();
  if (!id) reader.refuse('id', 'Use a UUID, or leave the id out.');
  return id ?? '';
}

function readFormType(reader: FieldReader, kind: Kind): string {
  const formType = reader.text('formType');
  if (isLongerThan(formType, SHORT_TEXT_LIMIT))
    reader.refuse('formType', `Use at most ${SHORT_TEXT_LIMIT} characters.`);
  if (hasUnstorableCharacters(formType)) reader.refuse('formType', FAULT_MESSAGES.characters);
  return formType.trim() ? formType : DEFAULT_FORM_TYPES[kind];
}

/** The visitor did not type the context and cannot correct it, so it is cleaned and shortened, never refused. */
function readContext(reader: FieldReader, optional: OptionalValues): LeadContext {
  const context: LeadContext = {};
  for (const key of CONTEXT_KEYS) {
    const text = OPTIONAL_CONTEXT.includes(key) ? (optional.text(key) ?? '') : reader.text(key);
    const characters = [...text.slice(0, CONTEXT_LIMIT * 2)].slice(0, CONTEXT_LIMIT);
    if (characters.length > 0)
      context[key] = characters.filter((one) => !hasUnstorableCharacters(one)).join('');
  }
  return context;
}

/** Throws a 422 that names every wrong field. Fields that this kind of lead does not have are ignored. */
export function checkSubmission({ values, resume }: Submission, partner: string | null) {
  const reader = new FieldReader(values);
  const optional = new OptionalValues(values);
  const kind = readKind(reader);
  const fields = readFields(reader, optional, kind, resume);
  const lead: NewLead = {
    id: readId(reader),
    kind,
    fields,
    formType: readFormType(reader, kind),
    partner,
    answers: optional.answers(),
    context: readContext(reader, optional),
    corrects: optional.corrects(),
    resume: fields.resume ? resume?.content : undefined,
    // Any value in the honeypot holds the lead as spam. Refusing it would tell a bot about the trap.
    held: Boolean(values.get(HONEYPOT_FIELD)),
  };
  if (Object.keys(reader.errors).length > 0) throw Problem.invalid(reader.errors, reader.faults);
  const redirect = optional.text('redirect');
  return { lead, redirect, ignored: [...optional.ignored] };
}
