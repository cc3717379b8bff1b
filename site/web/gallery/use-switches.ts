import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useOnceHydrated } from '../app/use-is-hydrated';
import { gallery } from '../content/gallery';
import { swatchOf, withHash } from '../embed-builder/colour';

/** Each language's English name, by its tag. `vite.config.ts` fills it in. */
declare const LANGUAGE_NAMES: Record<string, string>;
export const languages = LANGUAGE_NAMES;

const DEFAULTS = { locale: 'en', theme: 'light', accent: '', width: 'auto' };
export type Switches = typeof DEFAULTS;
export type Change = (name: keyof Switches, value: string) => void;

/** The switches, which are kept in the address. One that cannot be read has its default. */
export function useSwitches(): [Switches, Change] {
  const navigate = useNavigate();
  const location = useLocation();
  // The router follows in a transition, and a switch must not spring back meanwhile.
  const [asked, setAsked] = useState({ from: location, search: location.search });
  const { search } = asked.from === location ? asked : location;
  const query = new URLSearchParams(useOnceHydrated(search, ''));

  function oneOf(name: keyof Switches, choices: object) {
    const value = query.get(name) ?? '';
    return Object.hasOwn(choices, value) ? value : DEFAULTS[name];
  }
  const accent = withHash(query.get('accent')?.trim() ?? '');
  const switches = {
    locale: oneOf('locale', languages),
    theme: oneOf('theme', gallery.themes),
    accent: swatchOf(accent) ? accent : '',
    width: oneOf('width', gallery.widths),
  };

  const change: Change = (name, value) => {
    const next = new URLSearchParams(search);
    if (value === (next.get(name) ?? DEFAULTS[name])) return;
    if (value === DEFAULTS[name]) next.delete(name);
    else next.set(name, value);
    setAsked({ from: location, search: next.toString() });
    void navigate({ search: next.toString() }, { state: { inPlace: true } });
  };

  return [switches, change];
}
