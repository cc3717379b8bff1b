import { createElement, use, useEffect, useRef, useState } from 'react';
import { Prerender } from '../../../widgets/entries/react';
import { useIsHydrated } from '../app/use-is-hydrated';
import type { ExampleElement } from './manual-page';

/** No route takes a post here, so a lead is stored nowhere even if it does leave the browser. */
const NOWHERE = '/docs/example';

/** The snippet's attributes, but for those that would send, count or store something, or lead off the site. */
const harmless = ({ redirect: _redirect, ...attributes }: ExampleElement['attributes']) => ({
  ...attributes,
  ...(attributes['privacy-url'] && { 'privacy-url': '/privacy-policy' }),
  ...(attributes['terms-url'] && { 'terms-url': '/terms-of-service' }),
  transport: 'http',
  endpoint: NOWHERE,
  count: 'off',
  attribution: 'page',
});

/** Answers one lead in the server's place, so that the widget shows its real thanks. */
function acknowledge(id: string) {
  const realFetch = window.fetch;
  window.fetch = (address, request) => {
    if (!String(address).endsWith(NOWHERE)) return realFetch(address, request);
    window.fetch = realFetch;
    return Promise.resolve(Response.json({ id }));
  };
}

/** The site's widget components each have a fixed tag. This one takes any, and is prerendered as they are. */
function Widget({ tag, attributes }: ExampleElement) {
  const prerender = use(Prerender);
  const shadow =
    prerender &&
    createElement('template', {
      shadowrootmode: 'open',
      dangerouslySetInnerHTML: { __html: prerender(tag, attributes) },
    });
  return createElement(tag, attributes, shadow);
}

/** The real elements of a snippet. They are in the page's HTML, so nothing moves when the scripts arrive. */
export function LiveExample({ elements }: { elements: ExampleElement[] }) {
  const stage = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState('Try it. It sends no leads.');
  const isHydrated = useIsHydrated();
  // After a navigation the elements start empty. Back must wait for their height before it restores the scroll.
  const [isDrawing, setDrawing] = useState(isHydrated);

  useEffect(() => {
    const widgets = [...(stage.current?.children ?? [])] as { updateComplete?: Promise<void> }[];
    void Promise.all(widgets.map(({ updateComplete }) => updateComplete)).then(() => setDrawing(false));
  }, []);

  useEffect(() => {
    const listening = new AbortController();
    function answer(event: Event) {
      acknowledge((event as CustomEvent<{ id: string }>).detail.id);
      const sent = elements[[...(stage.current?.children ?? [])].indexOf(event.target as Element)];
      const redirect = sent?.attributes.redirect;
      setStatus(redirect ? `Not sent. A visitor would now go to ${redirect}.` : 'Nothing was sent.');
    }
    stage.current?.addEventListener('aura-submit', answer, { signal: listening.signal });
    return () => listening.abort();
  }, [elements]);

  const isDark = elements.some(({ attributes }) => attributes.theme === 'dark');
  return (
    <div className="live-example">
      <p className="fine">
        <strong>Live example</strong>
        <span role="status">{status}</span>
        <noscript>It needs JavaScript, and sends no leads.</noscript>
      </p>
      {/* Until the listener is there, a form would post to the server. */}
      <div ref={stage} data-dark={isDark || undefined} inert={!isHydrated} aria-busy={isDrawing}>
        {elements.map(({ tag, attributes }, at) => (
          <Widget key={at} tag={tag} attributes={harmless(attributes)} />
        ))}
      </div>
    </div>
  );
}
