import { PROXY_FACTOR, type Client } from '../../http/client-key';
import { Problem } from '../../http/problem';
import { perClientWindows } from '../../http/rate-limit';

export const GUESSES_A_MINUTE = 20;
const MAX_CLIENTS = 10_000;

const tallies = (limit: number) =>
  perClientWindows(
    () => ({ limit, guesses: new Set<string>(), lookUps: new Set<Promise<unknown>>() }),
    MAX_CLIENTS,
  );

/**
 * Limits how many different wrong tokens a client may try, so a script that repeats one old token locks nobody
 * out. Over the limit the right token is refused too. Otherwise the reply would still reveal a correct guess.
 */
export function guessLimit(now = () => performance.now()) {
  const [ofClient, ofProxy] = [tallies(GUESSES_A_MINUTE), tallies(GUESSES_A_MINUTE * PROXY_FACTOR)];

  /**
   * A token counts as wrong until `lookUp` finds it, so that parallel guesses all count. While such tokens fill
   * the limit, the next one waits to see whether they were wrong.
   */
  return async function guess<Found>(
    client: Client,
    tokenHash: string,
    lookUp: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    const windows = [ofClient(client.key, now()), ...(client.proxy ? [ofProxy(client.proxy, now())] : [])];
    const newTo = windows.filter(({ tally }) => !tally.guesses.has(tokenHash));
    const full = newTo.find(({ tally }) => tally.guesses.size >= tally.limit);
    if (full?.tally.lookUps.size) {
      await Promise.race(full.tally.lookUps);
      return guess(client, tokenHash, lookUp);
    }
    if (full) {
      throw new Problem(429, 'Too many wrong tokens came from this address. Try again in a minute.', {
        headers: { 'Retry-After': String(full.secondsLeft) },
      });
    }

    const found = lookUp();
    const ended: Promise<void> = found
      .catch(() => undefined)
      .then((isRight) => {
        for (const { tally } of windows) {
          tally.lookUps.delete(ended);
          if (isRight) tally.guesses.delete(tokenHash);
        }
      });
    for (const { tally } of newTo) {
      tally.guesses.add(tokenHash);
      tally.lookUps.add(ended);
    }
    return found;
  };
}
