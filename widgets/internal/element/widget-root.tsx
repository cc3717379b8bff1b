import { useEffect } from 'react';
import type { Widget, WidgetApi, WidgetProps } from '../api/widget';

interface WidgetRootProps {
  Component: Widget['Component'];
  props: WidgetProps<WidgetApi>;
  /** Runs after React has rendered or hydrated the component, and the component's own effects have run. */
  onDrawn?: () => void;
}

export function WidgetRoot({ Component, props, onDrawn }: WidgetRootProps) {
  useEffect(() => onDrawn?.(), [onDrawn]);
  return <Component {...props} />;
}
