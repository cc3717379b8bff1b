import { Sketch } from '../components/sketch';

/** Each check, and the side that it comes down on: -1 for innocent, 1 for hostile. */
const CHECKS = [
  { text: 'The password was right', side: -1 },
  { text: 'The device is new', side: 1 },
  { text: 'The user is at the office', side: 1 },
];

export function Reasoning() {
  return (
    <figure className="sketch-figure">
      <Sketch
        height={330}
        alt="The agent sees a sign-in from abroad, and weighs two explanations: travel and theft. One check points to travel and two to theft, so it ends the session."
      >
        <g textAnchor="middle">
          <path className="dashed" d="M180 40C180 76 50 56 50 92M50 124V246" />
          <path className="route" d="M180 40C180 76 310 56 310 92V246C310 282 180 256 180 290" />
          <rect className="face" x={80} width={200} height={40} rx={5} />
          <text x={180} y={25} className="title">
            A sign-in from abroad
          </text>
          <rect className="face" y={92} width={100} height={32} rx={5} />
          <text x={50} y={113}>
            Travel?
          </text>
          <rect className="tint" x={260} y={92} width={100} height={32} rx={5} />
          <text x={310} y={113} className="title">
            Theft?
          </text>
          {CHECKS.map(({ text, side }, row) => {
            const y = 156 + row * 38;
            return (
              <g key={text}>
                <text x={180} y={y + 5}>
                  {text}
                </text>
                <path d={`M${180 + side * 96} ${y}h${side * 34}`} />
                <circle className={side > 0 ? 'solid' : 'shade'} cx={180 + side * 130} cy={y} r={6} />
              </g>
            );
          })}
          <rect className="solid" x={80} y={290} width={200} height={40} rx={5} />
          <text x={180} y={315} className="title reversed">
            Session ended
          </text>
        </g>
      </Sketch>
      <figcaption className="fine">It tests the innocent explanation too. Illustrative.</figcaption>
    </figure>
  );
}
