import { AuraConfig, configure, Hero, LeadForm, ThreatSim, type Scenario } from 'aura-elements';
import { fakeServer, fill, submit } from 'aura-elements/testing';

const form = document.createElement('aura-lead-form');
form.show();
form.kind = 'contact';
form.addEventListener('aura-error', ({ detail }) => detail.reason.toUpperCase());
document.addEventListener('aura-stage', ({ detail }) => detail.stage.toFixed());
// @ts-expect-error -- No such kind.
form.kind = 'newsletter';
// @ts-expect-error -- A detail holds nothing that was typed.
window.addEventListener('aura-success', ({ detail }) => detail.email);
// @ts-expect-error -- No such text.
configure({ strings: { nonsense: '' } });

export async function useHelpers() {
  await form.updateComplete;
  await fill(form, { email: 'zoe@company.example', consent: true });
  const outcome = await submit(form);
  return outcome.type === 'aura-invalid'
    ? outcome.detail.fields
    : fakeServer({ forms: { trial: { name: 'Trial' } } }).leads[0]?.email;
}

const scenarios: Scenario[] = [{ source: '', message: '', severity: 'low', analysis: '', action: '' }];

export const right = [
  <ThreatSim scenarios={scenarios} onAuraStage={({ detail }) => detail.progress} />,
  <LeadForm formId="0123" />,
  <aura-newsletter form-id="0123" />,
  <Hero headingLevel={2} phrases={['One']} />,
  <aura-hero key="hero" class="wide" heading-level="2" phrases='["One"]' agent-name="Iris" />,
];

export const wrong = [
  // @ts-expect-error -- No such mode.
  <LeadForm mode="popup" />,
  // @ts-expect-error -- No such theme.
  <aura-newsletter theme="blue" />,
  // @ts-expect-error -- Only the simulation has stages.
  <LeadForm onAuraStage={() => undefined} />,
];

export const settings = <AuraConfig origin="https://vendor.example" theme="dark" />;
// @ts-expect-error: there is no such setting
export const misspelt = <AuraConfig parnter="harbor" />;
