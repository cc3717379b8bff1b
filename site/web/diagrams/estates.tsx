import { brand } from '../../brand';
import { Sketch } from '../components/sketch';

type Point = [x: number, y: number, z?: number];

/** An isometric view: x runs to the lower right, y to the lower left, and z up. */
const project = ([x, y, z = 0]: Point) =>
  `${(180 + (x - y) * 0.866).toFixed(1)} ${(138 + (x + y) / 2 - z).toFixed(1)}`;
const through = (...points: Point[]) => `M${points.map(project).join('L')}`;

interface BlockProps {
  /** The centre of its base. */
  at: Point;
  size: [width: number, depth: number, height: number];
  isAgent?: boolean;
}

/** Later blocks cover earlier ones, so draw them from the back to the front. */
function Block({ at: [x, y, z = 0], size: [width, depth, height], isAgent }: BlockProps) {
  const [x0, x1, y0, y1, top] = [x - width / 2, x + width / 2, y - depth / 2, y + depth / 2, z + height];
  const faces = [
    ['face', through([x0, y0, top], [x1, y0, top], [x1, y1, top], [x0, y1, top])],
    ['face', through([x0, y1, top], [x1, y1, top], [x1, y1, z], [x0, y1, z])],
    ['shade', through([x1, y0, top], [x1, y1, top], [x1, y1, z], [x1, y0, z])],
  ];
  return faces.map(([tone, outline]) => (
    <path key={outline} className={isAgent ? 'solid' : tone} d={`${outline}Z`} />
  ));
}

const Ground = ({ at: [x, y], side }: { at: Point; side: number }) => (
  <Block at={[x, y, -6]} size={[side, side, 6]} />
);

const Agent = ({ at }: { at: Point }) => <Block at={at} size={[26, 26, 26]} isAgent />;

const Laptop = ({ at: [x, y] }: { at: Point }) => (
  <>
    <Block at={[x, y]} size={[24, 18, 2]} />
    <Block at={[x, y - 9]} size={[24, 2, 18]} />
  </>
);

const HEIGHT = 236;

export function SmallOffice() {
  return (
    <Sketch height={HEIGHT} alt="One office with three laptops. A line leaves it for a hosted agent.">
      <Ground at={[-8, 44]} side={116} />
      <path className="route" d={through([-8, 76], [-8, -104]) + through([-40, 44], [24, 44])} />
      <Ground at={[-8, -112]} side={52} />
      <Agent at={[-8, -112]} />
      <Laptop at={[-46, 44]} />
      <Laptop at={[30, 44]} />
      <Laptop at={[-8, 82]} />
      <text x={270} y={24} textAnchor="middle" className="lit">{`${brand.agent}, hosted`}</text>
      <text x={206} y={214}>
        One office
      </text>
    </Sketch>
  );
}

export function ManySites() {
  return (
    <Sketch height={HEIGHT} alt="Four sites, each joined to one agent in your own data centre.">
      <Ground at={[-76, 0]} side={60} />
      <Ground at={[0, -76]} side={60} />
      <Ground at={[0, 0]} side={52} />
      <Ground at={[76, 0]} side={60} />
      <Ground at={[0, 76]} side={60} />
      <path className="route" d={through([-76, 0], [76, 0]) + through([0, -76], [0, 76])} />
      <Block at={[-80, 0]} size={[28, 28, 46]} />
      <Block at={[0, -80]} size={[34, 28, 36]} />
      <Agent at={[0, 0]} />
      <Block at={[82, 0]} size={[26, 42, 14]} />
      <Block at={[0, 82]} size={[28, 24, 22]} />
      <path className="dashed" d="M180 32V94" />
      <text x={180} y={24} textAnchor="middle" className="lit">{`${brand.agent}, on your servers`}</text>
      <text x={180} y={228} textAnchor="middle">
        Many sites
      </text>
    </Sketch>
  );
}

export function WalledSite() {
  return (
    <Sketch height={HEIGHT} alt="Servers and the agent inside one wall, with no line to the outside.">
      <Ground at={[0, 0]} side={140} />
      <Block at={[-68, 0]} size={[4, 140, 18]} />
      <Block at={[2, -68]} size={[136, 4, 18]} />
      <path className="route" d={through([-40, 30], [0, 30], [0, 0]) + through([30, -40], [30, 0], [0, 0])} />
      <Block at={[-42, 30]} size={[20, 36, 40]} />
      <Block at={[30, -42]} size={[36, 20, 40]} />
      <Agent at={[0, 0]} />
      <Block at={[68, 0]} size={[4, 132, 18]} />
      <Block at={[2, 68]} size={[136, 4, 18]} />
      <path className="dashed" d="M180 32V94" />
      <text x={180} y={24} textAnchor="middle" className="lit">{`${brand.agent}, inside your walls`}</text>
      <text x={236} y={214}>
        No line out
      </text>
    </Sketch>
  );
}
