import { embedBuilder } from '../content/embed-builder';
import type { CheckedDraft, FieldDraft } from './field-drafts';
import { Note } from './setting-field';

const words = embedBuilder.condition;

interface FieldConditionProps extends Pick<CheckedDraft, 'sources'> {
  id: string;
  when: FieldDraft['when'];
  onChange: (when: FieldDraft['when']) => void;
}

/** Says when a question is asked, as in "If Team size is Large". */
export function conditionText({ entry: { when }, sources }: CheckedDraft) {
  const source = sources.find(({ name }) => name === when?.field);
  const answers = source?.answers.filter(({ value }) => when?.is.includes(value));
  return source && words.summary(source.label, answers?.map(({ label }) => label) ?? []);
}

/** Makes a question depend on the answer to an earlier one. */
export function FieldCondition({ id, when, sources, onChange }: FieldConditionProps) {
  const source = sources.find(({ name }) => name === when?.field);

  function dependOn(field: string) {
    const first = sources.find(({ name }) => name === field)?.answers[0];
    onChange(first && { field, is: [first.value] });
  }

  return (
    <>
      <div className="setting">
        <label htmlFor={id}>{words.label}</label>
        <select
          id={id}
          aria-describedby={`${id}-note`}
          value={when?.field ?? ''}
          onChange={({ target }) => dependOn(target.value)}
        >
          <option value="">{words.always}</option>
          {sources.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
          {when && !source && <option value={when.field}>{words.lost}</option>}
        </select>
        <Note id={`${id}-note`} hint={sources.length ? undefined : words.hint} />
      </div>
      {when && source && (
        <div className="field-answers" role="group" aria-labelledby={`${id}-answers`}>
          <strong id={`${id}-answers`}>{words.answers}</strong>
          {source.answers.map(({ value, label }) => (
            <label key={value} className="setting-tick">
              <input
                type="checkbox"
                checked={when.is.includes(value)}
                onChange={({ target }) =>
                  onChange({
                    ...when,
                    is: target.checked ? [...when.is, value] : when.is.filter((each) => each !== value),
                  })
                }
              />
              <bdi>{label}</bdi>
            </label>
          ))}
        </div>
      )}
    </>
  );
}
