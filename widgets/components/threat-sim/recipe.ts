import type { Recipe } from '../../internal/first-view/recipe';
import { lanePaths } from '../../internal/trace/lane-paths';
import { threatSimApi } from './api';
import { FEED_COLUMNS } from './case-content';
import { LogText } from './case-steps';
import { ThreatSim } from './threat-sim';

const logPart: Recipe = { Component: LogText, holes: ['text'], shapes: { isEvidence: [false, true] } };

const lanes = Object.entries(lanePaths(1, [0], FEED_COLUMNS)).flatMap(([direction, paths]) =>
  paths.map((_, at) => ({
    selector: `.lanes.${direction} path:nth-child(${at + 1})`,
    attribute: 'd',
    value: `lanes.${direction}[${at}]`,
  })),
);

export const recipe: Recipe = {
  Component: ThreatSim,
  api: threatSimApi,
  shapes: { paused: [false, true] },
  props: (hole) => ({
    scenarios: [
      Object.fromEntries(
        ['source', 'message', 'severity', 'analysis', 'action'].map((name) => [name, hole(name)]),
      ),
    ],
    strings: {
      [`severity.${hole('severity')}`]: hole('severityText'),
      [`assessment.${hole('severity')}`]: hole('decision'),
    },
  }),
  lists: [
    { selector: '.reserve-space > [data-reserve], .feed > *', list: 'logs' },
    { selector: '[translate=no] > *', list: 'logParts', item: logPart },
  ],
  calculated: [
    { selector: '[aria-current]', attribute: 'aria-current', value: 'isCurrent' },
    { selector: '[data-own]', attribute: 'data-own', value: 'isOwn' },
    { selector: '.percent', value: 'percent' },
    ...lanes,
  ],
  texts: /^(source|severity|assessment)\./,
  hasScenarios: true,
};
