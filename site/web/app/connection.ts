/** The site did not answer, so the fault is the connection's and not the application's. */
export class NoConnection extends Error {}

/** Resolves if the site answers at all. */
export const reachSite = () =>
  fetch('/favicon.svg', { method: 'HEAD', cache: 'no-store' }).catch((cause: unknown) => {
    throw new NoConnection('The site cannot be reached.', { cause });
  });

/**
 * A browser remembers a failed `import()` until the next reload, so none is started without a connection. The site is
 * asked too, because a browser that reports no network can still reach a site on its own machine.
 */
export async function importWhenReachable<Module>(load: () => Promise<Module>) {
  if (typeof window === 'undefined') return load();
  if (!navigator.onLine) await reachSite();
  try {
    return await load();
  } catch (error) {
    // A browser on a network that leads nowhere still reports that it is online.
    await reachSite();
    throw error;
  }
}
