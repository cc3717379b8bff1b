import { useState } from 'react';
import { LeadForm, ThreatSim } from '../../../widgets/entries/react';
import { useIsHydrated } from '../app/use-is-hydrated';
import { ButtonLink } from '../components/button-link';
import { whiteLabel } from '../content/white-label';
import { swatchOf, withHash } from '../embed-builder/colour';
import { attributesOf, brandSettings, validationError } from '../embed-builder/design';
import { TextField } from '../components/text-field';
import { useInputs } from './use-inputs';
import './white-label.css';

const { fields } = whiteLabel;

/** The names are those of the embed builder's address parameters. */
const DEFAULTS = { brand: '', 'agent-name': '', accent: '' };
type Name = keyof typeof DEFAULTS;

/** The simulation and a form under a partner's own names and colour, which a link carries into the builder. */
export function WhiteLabel() {
  const [ref, values, change] = useInputs(DEFAULTS);
  const [wasCancelled, setWasCancelled] = useState(false);
  const isHydrated = useIsHydrated();

  function errorOf(name: Name) {
    const setting = brandSettings.find((candidate) => candidate.name === name);
    return setting && validationError(setting, values[name]);
  }
  const shown = (name: Name) => (!errorOf(name) && values[name].trim()) || fields[name].placeholder;
  const field = (name: Name) => ({
    ...fields[name],
    name,
    value: values[name],
    maxLength: 40,
    spellCheck: false,
    error: errorOf(name),
    onChange: (value: string) => change({ [name]: value }),
  });
  const look = { brand: shown('brand'), agentName: shown('agent-name'), accent: withHash(shown('accent')) };
  const swatch = (
    <svg viewBox="0 0 28 28" width="28" height="28" aria-hidden="true">
      <rect width="28" height="28" rx="5" fill={look.accent} />
    </svg>
  );

  function cancelSubmit(event: Event) {
    event.preventDefault();
    setWasCancelled(true);
  }

  return (
    <div className="white-label">
      <div ref={ref} className="white-label-inputs">
        <TextField {...field('brand')} />
        <TextField {...field('agent-name')} />
        <TextField {...field('accent')} autoCapitalize="none">
          <span className="palette">
            {swatch}
            <input
              type="color"
              name="accent"
              aria-label={whiteLabel.palette}
              value={swatchOf(look.accent) ?? fields.accent.placeholder}
              onChange={({ target }) => change({ accent: target.value })}
            />
          </span>
        </TextField>
        <noscript>{whiteLabel.noScript}</noscript>
      </div>
      <div className="partner-page" role="group" aria-label={whiteLabel.preview}>
        <div className="partner-bar">
          {swatch}
          <strong>{look.brand}</strong>
          <span className="fine">{whiteLabel.tag}</span>
        </div>
        <ThreatSim {...look} />
        {/* Until React can cancel it, this form would post a real lead. */}
        <div inert={!isHydrated}>
          <LeadForm
            {...look}
            heading={whiteLabel.heading(look.brand)}
            description={whiteLabel.description(look.agentName)}
            formType="Preview - MSSP"
            privacyUrl="/privacy-policy"
            termsUrl="/terms-of-service"
            onAuraSubmit={cancelSubmit}
          />
          <p className="fine" role="status" data-cancelled={wasCancelled}>
            {wasCancelled ? whiteLabel.cancelled : whiteLabel.idle}
          </p>
        </div>
      </div>
      <ButtonLink to={`/partners/embed?${new URLSearchParams(attributesOf(values)).toString()}`}>
        {whiteLabel.builder}
      </ButtonLink>
    </div>
  );
}
