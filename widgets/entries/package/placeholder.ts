// In a server's HTML a widget is an undefined element, with no height. A child holds its place, so that the page
// does not jump. No slot takes that child, so it disappears when the element gets its shadow root.
import { createElement, forwardRef, useState, useSyncExternalStore } from 'react';
import type { ComponentType, CSSProperties, ReactNode, Ref } from 'react';
import type { PropsOf } from '../../internal/api/attribute-types';
import type { leadFormApi } from '../../components/lead-form/api';

type Props = Partial<PropsOf<typeof leadFormApi.attributes>> & { children?: ReactNode; ref?: Ref<unknown> };

/** The heights of a form's parts in a common font, in px. */
const HEIGHT = { form: 540, newsletter: 220, field: 86, textarea: 134, line: 38, button: 46 };
const BUTTON_WIDTH = 130;

function fieldHeight(field: NonNullable<Props['fields']>[number]) {
  const type = typeof field === 'string' ? 'tel' : field?.type;
  if (type === 'hidden') return 0;
  if (type === 'checkbox') return HEIGHT.line;
  return type === 'textarea' ? HEIGHT.textarea : HEIGHT.field;
}

function formHeight(tag: string, { fields, omit = '', heading, description, consent }: Props) {
  const parts = [
    tag === 'aura-newsletter' ? HEIGHT.newsletter : HEIGHT.form,
    ...(Array.isArray(fields) ? fields.map(fieldHeight) : []),
    ...[heading, description, consent].map((text) => (text ? HEIGHT.line : 0)),
    /\bmessage\b/.test(omit) ? -HEIGHT.textarea : 0,
    /\bcompany\b/.test(omit) ? -HEIGHT.field : 0,
    // The two names share a line.
    /firstName.*lastName|lastName.*firstName/.test(omit) ? -HEIGHT.field : 0,
  ];
  return parts.reduce((total, height) => total + height);
}

function placeholderStyle(tag: string, props: Props, consoleHeight?: string): CSSProperties {
  if (consoleHeight) {
    return {
      display: 'block',
      paddingTop: consoleHeight,
      borderRadius: 'var(--aura-radius, 6px)',
      background: 'var(--aura-console, #0b1b26)',
    };
  }
  if (props.mode !== 'dialog') return { display: 'block', height: formHeight(tag, props) };
  // A page's own button, in the `trigger` slot, holds its own place.
  if (props.children) return {};
  return { display: 'inline-block', verticalAlign: 'middle', width: BUTTON_WIDTH, height: HEIGHT.button };
}

const neverChanges = () => () => undefined;

/** `consoleHeight` is the `reservedHeight` of the hero or the simulation. */
export function withPlaceholder(Component: ComponentType<Props>, tag: string, consoleHeight?: string) {
  return forwardRef(function Widget(props: Props, ref) {
    // True on the server and while hydrating. It stays true, because the element may still be waiting for a language.
    const [isFromServer] = useState(
      useSyncExternalStore(
        neverChanges,
        () => false,
        () => true,
      ),
    );
    const placeholder =
      isFromServer &&
      createElement('span', {
        'data-aura-placeholder': '',
        style: placeholderStyle(tag, props, consoleHeight),
      });
    return createElement(Component, { ...props, ref }, placeholder, props.children);
  });
}
