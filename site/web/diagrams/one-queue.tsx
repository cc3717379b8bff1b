import { Sketch } from '../components/sketch';

const UNITS = ['Head office', 'Retail', 'Factories', 'Clouds', 'Acquired'];

/** Each case, and the units that it touches. */
const CASES = [
  { title: 'Password spray', units: [0, 1, 4] },
  { title: 'Stolen session', units: [0, 3] },
  { title: 'Supplier’s login', units: [2, 4] },
  { title: 'False invoice', units: [0, 1, 2] },
];

const xOf = (unit: number) => 156 + unit * 40;

export function OneQueue() {
  return (
    <figure className="sketch-figure">
      <Sketch
        height={290}
        alt="One queue of four cases. Each joins events from two or three of five business units."
      >
        {UNITS.map((name, unit) => (
          <g key={name}>
            <path className="dashed" d={`M${xOf(unit)} 72V280`} />
            <text transform={`translate(${xOf(unit)} 66) rotate(-50)`}>{name}</text>
          </g>
        ))}
        {CASES.map(({ title, units }, row) => {
          const y = 104 + row * 54;
          return (
            <g key={title}>
              <rect className={row ? 'face' : 'tint'} y={y - 22} width={344} height={44} rx={5} />
              <text x={14} y={y + 5} className="title">
                {title}
              </text>
              {UNITS.map((name, unit) => (
                <circle key={name} className="shade" cx={xOf(unit)} cy={y} r={2} />
              ))}
              <path className="route" d={`M${units.map((unit) => `${xOf(unit)} ${y}`).join('L')}`} />
              {units.map((unit) => (
                <circle key={unit} className="solid" cx={xOf(unit)} cy={y} r={7} />
              ))}
            </g>
          );
        })}
      </Sketch>
      <figcaption className="fine">
        A case joins events from every unit that it touches. Illustrative.
      </figcaption>
    </figure>
  );
}
