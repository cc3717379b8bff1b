import { flushSync } from 'react-dom';
import type { TextKey } from '../../../widgets/components/catalogue';
import { Icon } from '../components/icon';
import { findMistake } from './common-mistakes';
import { replacedTexts, TEXT_PREFIX, type Change, type Design } from './design';
import { Picker } from './picker';
import { Note } from './setting-field';
import { groupTitleOf, isTextKey, textGroups } from './text-groups';
import { useTexts } from './use-texts';

const PICKER = 'another-text';
const OPTION_LENGTH = 56;

const shortened = (text: string) => (text.length > OPTION_LENGTH ? `${text.slice(0, OPTION_LENGTH)}…` : text);

interface TextFieldsProps {
  design: Design;
  change: Change;
  stored: Design;
  /** Without it, only the texts that the design can show are offered. */
  ofEveryWidget: boolean;
}

/** The widgets' texts, replaced one by one. Each starts as what the visitor would see now. */
export function TextFields({ design, change, stored, ofEveryWidget }: TextFieldsProps) {
  const replaced = replacedTexts(design);
  const builtIn = useTexts(design.locale ?? stored.locale);
  const current = (key: TextKey) => stored[TEXT_PREFIX + key] ?? builtIn(key);

  function add(key: string) {
    flushSync(() => change(TEXT_PREFIX + key, current(key as TextKey)));
    const input = document.getElementById(`text-${key}`) as HTMLTextAreaElement | null;
    input?.focus();
    input?.select();
  }

  function restore(key: string) {
    change(TEXT_PREFIX + key, undefined);
    document.getElementById(PICKER)?.focus();
  }

  return (
    <>
      {Object.entries(replaced).map(([key, text]) => {
        const original = isTextKey(key) ? current(key) || key : key;
        const error = findMistake(TEXT_PREFIX + key, text);
        return (
          <div key={key} className="setting">
            <label htmlFor={`text-${key}`}>{original}</label>
            <textarea
              id={`text-${key}`}
              dir="auto"
              rows={1}
              value={text}
              aria-invalid={Boolean(error)}
              aria-describedby={`text-${key}-note`}
              onChange={({ target }) => change(TEXT_PREFIX + key, target.value)}
            />
            <button
              type="button"
              className="icon-button"
              aria-label={`Restore ${original}`}
              onClick={() => restore(key)}
            >
              <Icon name="cross" />
            </button>
            <Note
              id={`text-${key}-note`}
              error={error}
              hint={isTextKey(key) ? groupTitleOf(key) : 'No widget has this text.'}
            />
          </div>
        );
      })}
      <Picker id={PICKER} label="Replace a text" action="Replace" onPick={add}>
        {textGroups(ofEveryWidget ? undefined : design).map(({ title, keys }) => (
          <optgroup key={title} label={title}>
            {keys.map((key) => (
              <option key={key} value={key} disabled={key in replaced}>
                {shortened(current(key) || key)}
              </option>
            ))}
          </optgroup>
        ))}
      </Picker>
    </>
  );
}
