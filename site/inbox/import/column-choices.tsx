import { useId } from 'react';
import { CUSTOM_PREFIX } from '../../../widgets/shared/lead/answers';
import { answerName } from '../../../widgets/shared/lead/answer-name';
import { fieldTitle } from '../../../widgets/shared/lead/field-title';
import { UTM_KEYS } from '../../../widgets/shared/lead/fields';
import type { ColumnPreview } from '../../server/features/import/import-schemas';
import type { Choices } from './import-request';

const FIELDS = [
  ...['email', 'timestamp', 'firstName', 'lastName', 'name', 'company', 'phone', 'message'],
  ...['formType', 'consent', 'note', 'page', 'referrer', ...UTM_KEYS],
];
const TITLES: Record<string, string> = { timestamp: 'When it came', name: 'Full Name', id: 'Lead ID' };

const titleOf = (target: string) =>
  target.startsWith(CUSTOM_PREFIX) ? 'An answer' : (TITLES[target] ?? fieldTitle(target));

interface ColumnChoicesProps extends ColumnPreview {
  chosen: Choices['columns'];
  onChange: (chosen: Choices['columns']) => void;
}

export function ColumnChoices({ columns, examples = [], chosen, onChange }: ColumnChoicesProps) {
  const id = useId();

  /** A field takes one column, so an earlier choice of it gives way. A date and a time may share the timestamp. */
  function choose(heading: string, target: string | null) {
    const isShared = target === null || target === 'timestamp';
    const others = Object.entries(chosen).filter(([, other]) => isShared || other !== target);
    onChange({ ...Object.fromEntries(others), [heading]: target });
  }

  return (
    <section className="import-columns">
      <h2>What each column becomes</h2>
      <ul className="card rows">
        {columns.map(({ heading, becomes }, index) => {
          const target = (Object.hasOwn(chosen, heading) ? chosen[heading] : becomes) ?? '';
          const answer = target.startsWith(CUSTOM_PREFIX)
            ? target
            : CUSTOM_PREFIX + answerName(heading, index);
          return (
            <li key={heading}>
              <div>
                <label htmlFor={id + index}>
                  <bdi>{heading}</bdi>
                </label>
                <p className="fine">
                  <bdi>{examples[index]}</bdi>
                </p>
              </div>
              <select
                id={id + index}
                value={target}
                onChange={(event) => choose(heading, event.target.value || null)}
              >
                {[...new Set([...FIELDS, target || answer, answer])].map((value) => (
                  <option key={value} value={value}>
                    {titleOf(value)}
                  </option>
                ))}
                <option value="">Leave out</option>
              </select>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
