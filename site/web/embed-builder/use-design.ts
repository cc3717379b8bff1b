import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router';
import { useDebouncedCallback } from 'use-debounce';
import { useIsHydrated } from '../app/use-is-hydrated';
import { brandSettings, queryOf, widgetOf, type Change, type Design } from './design';

/** Safari limits how often the URL may change, and dragging the colour picker would exceed that limit. */
const URL_UPDATE_DELAY_MS = 150;

/** Servers refuse a long query, so a larger design goes in the fragment, which the browser keeps to itself. */
const MAX_QUERY_LENGTH = 2000;

/** The latest design, for a link to the builder that carries no settings. */
let latest: Design = {};

/** Only the brand goes along to another widget. The rest is kept as `<tag>.<name>`, until that widget is chosen again. */
function switchWidget(design: Design, widget: string): Design {
  const stays = (name: string) =>
    name.startsWith('aura-') || brandSettings.some((setting) => setting.name === name);
  const { widget: _left, ...settings } = design;
  const renamed = Object.entries(settings).map(([name, value]) => [
    (stays(name) ? name : `${widgetOf(design).tag}.${name}`).replace(`${widget}.`, ''),
    value,
  ]);
  return { ...(Object.fromEntries(renamed) as Design), widget };
}

/** What was entered into the prerendered page before React took it over. */
function enteredEarly(root: HTMLElement): Design {
  const entered: Design = {};
  for (const control of root.querySelectorAll<HTMLInputElement | HTMLSelectElement>(
    '#settings [name], [name=widget]',
  )) {
    const { name, value } = control;
    if (control instanceof HTMLSelectElement) {
      if (!control.selectedOptions[0]?.defaultSelected) entered[name] = value;
    } else if (name === 'omit') {
      if (!control.checked) entered.omit = `${entered.omit ?? ''} ${value}`.trim();
    } else if (
      control.checked !== control.defaultChecked ? control.checked : value !== control.defaultValue
    ) {
      entered[name] = value;
    }
  }
  return entered;
}

/** Keeps the design in the URL. Put `ref` on an element that contains the builder's controls. */
export function useDesign() {
  const ref = useRef<HTMLDivElement>(null);
  const navigate = useNavigate();
  const { key, search, hash } = useLocation();
  const navigation = useNavigationType();
  const isHydrated = useIsHydrated();
  const hasArrived = useRef(false);
  // This starts empty, so that hydration matches the prerendered page.
  const [design, setDesign] = useState<Design>({});
  const saveToUrl = useDebouncedCallback((next: Design) => {
    const query = queryOf(next).replace(/^./, '?$&');
    const address = query.length > MAX_QUERY_LENGTH ? `#${query}` : query;
    if (address !== search + hash) void navigate(location.pathname + address, { replace: true });
  }, URL_UPDATE_DELAY_MS);

  function keep(next: Design) {
    setDesign(next);
    saveToUrl(next);
  }

  const followAddress = useEffectEvent(() => {
    const isOwnChange = hasArrived.current && navigation === NavigationType.Replace;
    // To the router, a link within the page looks like Back.
    const isLink = navigation !== NavigationType.Pop || (hasArrived.current && hash !== '');
    hasArrived.current = true;
    if (isOwnChange) return;
    saveToUrl.cancel();
    const inAddress = Object.fromEntries(new URLSearchParams(hash.startsWith('#?') ? hash.slice(1) : search));
    const isBareLink = isLink && Object.keys(inAddress).length === 0;
    const added = isBareLink ? latest : !isHydrated && ref.current ? enteredEarly(ref.current) : {};
    if (Object.keys(added).length) keep({ ...inAddress, ...added });
    else setDesign(inAddress);
  });
  useLayoutEffect(() => followAddress(), [key, hash]);
  useEffect(() => void (latest = design), [design]);

  useEffect(() => {
    // A link may be followed before the delay is over, and Back must find the last change.
    const saveNow = ({ target }: Event) =>
      void (target instanceof Element && target.closest('a, .hand-over') && saveToUrl.flush());
    addEventListener('click', saveNow, true);
    return () => {
      removeEventListener('click', saveNow, true);
      saveToUrl.cancel();
    };
  }, [saveToUrl]);

  const change: Change = (name, value) => {
    if (name === 'widget' && value) return keep(switchWidget(design, value));
    const { [name]: _removed, ...others } = design;
    keep(value === undefined ? others : { ...design, [name]: value });
  };

  return { ref, design, change };
}
