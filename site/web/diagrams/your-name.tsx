import { brand } from '../../brand';
import { Sketch } from '../components/sketch';

/** Each view has three places for a name. `yours` is the one that the partner takes. */
const VIEWS = [
  { programme: 'MSSP', console: 'Your name', step: 'Laptop isolated', by: 'Your analysts', yours: 'console' },
  { programme: 'Reseller', console: brand.product, step: 'Supplied by', by: 'Your name', yours: 'by' },
  {
    programme: 'Technology',
    console: brand.product,
    step: 'Isolated through',
    by: 'Your product',
    yours: 'by',
  },
];

export function YourName() {
  return (
    <figure className="sketch-figure">
      <Sketch
        height={312}
        alt="The customer’s console, three times. An MSSP’s name is on the console itself, a reseller is named as its supplier, and a technology partner’s product is named in the case."
      >
        {VIEWS.map(({ programme, console, step, by, yours }, index) => {
          const ownsConsole = yours === 'console';
          return (
            <g key={programme} transform={`translate(${index * 36} ${index * 108})`}>
              <rect className="face" width={288} height={94} rx={5} />
              <path className={ownsConsole ? 'solid' : 'face'} d="M0 36V5q0-5 5-5H283q5 0 5 5V36Z" />
              <text x={14} y={23} className="title reversed">
                {console}
              </text>
              <text x={274} y={23} textAnchor="end" className="reversed">
                {programme}
              </text>
              <text x={14} y={70}>
                {step}
              </text>
              <g>
                <rect
                  className={ownsConsole ? 'tint' : 'solid'}
                  x={160}
                  y={50}
                  width={114}
                  height={30}
                  rx={5}
                />
                <text x={217} y={70} textAnchor="middle" className="title reversed">
                  {by}
                </text>
              </g>
            </g>
          );
        })}
      </Sketch>
      <figcaption className="fine">Where the customer meets you, in each programme.</figcaption>
    </figure>
  );
}
