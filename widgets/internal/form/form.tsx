import { useEffect, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { fieldsOf, HONEYPOT_FIELD } from '../../shared/lead/fields';
import { tooLongText, translator } from '../../translations/translate';
import { applyStartingValues } from './controls';
import { Field } from './field';
import { formFields, type FormField } from './form-fields';
import { LegalNotice } from './legal-notice';
import { noticeParts, noticeText } from './notice-parts';
import { warnAboutSlottedInputs } from './slotted-inputs';
import { useDraft } from './use-draft';
import { useGroup } from './use-group';
import { useSubmission, type SubmissionOptions } from './use-submission';
import { useTypedLocales } from './use-typed-locales';

interface FormProps extends SubmissionOptions {
  submitLabel?: string;
  hidden?: boolean;
  /** While a toast tells of a failure, the form does not repeat it. */
  hasToast?: boolean;
}

const neverChanges = () => () => undefined;

/** A tick is an answer to one wording. With a new wording, React makes a new, unticked box. */
const keyOf = ({ name, type, label }: FormField) => `${name} ${name === 'consent' ? label : type}`;

/** The form of any kind of lead. Without JavaScript it is a plain form that the browser checks and posts. */
export function Form(props: FormProps) {
  const { kind, formType, partner, endpoint, transport, submitLabel, group = '', hidden, host } = props;
  const t = translator(props);
  const form = useRef<HTMLFormElement>(null);
  const notice = noticeParts(props, t);
  const { fields, onInputCapture } = useTypedLocales(formFields(kind, props, t));
  const { submitting, failed, faults, meantAddress, onPress, handlers } = useSubmission(
    form,
    fields,
    props,
    noticeText(notice),
  );
  useLayoutEffect(() => {
    if (form.current) applyStartingValues(form.current, fields);
  });
  useGroup(form, group, fields);
  // A group keeps its answers itself.
  useDraft(form, group ? undefined : host, [kind, formType, props.formId, props.consent].join());
  useEffect(() => host && warnAboutSlottedInputs(host), [host]);
  const isHydrated = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

  function errorOf({ name, limit }: FormField) {
    const fault = faults[name];
    if (fault === 'unusualEmail' && meantAddress)
      return `${t('error.unusualEmail')} ${t('error.mistypedEmail').replace('{address}', () => meantAddress)}`;
    return fault === 'tooLong' ? tooLongText(limit, props) : fault && t(`error.${fault}`);
  }

  return (
    <form
      ref={form}
      className="form"
      part="form"
      data-kind={kind}
      action={endpoint}
      method={transport === 'excel' ? 'dialog' : 'post'}
      encType={fieldsOf(kind).includes('resume') ? 'multipart/form-data' : undefined}
      acceptCharset="utf-8"
      noValidate={isHydrated}
      hidden={hidden}
      tabIndex={submitting ? -1 : undefined}
      aria-label={submitting ? t('submitting') : undefined}
      onInputCapture={onInputCapture}
      {...handlers}
    >
      {Object.entries({ kind, formType, partner, notice: noticeText(notice) }).map(
        ([name, value]) => !isHydrated && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {fields.map((field) => (
        <Field key={keyOf(field)} {...field} error={errorOf(field)} disabled={submitting} />
      ))}
      <input name={HONEYPOT_FIELD} hidden autoComplete="off" tabIndex={-1} disabled={submitting} />
      <button type="submit" className="button" part="button submit" disabled={submitting} onClick={onPress}>
        {submitting ? t('submitting') : submitLabel || t(`submit.${kind}`)}
      </button>
      {failed && !props.hasToast && (
        <p className="error" part="error">
          {t('failure')}
        </p>
      )}
      <LegalNotice parts={notice} />
    </form>
  );
}
