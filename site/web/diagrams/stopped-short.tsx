import { Sketch } from '../components/sketch';

export interface NearMiss {
  /** From the first sign to the action. */
  minutes: number;
  spared: string;
}

const MINUTE = 52;

/** How far an attack got, and where it was heading. */
export function StoppedShort({ minutes, spared }: NearMiss) {
  const x = 6 + minutes * MINUTE;
  const stopped = `Stopped after ${minutes} min`;
  return (
    <Sketch height={44} alt={`${stopped}. ${spared}: untouched.`}>
      <path className="route" d={`M6 12H${x}M${x} 2v20`} />
      <path className="dashed" d={`M${x + 6} 12H348`} />
      <circle className="solid" cx={6} cy={12} r={5.5} />
      <circle className="face" cx={354} cy={12} r={5.5} />
      <text y={40} className="lit">
        {stopped}
      </text>
      <text x={360} y={40} textAnchor="end">
        {spared}
      </text>
    </Sketch>
  );
}
