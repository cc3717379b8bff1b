import { useEffect, useState } from 'react';
import { useDebouncedCallback } from 'use-debounce';
import { fill } from 'virtual:brand';
import { useIsHydrated } from '../app/use-is-hydrated';
import { Segmented } from '../components/segmented';
import { gallery } from '../content/gallery';
import { swatchOf, withHash } from '../embed-builder/colour';
import { languages, type Change, type Switches } from './use-switches';

/** Each change is a step for Back, so wait until the typing or the dragging pauses. */
const ACCENT_PAUSE_MS = 300;

function Accent({ value, change }: { value: string; change: Change }) {
  const [draft, setDraft] = useState({ of: value, text: value });
  const [isTyping, setIsTyping] = useState(false);
  const colourOf = (text: string) => withHash(text.trim());
  if (draft.of !== value) setDraft({ of: value, text: colourOf(draft.text) === value ? draft.text : value });
  const isUsable = (text: string) => !text.trim() || Boolean(swatchOf(text));
  const isWrong = !isTyping && !isUsable(draft.text);

  const apply = useDebouncedCallback(
    (text: string) => isUsable(text) && change('accent', colourOf(text)),
    ACCENT_PAUSE_MS,
  );
  useEffect(() => apply.cancel, [apply]);

  function onChange({ target }: { target: HTMLInputElement }) {
    setDraft({ of: value, text: target.value });
    setIsTyping(true);
    apply(target.value);
  }

  return (
    <div className="setting">
      <label htmlFor="switch-accent">Accent</label>
      <input
        id="switch-accent"
        value={draft.text}
        placeholder={gallery.accentPlaceholder}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-invalid={isWrong}
        aria-describedby="switch-accent-note"
        onChange={onChange}
        onBlur={() => setIsTyping(false)}
        onKeyDown={({ key }) => key === 'Enter' && setIsTyping(false)}
      />
      <input
        type="color"
        aria-label="Pick from a palette"
        value={swatchOf(draft.text) ?? swatchOf(value) ?? fill}
        onChange={onChange}
      />
      <p id="switch-accent-note" className="fine" data-tone="error" aria-live="polite">
        {isWrong && gallery.accentError}
      </p>
    </div>
  );
}

interface ChoiceProps {
  label: string;
  names: Record<string, string>;
  value: string;
  onChange: (value: string) => void;
}

function Choice({ label, names, ...props }: ChoiceProps) {
  return (
    <div className="switch-choice">
      {/* The group's own legend is for screen readers only. */}
      <span aria-hidden="true">{label}</span>
      <Segmented
        legend={label}
        options={Object.keys(names)}
        labelOf={(option) => names[option] ?? option}
        {...props}
      />
    </div>
  );
}

export function SwitchBar({ switches, change }: { switches: Switches; change: Change }) {
  return (
    // Before React has loaded, a switch would move and change nothing.
    <fieldset className="switch-bar" aria-label="Appearance" disabled={!useIsHydrated()}>
      <div className="setting">
        <label htmlFor="switch-language">Language</label>
        <select
          id="switch-language"
          value={switches.locale}
          onChange={({ target }) => change('locale', target.value)}
        >
          {Object.entries(languages).map(([tag, name]) => (
            <option key={tag} value={tag}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Accent value={switches.accent} change={change} />
      <Choice
        label="Theme"
        names={gallery.themes}
        value={switches.theme}
        onChange={(theme) => change('theme', theme)}
      />
      <Choice
        label="Width"
        names={gallery.widths}
        value={switches.width}
        onChange={(width) => change('width', width)}
      />
    </fieldset>
  );
}
