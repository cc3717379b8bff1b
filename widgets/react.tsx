import { componentFor } from './element/react-component';
import { heroApi } from './hero/api';
import { leadFormApi } from './lead-form/api';
import { newsletterApi } from './newsletter/api';
import { threatSimApi } from './threat-sim/api';

export { Prerender, type ElementOf } from './element/react-component';

export const LeadForm = componentFor(leadFormApi);
export const Newsletter = componentFor(newsletterApi);
export const ThreatSim = componentFor(threatSimApi);
export const Hero = componentFor(heroApi);
