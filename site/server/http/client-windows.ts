const WINDOW_MS = 60_000;

/** A tally for each client that lasts a minute. With too many clients, the oldest is forgotten. */
export function clientWindows<Tally>(emptyTally: () => Tally, maxClients: number) {
  // In the order they opened, which is also the order they end in.
  const windows = new Map<string, { endsAt: number; tally: Tally }>();

  return (client: string, now: number) => {
    let window = windows.get(client);
    if (!window || window.endsAt <= now) {
      for (const [oldest, { endsAt }] of windows) {
        if (endsAt > now && windows.size < maxClients) break;
        windows.delete(oldest);
      }
      window = { endsAt: now + WINDOW_MS, tally: emptyTally() };
      windows.set(client, window);
    }
    return { tally: window.tally, secondsLeft: Math.ceil((window.endsAt - now) / 1000) };
  };
}
