import { useState, type ReactNode } from 'react';
import type { Form } from '../../server/features/forms/form-schemas';
import { FORM_TAGS, formDesignOf, type Design } from '../../web/embed-builder/design';
import { Note } from '../../web/embed-builder/setting-field';
import { navigate } from '../address';
import { api, ApiError, useApi } from '../api';
import { Callout } from '../components/callout';
import { LoadState } from '../components/load-state';
import { STORED_REFRESH_MS, StoredEditor, type Controls } from '../editing/stored-editor';
import { useDrafts } from '../editing/use-draft';
import { ifMatch, versionOf, type Version } from '../editing/version';
import { lookPath, PartnerOptions, usePartnerNames, usePartners } from '../partners/partner-list';
import { useSession } from '../session';
import { designOfForm, formOf } from './form-design';
import { formPath, newFormPath, sharePath } from './form-paths';
import { STARTER } from './make-form';
import { Share } from './share';

/** What a stored form has besides its element's settings. */
function FormDetails({ design, change, errors, choosesOwner }: Controls & { choosesOwner?: boolean }) {
  const partners = usePartners();
  const bind = (name: string) => ({
    id: `form-${name}`,
    value: design[name] ?? '',
    'aria-invalid': name in errors,
    'aria-describedby': `form-${name}-note`,
    onChange: ({ target }: { target: { value: string } }) => change(name, target.value || undefined),
  });
  const row = (name: string, label: string, hint: string, control: ReactNode) => (
    <div className="setting">
      <label htmlFor={`form-${name}`}>{label}</label>
      {control}
      <Note id={`form-${name}-note`} error={errors[name]} hint={hint} />
    </div>
  );
  const isUnlisted = design.partner && !partners.some(({ id }) => id === design.partner);

  return (
    <>
      {row(
        'name',
        'Name',
        'Its leads are filed under it.',
        <input {...bind('name')} dir="auto" autoComplete="off" />,
      )}
      {choosesOwner &&
        row(
          'partner',
          'Owner',
          'Gets its leads, and gives it their look.',
          <select {...bind('partner')}>
            <option value="">Our own</option>
            <PartnerOptions partners={partners} />
            {isUnlisted && <option>{design.partner}</option>}
          </select>,
        )}
      {row(
        'layout',
        'Its link shows',
        design.layout === 'landing' ? 'The hero and the simulation stand around the form.' : '',
        <select {...bind('layout')}>
          <option value="form">The form alone</option>
          <option value="landing">A landing page</option>
        </select>,
      )}
    </>
  );
}

function Top({ title, owner, children }: { title: string; owner?: string; children?: ReactNode }) {
  return (
    <div className="view-top">
      <div>
        <a href="#forms">All forms</a>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {owner && <p className="fine">{`For ${owner}`}</p>}
      </div>
      {children}
    </div>
  );
}

const introsFor = (partner?: string | null) => ({
  brand: partner && (
    <>
      What you leave blank follows the <a href={lookPath(partner)}>look</a>, which every form shares.
    </>
  ),
});

/** A form that is not stored yet. It starts as the design in `query`, which may come from the embed builder. */
export function NewForm({ query }: { query: string }) {
  const own = useSession().partner?.id;
  const { name, layout, widget = '', ...given } = Object.fromEntries(new URLSearchParams(query));
  const design = {
    ...designOfForm({ name: name ?? STARTER.name, settings: query ? {} : STARTER.settings }),
    ...formDesignOf({ ...given, ...(FORM_TAGS.includes(widget) && { widget }) }),
    ...(layout === 'landing' && { layout }),
    ...(own && { partner: own }),
  };
  const start: Version<Form | undefined> = { stored: undefined, design, etag: '' };
  const store = (chosen: Design) =>
    versionOf<Form>(api.forms.$post({ json: { ...formOf(chosen), partner: chosen.partner } }), designOfForm);
  return (
    <>
      <Top title="New form" />
      <StoredEditor
        subject="form"
        isNew
        id={query ? `${newFormPath()}?${query}` : newFormPath()}
        saved={start}
        load={() => Promise.resolve(start)}
        store={store}
        onSaved={({ stored }) => stored && navigate(sharePath(stored.id), { replace: true })}
        intros={introsFor(own)}
        extras={(controls) => ({ widget: <FormDetails {...controls} choosesOwner={!own} /> })}
      />
    </>
  );
}

/** Says that a form is gone, and offers to save the work on it as a new one. */
function Deleted({ id }: { id: string }) {
  const drafts = useDrafts();
  const draft = drafts.find(formPath(id));
  return (
    <Callout tone="bad">
      <p>This form is no longer there. Someone may have deleted it.</p>
      {draft && (
        <a
          className="button outline small"
          href={newFormPath(draft)}
          onClick={() => drafts.drop(formPath(id))}
        >
          Keep my work as a new form
        </a>
      )}
    </Callout>
  );
}

export function StoredForm({ id }: { id: string }) {
  const [isSharing, setIsSharing] = useState(false);
  const param = { id };
  const load = () => versionOf<Form>(api.forms[':id'].$get({ param }), designOfForm);
  const store = (design: Design, replaced: Version<Form>) =>
    versionOf<Form>(
      api.forms[':id'].$put({ param, json: formOf(design, replaced.stored) }, ifMatch(replaced)),
      designOfForm,
    );
  const query = useApi([formPath(id)], load, STORED_REFRESH_MS);
  const isGone = query.error instanceof ApiError && query.error.status === 404;
  const saved = isGone ? undefined : query.data;
  const form = saved?.stored;

  return (
    <>
      <Top title={form?.name ?? 'Form'} owner={usePartnerNames()(form?.partner ?? null)}>
        {form && (
          <button type="button" className="button outline small" onClick={() => setIsSharing(true)}>
            Share
          </button>
        )}
      </Top>
      {isGone ? <Deleted id={id} /> : <LoadState query={query} what="The form" />}
      {saved && (
        <StoredEditor
          subject="form"
          id={formPath(id)}
          {...{ saved, load, store }}
          intros={introsFor(form?.partner)}
          extras={(controls) => ({ widget: <FormDetails {...controls} /> })}
        />
      )}
      {form && isSharing && <Share form={form} onClose={() => setIsSharing(false)} />}
    </>
  );
}
