import type { ComponentType } from 'react';
import type { Attributes, PropsOf } from './attribute-types';
import type { CommonProps, HostProps } from './common-attributes';

/** An element's public API. It does not depend on React, so the loader can import it. */
export interface WidgetApi<Declared extends Attributes = Attributes> {
  tag: string;
  /**
   * For a widget whose first view is not in the plain loader: the height to hold until it shows, in CSS. Make it a
   * little more than the widget needs. A percentage is of the width, so a steep `clamp` acts as a breakpoint.
   */
  reservedHeight?: string;
  attributes: Declared;
  methods?: Record<string, (this: HTMLElement) => void>;
}

export type WidgetProps<Api extends WidgetApi> = CommonProps & PropsOf<Api['attributes']> & HostProps;

export interface Widget extends WidgetApi {
  Component: ComponentType<WidgetProps<WidgetApi>>;
}

/** Checks that a component takes the props that its API declares, and returns a type that all widgets share. */
export const widget = <Api extends WidgetApi>(
  api: Api,
  Component: ComponentType<WidgetProps<Api>>,
): Widget => ({
  ...api,
  Component: Component as Widget['Component'],
});
