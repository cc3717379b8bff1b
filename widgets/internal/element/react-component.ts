import { createContext, createElement, useContext, useEffect, useImperativeHandle, useRef } from 'react';
import { forwardRef, type CSSProperties, type ReactNode } from 'react';
import { attributeName, attributeText, type PropsOf } from '../api/attribute-types';
import type { CommonProps } from '../api/common-attributes';
import type { EventDetails } from '../api/events';
import type { WidgetApi } from '../api/widget';

type Listeners = {
  [Name in keyof EventDetails as Name extends `aura-${infer Rest}` ? `onAura${Capitalize<Rest>}` : never]?: (
    event: CustomEvent<EventDetails[Name]>,
  ) => void;
};

export type ElementOf<Api extends WidgetApi> = HTMLElement &
  CommonProps &
  PropsOf<Api['attributes']> &
  (Api extends { methods: infer Methods } ? Methods : unknown);

type ComponentProps<Api extends WidgetApi> = Partial<CommonProps & PropsOf<Api['attributes']>> &
  Listeners & { id?: string; className?: string; style?: CSSProperties; children?: ReactNode };

/** During prerendering, this provides the function that returns the markup of a widget's shadow root. */
export const Prerender = createContext<((tag: string, attributes: Record<string, string>) => string) | null>(
  null,
);

/** A React component that renders a widget's element, with typed props and listeners, in React 18 and 19. */
export function componentFor<Api extends WidgetApi>({ tag }: Api) {
  return forwardRef<ElementOf<Api>, ComponentProps<Api>>(function Widget(allProps, ref) {
    const { children, className, style, ...props } = allProps as ComponentProps<WidgetApi>;
    const element = useRef<ElementOf<Api>>(null);
    const prerender = useContext(Prerender);
    useImperativeHandle(ref, () => element.current as ElementOf<Api>);

    const attributes: Record<string, string> = className ? { class: className } : {};
    const listeners: [string, EventListener][] = [];
    for (const [prop, value] of Object.entries(props)) {
      const text = attributeText(value);
      if (typeof value === 'function') listeners.push([attributeName(prop).slice(3), value as EventListener]);
      else if (text !== null) attributes[attributeName(prop)] = text;
    }

    useEffect(() => {
      const listening = new AbortController();
      const { signal } = listening;
      for (const [type, listener] of listeners) element.current?.addEventListener(type, listener, { signal });
      return () => listening.abort();
    });

    // The parser turns the template into a shadow root, so the browser's React never sees it.
    const shadow =
      prerender &&
      createElement('template', {
        shadowrootmode: 'open',
        dangerouslySetInnerHTML: { __html: prerender(tag, attributes) },
      });
    return createElement(tag, { ...attributes, style, ref: element }, shadow, children);
  });
}
