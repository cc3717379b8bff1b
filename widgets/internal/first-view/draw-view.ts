// Draws a first view with any `h`. Nothing here needs a DOM.
import { DEFAULT_FORM_TYPES, type Kind } from '../../shared/lead/fields';
import { translator, withNames, type Translate } from '../../translations/translate';
import type { Language } from '../../translations/translation';
import type { WidgetApi, WidgetProps } from '../api/widget';
import type { FormSettings } from '../form/form-attributes';
import { formFields } from '../form/form-fields';
import { noticeParts, noticeText } from '../form/notice-parts';
import formView from '../form/recipe?compiled';
import type { FirstView, H, SomeTexts } from './view';

export type ViewProps = WidgetProps<WidgetApi> & FormSettings & { kind?: Kind; formType?: string };

/** A language with only the texts that this view shows. It is English if there is no translation. */
export function languageFor(view: FirstView, tag: string, translation?: SomeTexts) {
  const translated = translation && { ...translation.TEXTS, ...view.textsFor?.(tag) };
  return {
    tag: translation ? tag : 'en',
    texts: { ...formView.english.TEXTS, ...view.english.TEXTS, ...translated },
    scenarios: (translation ?? view.english).SCENARIO_TEXTS,
  } as Language;
}

function formValues(kind: Kind, props: ViewProps, t: Translate) {
  const parts = noticeParts(props, t);
  return {
    ...props,
    kind,
    formType: props.formType || DEFAULT_FORM_TYPES[kind],
    fields: formFields(kind, props, t),
    notice: noticeText(parts),
    noticeParts: parts,
  };
}

/** Returns a widget's markup, and the fields of its form. Their starting values are not in the markup. */
export function drawView<Drawn>(h: H<Drawn>, view: FirstView, given: ViewProps) {
  const props = withNames(given);
  const t = translator(props);
  const kind = props.kind ?? view.kind;
  const ofForm = kind && formValues(kind, props, t);
  const form = ofForm && formView.draw(h, ofForm, t);
  const markup = view.draw(h, { ...props, ...view.valuesOf?.(props, t), form }, t);
  return { markup, fields: ofForm?.fields ?? [] };
}
