import { flag, json } from '../../internal/api/attribute-types';
import type { WidgetApi } from '../../internal/api/widget';
import { isScenario, type Scenario } from './scenario';

/**
 * An animated console that shows how the agent goes from a log line to evidence, a decision and an action.
 *
 * @event aura-stage
 * @slot footer - Replaces the counters and the note under them.
 * @part console, pause
 * @part log - Each log in the feed.
 * @part progress - The progress bar.
 * @part step - Each of evidence, decision and action.
 * @part counters - The counters under the case.
 */
export const threatSimApi = {
  tag: 'aura-threat-sim',
  reservedHeight:
    'calc(max(812px, 1340px - 80% - clamp(0px, (100% - 519px) * 999, 75px)) - clamp(0px, (100% - 999px) * 999, 87px))',
  attributes: {
    /** Stops the simulation. The pause button sets and removes this attribute. */
    paused: flag(),
    /**
     * Your own logs, each `{source, message, severity, analysis, action}`. `evidence` (the parts of the message to
     * highlight) and `technique` are optional.
     */
    scenarios: json<Scenario[] | null>(
      null,
      'a list of {source, message, severity, analysis, action}, with severity low, medium, high or critical',
      (value) => Array.isArray(value) && value.length > 0 && value.every(isScenario),
    ),
  },
} satisfies WidgetApi;
