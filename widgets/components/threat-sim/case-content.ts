// What the simulation shows, apart from its markup. The loader and React both use this file.
import type { WidgetProps } from '../../internal/api/widget';
import { SOURCES } from '../../internal/trace/sources';
import { fillNames, type Translate } from '../../translations/translate';
import type { ScenarioTexts } from '../../translations/translation';
import type { threatSimApi } from './api';
import { LOGS } from './default-logs';
import type { Scenario } from './scenario';

/** The feed's column counts in the narrow layouts. They must match log-feed.css. */
export const FEED_COLUMNS = [2, 4];

const defaultScenarios = (t: Translate, texts: ScenarioTexts): Scenario[] =>
  SOURCES.map((source) => ({ source: t(`source.${source}`), ...LOGS[source], ...texts[source] }));

export const scenariosOf = (props: WidgetProps<typeof threatSimApi>, t: Translate): Scenario[] =>
  (props.scenarios ?? defaultScenarios(t, props.language.scenarios)).map((scenario) => ({
    ...scenario,
    analysis: fillNames(scenario.analysis, props),
    action: fillNames(scenario.action, props),
  }));

export const decisionOf = ({ severity, technique }: Scenario, t: Translate) =>
  [t(`assessment.${severity}`), technique].filter(Boolean).join('\n');

export interface LogPart {
  text: string;
  isEvidence: boolean;
}

const escapeRegExp = (text: string) => text.replace(/[^\w\s]/g, '\\$&');

/** Splits a log line into its evidence and the texts between. */
export function logParts({ message, evidence = [] }: Scenario): LogPart[] {
  const marked = evidence.filter(Boolean);
  const texts = marked.length
    ? message.split(new RegExp(`(${marked.map(escapeRegExp).join('|')})`))
    : [message];
  return texts.map((text, at) => ({ text, isEvidence: at % 2 === 1 }));
}

/** English skips `Intl`, because its first use is slow on a phone. */
export const percentText = (percent: number, tag: string) =>
  tag === 'en' ? `${percent}%` : (percent / 100).toLocaleString(tag, { style: 'percent' });
