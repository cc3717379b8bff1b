/** The funnel's choices follow its hash, apart from the filters of the leads. */
export const funnelPath = (choices: Record<string, string | null | undefined>) =>
  `#funnel/${new URLSearchParams(Object.entries(choices).filter((pair): pair is [string, string] => Boolean(pair[1])))}`;
