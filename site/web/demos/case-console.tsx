import { useState } from 'react';
import { caseConsole } from '../content/case-console';
import { Segmented } from '../components/segmented';
import { CaseEvidence } from './case-evidence';
import { useInputs } from './use-inputs';
import './case-console.css';

const { autonomy, actionStates, caseStates } = caseConsole;

type Level = keyof typeof autonomy.levels;
type ActionState = keyof typeof actionStates;

const LEVELS = Object.keys(autonomy.levels) as Level[];
const DEFAULTS = { step: '0', level: 'ask' as Level };

function startingState(level: Level, alwaysAsks: boolean): ActionState {
  if (level === 'advise') return 'advised';
  return level === 'act' && !alwaysAsks ? 'automatic' : 'waiting';
}

/** One attack in the console. The visitor reads its evidence, sets the agent's autonomy, approves and undoes. */
export function CaseConsole() {
  const [ref, { step, level }, change] = useInputs(DEFAULTS);
  const [answers, setAnswers] = useState<Record<string, 'approved' | 'undone'>>({});

  const seen = caseConsole.evidence.items.slice(0, Number(step) + 1).map(({ source }) => source);
  const actions = caseConsole.actions.map((action) => {
    const state = seen.includes(action.needs)
      ? (answers[action.title] ?? startingState(level, action.alwaysAsks))
      : 'early';
    const isDone = state === 'automatic' || state === 'approved';
    const text = isDone ? action.done : state === 'undone' ? action.undone : action.cost;
    return { title: action.title, state, isDone, text };
  });
  const done = actions.filter(({ isDone }) => isDone).length;
  const caseState = done === actions.length ? 'contained' : done ? 'partial' : 'open';

  // A new level replays the case, so that the visitor sees what that level alone would have done.
  function replayAt(next: Level) {
    change({ level: next });
    setAnswers({});
  }

  return (
    <div ref={ref} className="case-console on-console">
      <div className="case-bar">
        <h3>
          <span>{caseConsole.name}</span> {caseConsole.title}
        </h3>
      </div>
      <CaseEvidence step={Number(step)} onStep={(next) => change({ step: String(next) })} />
      <div className="case-response">
        <h4>{autonomy.title}</h4>
        <Segmented
          legend={autonomy.title}
          name="level"
          options={LEVELS}
          labelOf={(option) => autonomy.levels[option].label}
          value={level}
          onChange={replayAt}
        />
        <div className="case-decision overlaid" aria-live="polite">
          {LEVELS.map((option) => (
            <p key={option} data-shown={option === level}>
              {autonomy.levels[option].decision}
            </p>
          ))}
        </div>
        <ul className="case-actions">
          {actions.map(({ title, state, isDone, text }) => (
            <li key={title} data-state={state}>
              <strong>{title}</strong>
              <p className="fine">{text}</p>
              <p className="state" aria-live="polite">
                {actionStates[state]}
              </p>
              {state !== 'early' && state !== 'advised' && (
                <button
                  type="button"
                  className={isDone ? 'button outline' : 'button'}
                  // The second click of a double click would undo what the first approved.
                  onClick={({ detail }) =>
                    detail < 2 && setAnswers({ ...answers, [title]: isDone ? 'undone' : 'approved' })
                  }
                >
                  {isDone ? caseConsole.undo : caseConsole.approve}
                  <span className="visually-hidden">{`: ${title}`}</span>
                </button>
              )}
            </li>
          ))}
        </ul>
        <p className="case-outcome" role="status" data-state={caseState}>
          {caseStates[caseState]}
        </p>
      </div>
      <p className="case-note fine">
        {caseConsole.note} <noscript>{caseConsole.noScript}</noscript>
      </p>
    </div>
  );
}
