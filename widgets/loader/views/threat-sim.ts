import { threatSimApi } from '../../components/threat-sim/api';
import {
  decisionOf,
  FEED_COLUMNS,
  logParts,
  percentText,
  scenariosOf,
} from '../../components/threat-sim/case-content';
import { LOGS } from '../../components/threat-sim/default-logs';
import type { WidgetProps } from '../../internal/api/widget';
import { lanePaths } from '../../internal/trace/lane-paths';
import { counterTexts } from '../../translations/counters';
import type { ViewSource } from './console-view';

/** The simulation's first frame, in which the first log has just come in. */
export const view = {
  api: threatSimApi,
  logs: LOGS,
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
} satisfies ViewSource<WidgetProps<typeof threatSimApi>>;
