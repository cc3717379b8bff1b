import { embedBuilder } from '../content/embed-builder';
import { FieldCondition } from './field-condition';
import { DETAILS, labelOf, type CheckedDraft, type FieldDraft } from './field-drafts';
import { optionsFrom } from './field-edits';
import { Note } from './setting-field';

interface FieldDetailsProps extends CheckedDraft {
  id: string;
  onChange: (draft: FieldDraft) => void;
}

/** The settings of one added field. */
export function FieldDetails({ id, draft, entry, sources, onChange }: FieldDetailsProps) {
  const details = DETAILS[draft.type];

  function text(detail: keyof typeof embedBuilder.fieldDetails) {
    const { label, hint } = embedBuilder.fieldDetails[detail];
    const shared = { id: `${id}-${detail}`, 'aria-describedby': `${id}-${detail}-note`, dir: 'auto' };
    const isFixed = detail === 'name' && draft.saved;
    return (
      <div key={detail} className="setting">
        <label htmlFor={shared.id}>{label}</label>
        {detail === 'options' ? (
          <textarea
            {...shared}
            rows={3}
            value={draft.options?.map(labelOf).join('\n') ?? ''}
            onChange={({ target }) =>
              onChange({ ...draft, options: optionsFrom(target.value.split('\n'), draft.options) })
            }
          />
        ) : (
          <input
            {...shared}
            autoComplete="off"
            readOnly={isFixed}
            placeholder={detail === 'name' ? entry.name : undefined}
            value={String(draft[detail] ?? '')}
            onChange={({ target }) => onChange({ ...draft, [detail]: target.value || undefined })}
          />
        )}
        <Note id={shared['aria-describedby']} hint={isFixed ? embedBuilder.fixedName : hint} />
      </div>
    );
  }

  return (
    <div id={id} className="field-details">
      {details.filter((detail) => detail !== 'required' && detail !== 'param').map(text)}
      {details.includes('required') && (
        <label className="setting-tick">
          <input
            type="checkbox"
            checked={Boolean(draft.required)}
            onChange={({ target }) => onChange({ ...draft, required: target.checked || undefined })}
          />
          Required
        </label>
      )}
      <FieldCondition
        id={`${id}-when`}
        when={draft.when}
        sources={sources}
        onChange={(when) => onChange({ ...draft, when })}
      />
      {details.includes('param') && text('param')}
      {text('name')}
    </div>
  );
}
