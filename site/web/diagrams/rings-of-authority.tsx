import { Sketch } from '../components/sketch';

/** From the outside in. The circles touch at the bottom, which leaves room for a label at the top of each. */
const RINGS = [
  { radius: 179, tone: 'dashed', title: 'Never', note: 'Change its own limits' },
  { radius: 143, tone: 'face', title: 'With a person', note: 'What cannot be undone' },
  { radius: 105, tone: 'tint', title: 'Where you allow', note: 'What can be undone' },
];

export function RingsOfAuthority() {
  return (
    <figure className="sketch-figure">
      <Sketch
        height={360}
        alt="Four rings. The agent always reads and explains. Where you allow, it does what can be undone. What cannot be undone needs a person. It never changes its own limits."
      >
        {RINGS.map(({ radius, tone, title, note }) => (
          <g key={title} textAnchor="middle">
            <circle className={tone} cx={180} cy={359 - radius} r={radius} />
            <text x={180} y={394 - 2 * radius} className="title">
              {title}
            </text>
            <text x={180} y={413 - 2 * radius}>
              {note}
            </text>
          </g>
        ))}
        <g textAnchor="middle">
          <circle className="solid" cx={180} cy={293} r={66} />
          <text x={180} y={288} className="title reversed">
            Always
          </text>
          <text x={180} y={307} className="reversed">
            Read and explain
          </text>
        </g>
      </Sketch>
      <figcaption className="fine">The more a step can cost, the less the agent decides.</figcaption>
    </figure>
  );
}
