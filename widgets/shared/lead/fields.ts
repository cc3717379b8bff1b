/** What a lead is. The forms, the server's checks and the sheets all follow this file. */

import type { Answers } from './answers';

export const SHORT_TEXT_LIMIT = 200;

const POSITIONS = [
  'ai-engineer',
  'security-researcher',
  'full-stack-developer',
  'product-manager',
  'other',
] as const;

interface Field {
  control: 'text' | 'email' | 'tel' | 'textarea' | 'select' | 'file';
  /** The maximum length in characters. The default is `SHORT_TEXT_LIMIT`. */
  limit?: number;
  autoComplete?: string;
  options?: readonly string[];
}

const fields = {
  firstName: { control: 'text', autoComplete: 'given-name' },
  lastName: { control: 'text', autoComplete: 'family-name' },
  name: { control: 'text', autoComplete: 'name' },
  email: { control: 'email', autoComplete: 'email', limit: 254 },
  company: { control: 'text', autoComplete: 'organization' },
  phone: { control: 'tel', autoComplete: 'tel' },
  position: { control: 'select', options: POSITIONS },
  message: { control: 'textarea', limit: 10_000 },
  resume: { control: 'file' },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof fields;
export const FIELDS: Record<FieldName, Field> = fields;

export const KINDS = ['lead', 'contact', 'resume', 'newsletter'] as const;
export type Kind = (typeof KINDS)[number];

/** Each kind's fields, in the order a form shows them. */
export const FORMS: Record<Kind, Partial<Record<FieldName, 'required' | 'optional'>>> = {
  lead: {
    firstName: 'required',
    lastName: 'required',
    email: 'required',
    company: 'required',
    message: 'optional',
  },
  contact: { name: 'required', email: 'required', company: 'optional', message: 'required' },
  resume: {
    name: 'required',
    email: 'required',
    phone: 'required',
    position: 'required',
    resume: 'required',
  },
  newsletter: { email: 'required' },
};

export const DEFAULT_FORM_TYPES: Record<Kind, string> = {
  lead: 'Contact Form',
  contact: 'Contact Message',
  resume: 'Resume',
  newsletter: 'Newsletter',
};

export const fieldsOf = (kind: Kind) => Object.keys(FORMS[kind]) as FieldName[];
/** These kinds also take an optional `phone`. A form shows it only on request, and a lead has it only if filled. */
export const takesOptionalPhone = (kind: Kind) => kind === 'lead' || kind === 'contact';
/** The fields of a kind, and then `phone` if it is optional and filled. */
export const fieldsOfLead = ({ kind, phone }: { kind: Kind; phone?: string }): FieldName[] =>
  takesOptionalPhone(kind) && phone?.trim() ? [...fieldsOf(kind), 'phone'] : fieldsOf(kind);
/** A lead is of no use without its address, nor an application without its file. */
export const canOmit = (name: string) => name !== 'email' && name !== 'resume';
export const limitOf = (name: FieldName) => FIELDS[name].limit ?? SHORT_TEXT_LIMIT;

/** A form's values. The value of `resume` is the file's name. */
export type FieldValues = Partial<Record<FieldName, string>>;

export const UTM_KEYS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;

/** The parameters with which advertising networks mark a click. */
export const CLICK_ID_KEYS = ['gclid', 'gbraid', 'wbraid', 'msclkid', 'fbclid', 'li_fat_id'] as const;

/** Where a lead came from, its form's language, and the legal notice that was shown under its form. */
export const CONTEXT_KEYS = [
  'page',
  'referrer',
  ...UTM_KEYS,
  'notice',
  'locale',
  'landingPage',
  ...CLICK_ID_KEYS,
] as const;
export type LeadContext = Partial<Record<(typeof CONTEXT_KEYS)[number], string>>;

/** Longer context is cut to this many characters. It is never refused, because the visitor cannot correct it. */
export const CONTEXT_LIMIT = 2000;

/** A hidden field that only bots fill in. Its name matches nothing that browsers autofill. */
export const HONEYPOT_FIELD = 'aura_hp';

/** A lead as the API, webhooks and sheets see it. */
export interface Lead extends FieldValues, Answers, LeadContext {
  id: string;
  kind: Kind;
  formType: string;
  partner: string | null;
  /** ISO 8601, in UTC. */
  timestamp: string;
  /** The id of an earlier attempt whose reply was lost, and which the visitor then edited. */
  corrects?: string;
  /** The stored form that it came through. */
  formId?: string;
  /** With `formId`: the label that the visitor saw for each of `custom`. Read it with `answersOf`. */
  labels?: Record<string, string>;
}
