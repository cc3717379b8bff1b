import { trace } from 'virtual:brand';
import { MOTIFS, type Motif, type MotifName } from './cover-motifs';

export interface CoverProps {
  motif: MotifName;
  label: string;
  seed: string;
}

function seededPicker(seed: string) {
  let state = [...seed].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2147483647, 7);
  return (below: number) => (state = (state * 48271) % 2147483647) % below;
}

/** An article's cover. Its colours are attributes, so it draws the same on a social card, where there is no CSS. */
export function Cover({ motif, label, seed }: CoverProps) {
  const { quiet, lit, alarm, end }: Motif = MOTIFS[motif](seededPicker(seed));
  return (
    <svg
      className="cover"
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 560 350"
      width="560"
      height="350"
      aria-hidden="true"
    >
      <rect width="560" height="350" fill="#0b1b26" />
      <g fill="none" strokeWidth="3" strokeLinecap="round" strokeLinejoin="round">
        <path d={quiet} stroke="#465762" strokeWidth="1.5" />
        {alarm && <path d={alarm} stroke="#ff7a70" />}
        <path d={lit} stroke={trace} />
      </g>
      <circle cx={end[0]} cy={end[1]} r="10" fill="#5fd6a4" />
      <text x="40" y="318" fill="#a9bac6">
        {label}
      </text>
    </svg>
  );
}
