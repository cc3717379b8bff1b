import { isRecord, isText } from '../../internal/api/attribute-types';

const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

export interface Scenario {
  source: string;
  /** The log line. */
  message: string;
  severity: (typeof SEVERITIES)[number];
  /** The agent's analysis of the log line. */
  analysis: string;
  /** The action that the agent takes. */
  action: string;
  /** Parts of `message` to mark as evidence. */
  evidence?: string[];
  /** An ATT&CK id and name. */
  technique?: string;
}

export const isScenario = (value: unknown) =>
  isRecord(value) &&
  [value.source, value.message, value.analysis, value.action, value.technique ?? ''].every(isText) &&
  SEVERITIES.some((severity) => severity === value.severity) &&
  (value.evidence === undefined || (Array.isArray(value.evidence) && value.evidence.every(isText)));
