interface LanesProps {
  count: number;
  /** The lanes that carry the incident. */
  lit: number[];
}

const DIRECTIONS = {
  across: (at: number) => `M0 ${at}H10C55 ${at} 45 50 90 50H100`,
  down: (at: number) => `M${at} 0C${at} 60 0 40 0 100`,
};

/** Telemetry lanes that converge into one line: across where there is room, and downward on a phone. */
export function Lanes({ count, lit }: LanesProps) {
  const lanes = [...Array(count).keys()];
  const start = (lane: number) => Math.round(((lane + 0.5) / count) * 1000) / 10;
  return Object.entries(DIRECTIONS).map(([direction, path]) => (
    <div key={direction} className={`lanes ${direction}`} aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={lanes.map((lane) => path(start(lane))).join('')} />
        {lit.map((lane) => (
          <path key={lane} className="lit" d={path(start(lane))} />
        ))}
      </svg>
    </div>
  ));
}
