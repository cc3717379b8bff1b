import arrowDown from '@phosphor-icons/core/regular/arrow-down.svg?raw';
import arrowUp from '@phosphor-icons/core/regular/arrow-up.svg?raw';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { TEXTS } from '../../../widgets/components/catalogue';
import { canOmit, fieldsOf, type FieldName } from '../../../widgets/shared/lead/fields';
import { Icon, SvgIcon } from '../components/icon';
import { embedBuilder } from '../content/embed-builder';
import { kindOf, omittedFields, shownFields, type Change, type Design } from './design';
import { conditionText } from './field-condition';
import { FieldDetails } from './field-details';
import { checkDrafts, PHONE, readDrafts, writeDrafts, type FieldDraft, type FieldType } from './field-drafts';
import { keepNames, replaceDraft } from './field-edits';
import { Picker } from './picker';

const PICKER = 'another-field';
const MOVES = [
  { word: 'up', step: -1, icon: arrowUp },
  { word: 'down', step: 1, icon: arrowDown },
];

const { fieldTypes } = embedBuilder;

function newDraft(type: FieldType): FieldDraft {
  if (type === 'hidden') return { type };
  const label = fieldTypes[type];
  return type === 'select' ? { type, label, options: embedBuilder.firstOptions } : { type, label };
}

/** A form's fields in the order that it shows them. Built-in ones can be left out, and added ones edited and moved. */
export function FieldList({ design, change }: { design: Design; change: Change }) {
  const [opened, setOpened] = useState<number>();
  const drafts = readDrafts(design.fields);
  const shown = shownFields(design);
  const added = checkDrafts(drafts, shown);
  const hasPhone = shown.includes('phone') || added.some(({ entry }) => entry.name === 'phone');
  const builtIn = fieldsOf(kindOf(design));
  const isLast = (name: FieldName) => name === 'message' || name === 'resume';

  const save = (next: FieldDraft[]) => change('fields', writeDrafts(next));

  /** The rows are drawn anew, so the focus is put where the partner continues. */
  function rearrange(next: FieldDraft[], open: number | undefined, focus: string) {
    flushSync(() => {
      save(keepNames(added, next, shown));
      setOpened(open);
    });
    const target = document.querySelector<HTMLElement>(focus);
    target?.focus();
    if (target instanceof HTMLInputElement) target.select();
  }

  function add(type: string) {
    const draft = type === 'phone' ? PHONE : newDraft(type as FieldType);
    rearrange([...drafts, draft], drafts.length, `#field-${drafts.length} input`);
  }

  function move(from: number, { word, step }: (typeof MOVES)[number]) {
    const [draft, other] = [drafts[from], drafts[from + step]];
    if (draft && other)
      rearrange(
        drafts.with(from, other).with(from + step, draft),
        undefined,
        `#field-${from + step}-${word}`,
      );
  }

  function toggle(name: FieldName, isShown: boolean) {
    const others = omittedFields(design).filter((omitted) => omitted !== name);
    change('omit', (isShown ? others : [...others, name]).join(' ') || undefined);
  }

  const builtInRow = (name: FieldName) => (
    <li key={name}>
      <label className="setting-tick">
        <input
          type="checkbox"
          name="omit"
          value={name}
          checked={shown.includes(name)}
          disabled={!canOmit(name)}
          onChange={({ target }) => toggle(name, target.checked)}
        />
        {TEXTS[name]}
        {!canOmit(name) && <span className="fine">Always asked</span>}
      </label>
    </li>
  );

  return (
    <>
      <ol className="field-list" aria-label="Fields">
        {builtIn.filter((name) => !isLast(name)).map(builtInRow)}
        {added.map((checked, at) => {
          const { draft, entry, problem } = checked;
          const condition = !problem && opened !== at && conditionText(checked);
          const id = `field-${at}`;
          const title = entry.label ?? (entry.name === 'phone' ? TEXTS.phone : entry.name);
          return (
            <li key={at} className="added-field">
              <button
                type="button"
                aria-expanded={opened === at}
                data-invalid={problem && true}
                onClick={() => setOpened(opened === at ? undefined : at)}
              >
                <Icon name="caretDown" size={16} />
                <bdi>{title}</bdi>{' '}
                {entry.name !== 'phone' && <span className="fine">{fieldTypes[draft.type]}</span>}
              </button>
              {MOVES.map((direction) => (
                <button
                  key={direction.word}
                  id={`${id}-${direction.word}`}
                  type="button"
                  className="icon-button"
                  aria-label={`Move ${title} ${direction.word}`}
                  aria-disabled={!drafts[at + direction.step]}
                  onClick={() => move(at, direction)}
                >
                  <SvgIcon source={direction.icon} size={16} />
                </button>
              ))}
              <button
                type="button"
                className="icon-button"
                aria-label={`Remove ${title}`}
                onClick={() => rearrange(drafts.toSpliced(at, 1), undefined, `#${PICKER}`)}
              >
                <Icon name="cross" size={16} />
              </button>
              {problem && <p className="fine" data-tone="error" role="status">{`Left out. ${problem}`}</p>}
              {condition && <p className="fine">{condition}</p>}
              {opened === at && (
                <FieldDetails
                  id={id}
                  {...checked}
                  onChange={(next) => save(replaceDraft(added, at, next, shown))}
                />
              )}
            </li>
          );
        })}
        {builtIn.filter(isLast).map(builtInRow)}
      </ol>
      <Picker id={PICKER} label="Add a field" action="Add" onPick={add}>
        <option value="phone" disabled={hasPhone}>
          {TEXTS.phone}
        </option>
        {Object.entries(fieldTypes).map(([type, title]) => (
          <option key={type} value={type}>
            {title}
          </option>
        ))}
      </Picker>
    </>
  );
}
