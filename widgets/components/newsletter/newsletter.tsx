import type { WidgetProps } from '../../internal/api/widget';
import { Form } from '../../internal/form/form';
import { FormHeader } from '../../internal/form/form-header';
import { needsStoredForm } from '../../internal/form/needs-stored-form';
import { useToast } from '../../internal/toast/toast';
import { DEFAULT_FORM_TYPES } from '../../shared/lead/fields';
import { translator, withNames } from '../../translations/translate';
import type { newsletterApi } from './api';

export const Newsletter = needsStoredForm(ShownNewsletter);

function ShownNewsletter(props: WidgetProps<typeof newsletterApi>) {
  const { heading, description, successMessage } = withNames(props);
  const t = translator(props);
  const { toast, showToast, onStart, onFailure } = useToast(t);
  const kind = props.storedForm?.kind ?? 'newsletter';
  const thanks = successMessage
    ? { title: successMessage }
    : { title: t(`success.${kind}`), description: kind === 'newsletter' ? t('subscribed') : undefined };

  return (
    <div className="panel" part="panel">
      <FormHeader heading={heading} description={description} />
      <Form
        {...props}
        kind={kind}
        formType={props.formType || DEFAULT_FORM_TYPES.newsletter}
        hasToast={Boolean(toast)}
        onStart={onStart}
        onSuccess={() => showToast({ type: 'success', ...thanks })}
        onFailure={onFailure}
      />
      <slot name="footer" />
      {toast}
    </div>
  );
}
