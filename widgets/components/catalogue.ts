import { widget } from '../internal/api/widget';
import { heroApi } from './hero/api';
import { Hero } from './hero/hero';
import { leadFormApi } from './lead-form/api';
import { LeadForm } from './lead-form/lead-form';
import { newsletterApi } from './newsletter/api';
import { Newsletter } from './newsletter/newsletter';
import { threatSimApi } from './threat-sim/api';
import { ThreatSim } from './threat-sim/threat-sim';

export { attributeName, type Attribute } from '../internal/api/attribute-types';
export { commonAttributes } from '../internal/api/common-attributes';
export type { AddedField } from '../shared/lead/added-fields';
export { TEXTS } from '../translations/en';
export type { TextKey } from '../translations/translate';

/** Every widget. Adding one here registers it, prerenders it and documents it. */
export const WIDGETS = [
  widget(leadFormApi, LeadForm),
  widget(newsletterApi, Newsletter),
  widget(threatSimApi, ThreatSim),
  widget(heroApi, Hero),
];
