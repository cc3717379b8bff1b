import { useEffect, useState } from 'react';
import { emit } from '../../internal/api/events';
import type { WidgetProps } from '../../internal/api/widget';
import { PauseButton } from '../../internal/motion/pause-button';
import { usePlayback } from '../../internal/motion/use-playback';
import { useTimeline } from '../../internal/motion/use-timeline';
import { translator } from '../../translations/translate';
import { Lanes } from '../../internal/trace/lanes';
import type { threatSimApi } from './api';
import { FEED_COLUMNS, scenariosOf } from './case-content';
import { CaseProgress } from './case-progress';
import { CaseSteps } from './case-steps';
import { LogFeed } from './log-feed';
import type { Scenario } from './scenario';
import { LAST_STAGE, simulationAt, timeOf } from './simulation';

const COUNTERS = ['logs', 'threats', 'human'] as const;

export function ThreatSim(props: WidgetProps<typeof threatSimApi>) {
  const t = translator(props);
  const scenarios = scenariosOf(props, t);
  // `simulationAt` keeps an index within the list, and the list is never empty.
  const scenarioAt = (index: number) => scenarios[index] as Scenario;

  const { playing, stoppedByPreference, toggle } = usePlayback(props.paused, props.host);
  const [{ index, stage, progress }, seek] = useTimeline(
    (elapsed) => simulationAt(scenarios.length, elapsed),
    playing,
    ({ nextChangeIn, ...frame }) => {
      const { source, severity } = scenarioAt(frame.index);
      emit(props.host, 'aura-stage', { ...frame, source, severity });
    },
    props.scenarios,
  );
  // With reduced motion the simulation does not run, so show a finished case and not an empty one.
  useEffect(() => {
    if (stoppedByPreference) seek(timeOf(0, LAST_STAGE));
  }, [stoppedByPreference, seek, props.scenarios]);

  // Screen readers announce only a log that the visitor picked, not each step of the running simulation.
  const [spoken, setSpoken] = useState('');
  function pick(picked: number) {
    const { severity, analysis, action } = scenarioAt(picked);
    setSpoken(`${analysis} ${t(`assessment.${severity}`)}. ${action}`);
    seek(timeOf(picked, playing ? 0 : LAST_STAGE));
  }

  return (
    <div className="console sim" part="console" role="group" aria-labelledby="title">
      <div className="sim-bar">
        <p id="title">{t('sim.title')}</p>
        <PauseButton playing={playing} onToggle={toggle} t={t} />
      </div>
      <div className="sim-body">
        <LogFeed scenarios={scenarios} current={index} onPick={pick} t={t} />
        <Lanes count={scenarios.length} lit={[index]} columns={FEED_COLUMNS} />
        <div className="case" data-own={props.scenarios ? true : undefined}>
          <CaseProgress stage={stage} progress={progress} locale={props.language.tag} t={t} />
          <CaseSteps scenarios={scenarios} scenario={scenarioAt(index)} stage={stage} t={t} />
        </div>
      </div>
      <slot name="footer">
        <div className="sim-foot">
          <dl className="counters" part="counters">
            {COUNTERS.map((counter) => (
              <div key={counter}>
                <dt>{t(`sim.${counter}`)}</dt>
                <dd>{t(`sim.${counter}Value`)}</dd>
              </div>
            ))}
          </dl>
          <p>{t('sim.note')}</p>
        </div>
      </slot>
      <p className="visually-hidden" role="status">
        {spoken}
      </p>
    </div>
  );
}
