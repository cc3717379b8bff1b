import { existsSync, rmSync } from 'node:fs';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work`, and removes the paths however it ends, also by a signal. They hold leads and the secret key. */
export async function withTemporaryFiles<T>(paths: string[], work: () => Promise<T>): Promise<T> {
  function remove() {
    for (const path of paths) {
      try {
        rmSync(path, { recursive: true, force: true });
      } catch {
        // Windows cannot remove a file that libsql has not let go of yet.
        if (existsSync(path)) console.error(`Remove ${path} by hand.`);
      }
    }
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  function onSignal(signal: NodeJS.Signals) {
    remove();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return work().finally(remove);
}
