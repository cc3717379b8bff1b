import type { WidgetProps } from '../../internal/api/widget';
import { Form } from '../../internal/form/form';
import { FormHeader } from '../../internal/form/form-header';
import { useToast } from '../../internal/toast/toast';
import { DEFAULT_FORM_TYPES } from '../../shared/lead/fields';
import { translator, withNames } from '../../translations/translate';
import type { newsletterApi } from './api';

export function Newsletter(props: WidgetProps<typeof newsletterApi>) {
  const { heading, description, successMessage } = withNames(props);
  const t = translator(props);
  const { toast, showToast, onStart, onFailure } = useToast(t);
  const thanks = successMessage
    ? { title: successMessage }
    : { title: t('success.newsletter'), description: t('subscribed') };

  return (
    <div className="panel" part="panel">
      <FormHeader heading={heading} description={description} />
      <Form
        {...props}
        kind="newsletter"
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
