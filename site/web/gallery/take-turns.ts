// Drawing every element at once would freeze a phone, so they take turns, nearest to the screen first.

const waiting = new Map<() => void, Element>();
let isScheduled = false;

function distanceOf(element: Element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function schedule() {
  isScheduled = waiting.size > 0;
  if (isScheduled) requestAnimationFrame(() => setTimeout(next));
}

function next() {
  const [nearest] = [...waiting]
    .map(([run, element]) => ({ run, distance: distanceOf(element) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest) waiting.delete(nearest.run);
  schedule();
  nearest?.run();
}

/** Calls `run` in a frame of its own. Returns a function that gives the turn up. */
export function takeTurn(element: Element, run: () => void) {
  waiting.set(run, element);
  if (!isScheduled) schedule();
  return () => void waiting.delete(run);
}
