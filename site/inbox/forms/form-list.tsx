import { useState } from 'react';
import type { Form } from '../../server/features/forms/form-schemas';
import { embedBuilder } from '../../web/content/embed-builder';
import { navigate } from '../address';
import { api, parseResponse, useApi, useChange } from '../api';
import { Failure } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { LoadState } from '../components/load-state';
import { Status } from '../components/status';
import { STORED_REFRESH_MS } from '../editing/stored-editor';
import { useDrafts } from '../editing/use-draft';
import { funnelPath } from '../funnel/funnel-path';
import { usePartnerNames } from '../partners/partner-list';
import { ago } from '../wording';
import { formPath, newFormPath } from './form-paths';
import { MakeForm } from './make-form';
import { Share } from './share';

/** Leaves room for "Copy of" within a name's 200 characters. */
const COPIED_NAME_LENGTH = 190;

function FormRow({ form, onShare }: { form: Form; onShare: () => void }) {
  const { id, name, element, layout, partner, updatedAt } = form;
  const drafts = useDrafts();
  const copy = useChange(async () => {
    const json = { ...form, name: `Copy of ${[...name].slice(0, COPIED_NAME_LENGTH).join('')}` };
    navigate(formPath((await parseResponse(api.forms.$post({ json }))).id));
  });
  const remove = useChange(async () => {
    await api.forms[':id'].$delete({ param: { id } });
    drafts.drop(formPath(id));
  });
  const facts = [
    usePartnerNames()(partner),
    layout === 'landing' ? 'Landing page' : embedBuilder.widgetName(element),
    `Changed ${ago(updatedAt)}`,
  ];

  return (
    <li aria-label={name}>
      <div>
        <h2>
          <a href={formPath(id)}>
            <bdi>{name}</bdi>
          </a>
        </h2>
        <p className="fine">
          {facts.filter(Boolean).join(' · ')} · <a href={funnelPath({ formId: id })}>Funnel</a>
        </p>
        {drafts.find(formPath(id)) && <Status tone="waiting">Has changes that are not saved</Status>}
      </div>
      <button type="button" className="button small" onClick={onShare}>
        Share
      </button>
      <a className="button outline small" href={formPath(id)}>
        Edit
      </a>
      <button type="button" className="button outline small" onClick={() => copy.isPending || copy.mutate()}>
        Copy
      </button>
      <ConfirmButton
        warning="Its link stops working, and so does every page that shows it. Its leads are kept."
        onConfirm={() => remove.mutate()}
      >
        Delete
      </ConfirmButton>
      <Failure error={copy.error ?? remove.error} />
    </li>
  );
}

/** `made` is the id of a form that was just made, whose link is then on show. */
export function FormList({ made }: { made?: string }) {
  const query = useApi(['forms'], () => parseResponse(api.forms.$get()), STORED_REFRESH_MS);
  const forms = query.data?.forms;
  const [chosen, setChosen] = useState<string>();
  const shared = forms?.find(({ id }) => id === (made ?? chosen));
  const hasNewDraft = useDrafts().find(newFormPath());

  return (
    <>
      <div className="view-top">
        <div>
          <h1>Forms</h1>
          <p className="lede">
            Each has a link of its own, and goes on any site. Change it here, and they follow.
          </p>
        </div>
        <a className={forms?.length ? 'button' : 'button outline'} href={newFormPath()}>
          {hasNewDraft ? 'Finish the new form' : 'New form'}
        </a>
      </div>
      <LoadState query={query} what="The forms" />
      {forms?.length === 0 && (
        <section className="card stack">
          <h2>No forms yet</h2>
          <p>
            Start with one that asks for a name, a work address and a message. You can add your own questions
            later.
          </p>
          <div className="actions">
            <MakeForm />
          </div>
        </section>
      )}
      {Boolean(forms?.length) && (
        <ul className="card rows form-list" aria-label="Forms">
          {forms?.toReversed().map((form) => (
            <FormRow key={form.id} form={form} onShare={() => setChosen(form.id)} />
          ))}
        </ul>
      )}
      {shared && (
        <Share
          form={shared}
          isInAddress={Boolean(made)}
          onClose={() => (made ? navigate('#forms', { replace: true }) : setChosen(undefined))}
        />
      )}
    </>
  );
}
