/** A cover's drawing, on a canvas of 560 by 350. The bottom 70 are reserved for the label. */
export interface Motif {
  quiet: string;
  lit: string;
  /** Drawn in the colour of a threat. */
  alarm?: string;
  /** Where the trace ends in an action. */
  end: [x: number, y: number];
}

const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const bend = (x1: number, y1: number, x2: number, y2: number) =>
  `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const frame = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const laneY = (lane: number) => 45 + lane * 30;
const lane = (index: number) => `M40 ${laneY(index)}H150${bend(150, laneY(index), 380, 150)}`;

/** `pick(n)` returns a whole number below n. It is seeded by the article, so two covers with one motif differ. */
export const MOTIFS = {
  converge: (pick) => ({
    quiet: times(8, lane),
    lit: `${lane(pick(3))}${lane(3 + pick(2))}${lane(5 + pick(3))}H428${ring(440, 150, 12)}M452 150H505`,
    end: [510, 150],
  }),
  flood: (pick) => ({
    quiet: times(8, (row) => times(15, (column) => `M${40 + column * 26} ${laneY(row)}h${5 + pick(15)}`)),
    alarm: `M40 ${laneY(5)}h220m8-7l14 14m0-14l-14 14`,
    lit: `M40 ${laneY(2)}H420${bend(420, laneY(2), 505, 150)}`,
    end: [510, 150],
  }),
  ladder: (pick) => ({
    quiet: times(
      5,
      (step) => `M40 ${250 - step * 50}H520${ring(80 + step * 96 - pick(12), 250 - step * 50, 5)}`,
    ),
    lit: `M40 250${times(4, () => 'h56c24 0 16-50 40-50')}H505`,
    end: [510, 50],
  }),
  horizon: (pick) => ({
    quiet:
      times(8, (index) => `${bend(190, 150, 440, laneY(index))}h${30 + pick(40)}`) +
      times(5, (year) => `M${190 + year * 66} 272v8`),
    lit: `M40 150H178${ring(190, 150, 12)}M202 150${bend(202, 150, 440, laneY(1))}H505`,
    end: [510, laneY(1)],
  }),
  map: (pick) => ({
    quiet: times(8, (row) => times(16, (column) => ring(55 + column * 30, laneY(row), pick(9) ? 1 : 4))),
    lit: `M55 255H175V165H295V225H385V75H505${ring(175, 165, 9)}${ring(295, 225, 9)}${ring(385, 75, 9)}`,
    end: [510, 75],
  }),
  clouds: (pick) => ({
    quiet: times(
      3,
      (zone) =>
        frame(40 + zone * 166, 45, 148, 210) +
        times(6, (row) => `M${56 + zone * 166} ${75 + row * 30}h${50 + pick(60)}`),
    ),
    alarm: `M56 90H150${bend(150, 90, 250, 210)}H320`,
    lit: `${bend(320, 210, 420, 150)}H480`,
    end: [485, 150],
  }),
  tree: (pick) => ({
    quiet: times(
      4,
      (branch) =>
        bend(90, 150, 250, 60 + branch * 60) +
        times(
          3,
          (leaf) => `${bend(250, 60 + branch * 60, 400, 40 + branch * 60 + leaf * 20)}h${20 + pick(70)}`,
        ),
    ),
    alarm: `${ring(62, 150, 22)}M84 150h6${bend(90, 150, 250, 120)}H310`,
    lit: 'M326 106v28m0-14H505',
    end: [510, 120],
  }),
  keys: (pick) => ({
    quiet: `M250 40V120M250 180V260${times(5, (row) => `M300 ${laneY(row)}h${80 + pick(130)}`)}`,
    lit: `M40 150H228${ring(250, 150, 22)}M272 150H505`,
    alarm: `M110 150${bend(110, 150, 220, 272)}H280${bend(280, 272, 380, 220)}h60m10-7l14 14m0-14l-14 14`,
    end: [510, 150],
  }),
  race: (pick) => ({
    quiet: times(13, (tick) => `M${40 + tick * 40} 45V255`),
    alarm: `M40 100${times(5, () => `h${46 + pick(10)}m14 0h1m11 0h1m14 0`)}${ring(510, 100, 7)}`,
    lit: 'M40 200H135',
    end: [140, 200],
  }),
  layers: (pick) => ({
    quiet: times(
      3,
      (layer) =>
        `M40 ${110 + layer * 76}l90-60H500l-90 60z${times(4, (mark) => ring(150 + mark * 36 + pick(14), 80 + layer * 76, 3))}`,
    ),
    lit: `M340 232V80H505${ring(340, 232, 9)}${ring(340, 156, 9)}`,
    end: [510, 80],
  }),
  checklist: (pick) => ({
    quiet: times(7, (row) => `${frame(40, 40 + row * 34, 20, 20)}M80 ${50 + row * 34}h${110 + pick(150)}`),
    lit:
      times(7, (row) => (row === 4 ? '' : `M44 ${50 + row * 34}l5 5 8-10`)) +
      `M80 84H330${bend(330, 84, 450, 150)}H505`,
    alarm: 'M45 181l10 10m0-10l-10 10',
    end: [510, 150],
  }),
} satisfies Record<string, (pick: (below: number) => number) => Motif>;

export type MotifName = keyof typeof MOTIFS;

/** The motifs that show no threat, and so suit any subject. */
const CALM: MotifName[] = ['converge', 'ladder', 'horizon', 'map', 'layers'];

/** The motif of an article that names none. It follows from the article's name, so it stays the same. */
export const motifFor = (slug: string) =>
  CALM[[...slug].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % CALM.length] as MotifName;

export const MOTIF_NAMES = Object.keys(MOTIFS) as [MotifName, ...MotifName[]];
