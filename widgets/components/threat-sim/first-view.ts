import type { FirstView } from '../../internal/first-view/view';
import { awaitMotion } from '../../internal/motion/await-motion';
import { lanePaths } from '../../internal/trace/lane-paths';
import { counterTexts } from '../../translations/counters';
import type { threatSimApi } from './api';
import { decisionOf, FEED_COLUMNS, logParts, percentText, scenariosOf } from './case-content';
import compiled from './recipe?compiled';
import styles from './styles.css?inline';

/** The simulation's first frame, in which the first log has just come in. */
export const view: FirstView<typeof threatSimApi> = {
  ...compiled,
  styles,
  valuesOf(props, t) {
    const logs = scenariosOf(props, t).map((scenario, index) => ({
      ...scenario,
      isCurrent: String(index === 0),
      severityText: t(`severity.${scenario.severity}`),
      decision: decisionOf(scenario, t),
      logParts: logParts(scenario),
    }));
    return {
      ...logs[0],
      logs,
      lanes: lanePaths(logs.length, [0], FEED_COLUMNS),
      percent: percentText(0, props.language.tag),
      isOwn: props.scenarios && 'true',
    };
  },
  textsFor: counterTexts,
  onPaint: awaitMotion,
};
