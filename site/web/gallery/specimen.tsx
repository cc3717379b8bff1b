import { memo, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Exhibit, State } from '../content/gallery';
import { createSpecimen, isHeld, setUp } from './set-up';
import { takeTurn } from './take-turns';

interface SpecimenProps {
  exhibit: Exhibit;
  state: State;
  locale: string;
  theme: string;
  accent: string;
}

/** One element in one state, under its heading. */
export const Specimen = memo(function Specimen({ exhibit, state, locale, theme, accent }: SpecimenProps) {
  const id = `${exhibit.id}-${state.id}`;
  const name = `${exhibit.title}: ${state.title}`;
  const stage = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [resets, setResets] = useState(0);
  // A toast keeps the language that it was shown in, so another language needs a new element.
  const take = `${locale} ${resets}`;
  const [usedTake, setUsedTake] = useState<string>();

  const dress = useEffectEvent((widget?: Element | null) => {
    if (widget) Object.assign(widget, { theme, accent: accent || null });
  });
  useEffect(() => dress(stage.current?.firstElementChild), [theme, accent]);

  useEffect(() => {
    const place = stage.current as HTMLElement;
    let isCurrent = true;
    async function show() {
      await customElements.whenDefined(exhibit.tag);
      if (!isCurrent) return;
      const widget = Object.assign(createSpecimen(exhibit, state), { locale });
      dress(widget);
      for (const type of ['input', 'click'])
        widget.addEventListener(type, ({ isTrusted }) => isTrusted && setUsedTake(take));
      place.replaceChildren(widget);
      await setUp(widget, state, name);
      if (isCurrent) place.inert = false;
    }
    // An inert element cannot take the focus or scroll the page, and a screen reader does not announce it.
    place.inert = true;
    const giveUp = takeTurn(place, () => void show());
    return () => {
      isCurrent = false;
      giveUp();
    };
  }, [exhibit, state, name, locale, take]);

  function reset() {
    setResets(resets + 1);
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <div id={id} className="specimen" data-size={state.size ?? exhibit.size}>
      <div className="specimen-caption">
        <h3 ref={heading} tabIndex={-1}>
          {state.title}
        </h3>
        <p>{state.when}</p>
        {usedTake === take && (
          <button type="button" aria-label={`Reset ${name}`} onClick={reset}>
            Reset
          </button>
        )}
      </div>
      <div ref={stage} className="specimen-stage" data-held={isHeld(state)} data-adds={state.adds} inert />
    </div>
  );
});
