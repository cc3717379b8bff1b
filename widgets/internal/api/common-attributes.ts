import { brand } from '../../../site/brand';
import type { ServedForm } from '../../shared/preload';
import type { Strings } from '../../translations/translate';
import type { Language } from '../../translations/translation';
import type { OutgoingLead } from '../../transports/transport';
import { colour, isRecord, isText, json, link, oneOf, text, type PropsOf } from './attribute-types';

/** Every element has these. Each can also be set for the whole page, as `data-…` on the script tag. */
export const commonAttributes = {
  /** The id of the partner whose inbox receives the leads. */
  partner: text(),
  /** The company's name. When it is set, the legal notice does not link to the vendor's legal pages. */
  brand: text(),
  /** The name of the AI agent. The default is the name that the vendor gave it. */
  agentName: text(brand.agent),
  /** The colour scheme; `auto` follows the visitor's system. The hero and the simulation are always dark. */
  theme: oneOf('light', 'dark', 'auto'),
  /** Any CSS colour. Buttons, links, focus rings and the trace are derived from it. */
  accent: colour(),
  /** Where leads are sent. The default is `/api/leads` on the script's origin. */
  endpoint: link(),
  /** How leads are sent. */
  transport: oneOf('http', 'apps-script', 'excel'),
  /** The address of the privacy policy that the legal notice links to. */
  privacyUrl: link(),
  /** The address of the terms of service that the legal notice links to. */
  termsUrl: link(),
  /** The language: a tag such as `de` or `de-AT`, or `auto` for the nearest `lang`. An unknown one gives English. */
  locale: text('en'),
  /** With `session`, the visit's first page, referrer and campaign are kept in `sessionStorage`. `page` stores nothing. */
  attribution: oneOf('page', 'session'),
  /** With `on`, daily totals of views and starts go to our server. It is `on` for a stored form, unless its owner's look says `off`. */
  count: oneOf('off', 'on'),
  /** Replaces built-in texts, by key. If the script tag sets the same key, the element's text wins. */
  strings: json<Strings>(
    {},
    'a JSON object of texts',
    (value) => isRecord(value) && Object.values(value).every(isText),
  ),
  /** For the `excel` transport: the application's id in Microsoft Entra. */
  clientId: text(),
  /** For the `excel` transport: the sign-in authority. The default accepts any work account. */
  authority: link(),
  /** For the `excel` transport: the page that sign-in returns to. The default is `/auth/callback`. */
  redirectUri: link(),
};

export type CommonProps = PropsOf<typeof commonAttributes>;

/** What became of a submit before React had loaded. */
export interface EarlySubmit {
  /** Whether the visitor was last told that it failed. */
  failed: boolean;
  /** The lead that the loader sent as the visitor left. It may have been stored. */
  sent?: OutgoingLead;
}

/** The form that `form-id` names. It is still awaited while it has neither a `version` nor a `problem`. */
export interface StoredForm extends Partial<ServedForm> {
  id: string;
  /** The address of the server that has it. */
  server: string;
  problem?: string;
}

/** The props that a component gets besides its attributes. Only `language` is set during prerendering. */
export interface HostProps {
  language: Language;
  host?: HTMLElement;
  storedForm?: StoredForm;
  /** Counts how often the element has been inserted into a page. A move counts too. */
  connection?: number;
  /** Given for one render, as React takes over from the loader. */
  early?: EarlySubmit;
}
