import { useEffect, type ComponentType } from 'react';
import { translator } from '../../translations/translate';
import { attributeName } from '../api/attribute-types';
import type { CommonProps, HostProps } from '../api/common-attributes';
import { SET_BY_FORM } from '../api/read-props';

type Props = CommonProps & HostProps;

/** The attributes that say something else than the stored form, and lose. */
function ignoredOn({ host, storedForm }: Props) {
  if (!host || !storedForm?.version) return [];
  return SET_BY_FORM.filter((prop) => {
    const text = host.getAttribute(attributeName(prop));
    const isSet = prop === 'consentRequired' ? text !== null : text;
    return isSet && text !== { kind: storedForm.kind, partner: storedForm.defaults?.partner }[prop as string];
  }).map(attributeName);
}

/** With `form-id`, shows a form only once its questions are known. Any other form's lead would be refused. */
export function needsStoredForm<Given extends Props>(Component: ComponentType<Given>) {
  return function FormOrNotice(props: Given) {
    const { host, storedForm } = props;
    const { id, version, problem } = storedForm ?? {};
    const ignored = ignoredOn(props).join(', ');
    useEffect(() => {
      const about = `<${host?.localName} form-id="${id}">:`;
      if (problem) console.error(`${about} no form is shown. ${problem}`);
      if (ignored) console.warn(`${about} ignored, since the stored form decides: ${ignored}.`);
    }, [host, id, problem, ignored]);

    // What was typed or ticked for one form is no answer to another.
    if (!storedForm || version) return <Component key={id} {...props} />;
    if (!problem) return null;
    return (
      <p className="panel" part="panel unavailable" role="status">
        {translator(props)('unavailable')}
      </p>
    );
  };
}
