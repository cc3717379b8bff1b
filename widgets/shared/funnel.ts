// The funnel's names that both the server and the inbox use.

/** The key of whatever is past a limit. */
export const OTHER = '(other)';

export const GROUPINGS = ['form', 'page', 'campaign', 'partner'] as const;
export type Grouping = (typeof GROUPINGS)[number];
