// r2wc mounts, updates and unmounts each element's component. The elements do not extend its class, because they are
// defined before React and r2wc have loaded. They borrow its lifecycle instead.
import r2wc from '@r2wc/react-to-web-component';
import type { ComponentProps, ReactElement } from 'react';
import type { Root } from 'react-dom/client';
import { WidgetRoot } from './widget-root';

// These symbols reach r2wc's private state, so both r2wc packages are pinned to exact versions.
const PROPS = Symbol.for('r2wc.props');
const RENDER = Symbol.for('r2wc.render');
const CONTEXT = Symbol.for('r2wc.context');

type Lifecycle = Record<'connectedCallback' | 'disconnectedCallback' | typeof RENDER, () => void>;

export type R2wcRoot = ReturnType<typeof r2wcRoot>;

let wrapper: Lifecycle | undefined;

/** Lets r2wc draw an element into `container`. r2wc cannot hydrate, but it carries on with a root that is `hydrated`. */
export function r2wcRoot(host: HTMLElement, container: HTMLElement, hydrated?: Root) {
  const lifecycle = (wrapper ??= r2wc(WidgetRoot).prototype as Lifecycle);
  Object.assign(host, {
    container,
    [RENDER]: lifecycle[RENDER],
    [CONTEXT]: hydrated && { root: hydrated, ReactComponent: WidgetRoot },
  });
  return {
    render({ props }: ReactElement<ComponentProps<typeof WidgetRoot>>) {
      lifecycle.connectedCallback.call(Object.assign(host, { [PROPS]: props }));
    },
    unmount: () => lifecycle.disconnectedCallback.call(host),
  };
}
