// How long each widget takes to appear on the slow profile, against the limit and against other libraries.
import { BUDGETS } from '../build/budgets';
import { inNewPage, loaderTag, loaderTagWith, type Bench } from './bench';
import { peerPage, PEERS } from './peer-pages';
import { atMost, kB, median, ms, type Result } from './result';

/** How often each page loads. Single loads vary by a fifth, and the median must not. */
const RUNS = 11;

/** The targets, as multiples of the limit's time. A widget that the script does not name costs one more round trip. */
const PLAIN_FORM = 1.35;
const FIRST_VIEW = 1.6;
const NOT_NAMED = 2.2;
/** The plain form's target, as a multiple of the fastest other library's time. */
const AGAINST_PEERS = 0.85;

/** The hosted form's target, as a multiple of the time of a page that holds only an input. */
const HOSTED = 1.3;

/** A page has appeared once `count` elements that match `selector` are visible. */
interface Shows {
  selector: string;
  count: number;
}

const inputs = (count: number): Shows => ({ selector: 'input, select, textarea', count });
const HERO = {
  markup: '<aura-hero></aura-hero>',
  shows: { selector: '[part=title], [part~=trigger]', count: 2 },
};
const SIMULATION = {
  markup: '<aura-threat-sim></aura-threat-sim>',
  shows: { selector: '[part=log]', count: 8 },
};

const FIELDS = JSON.stringify([
  'phone',
  { name: 'endpoints', label: 'Endgeräte', type: 'select', options: ['1-100', '101-1000'], required: true },
  { name: 'offer', type: 'hidden', param: 'offer' },
]);

const STORED_FORM = { fields: JSON.parse(FIELDS) as unknown, consent: 'Acme darf mir schreiben.' };

/** The pages that are measured against the limit. `most` is the highest allowed multiple of it. */
const PAGES: Record<string, { what: string; query?: string; markup: string; shows: Shows; most: number }> = {
  strings: {
    what: 'A form with strings',
    markup: `<aura-lead-form strings='{"firstName": "Given name", "submit.lead": "Send"}'></aura-lead-form>`,
    shows: inputs(5),
    most: FIRST_VIEW,
  },
  german: {
    what: "A partner's German form with added fields",
    query: 'partner=acme',
    markup: `<aura-lead-form fields='${FIELDS}' consent="Acme darf mir schreiben."></aura-lead-form>`,
    shows: inputs(8),
    most: FIRST_VIEW,
  },
  'hero-named': { what: 'The hero, named in ?widgets=', query: 'widgets=hero', ...HERO, most: FIRST_VIEW },
  'sim-named': {
    what: 'The simulation, named in ?widgets=',
    query: 'widgets=threat-sim',
    ...SIMULATION,
    most: FIRST_VIEW,
  },
  hero: { what: 'The hero, not named', ...HERO, most: NOT_NAMED },
  sim: { what: 'The simulation, not named', ...SIMULATION, most: NOT_NAMED },
};

export const FIRST_PAINT_ROWS = ['limit', 'form', 'hosted', 'form-id', ...Object.keys(PAGES)];

/** The least that any embed can do: 100 bytes of script from another origin, which draw one input. */
const LIMIT_SCRIPT = "document.body.append(document.createElement('input'));".padEnd(100);

/** Runs in the page from its start. Resolves in the frame after the one that showed the elements. */
function watchFor({ selector, count }: Shows) {
  const findIn = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? findIn(element.shadowRoot) : element.matches(selector) ? [element] : [],
    );
  const shown = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No ${selector} showed in 30 seconds.`)), 30_000);
    const look = () => {
      const visible = findIn(document).filter((each) => each.checkVisibility({ visibilityProperty: true }));
      if (visible.length < count) return void requestAnimationFrame(look);
      requestAnimationFrame(() =>
        resolve({
          time: performance.now(),
          fetched: performance.getEntriesByType('resource').map(({ name }) => name),
        }),
      );
    };
    requestAnimationFrame(look);
  });
  Reflect.set(window, 'shown', shown);
}

const load = (bench: Bench, address: string, shows: Shows) =>
  inNewPage(bench, { slow: ['cpu', 'link'] }, async (page) => {
    // Load an empty page first, so that the time to start the browser's process is not measured.
    await page.goto(bench.partner.addPage(''));
    await page.addInitScript(watchFor, shows);
    await page.goto(address, { waitUntil: 'commit' });
    const { time, fetched } = await page.evaluate(
      () => Reflect.get(window, 'shown') as Promise<{ time: number; fetched: string[] }>,
    );
    if (shows.selector.includes('input')) {
      const input = page.locator('input:visible').first();
      await input.pressSequentially('a');
      if ((await input.inputValue()) !== 'a') throw new Error(`The form at ${address} took no typing.`);
    }
    return { time, bytes: fetched.reduce((total, each) => total + bench.vendor.sizeOf(each), 0) };
  });

/** Collects pages, and then loads them in turns, so that other load on the machine affects all alike. */
function createRace(bench: Bench) {
  const entrants: {
    address: string;
    shows: Shows;
    loads: { time: number; bytes: number }[];
  }[] = [];
  return {
    /** Returns the function that gives the page's figures after the race. */
    enter(address: string, shows: Shows) {
      const loads: (typeof entrants)[number]['loads'] = [];
      entrants.push({ address, shows, loads });
      return () => ({
        time: median(loads.map(({ time }) => time)),
        bytes: Math.max(...loads.map(({ bytes }) => bytes)),
      });
    },
    async run() {
      for (let run = 0; run < RUNS; run++)
        for (const { address, shows, loads } of entrants) loads.push(await load(bench, address, shows));
    },
  };
}

const twoPlaces = (ratio: number) => ratio.toFixed(2);

function againstLimit(what: string, time: number, limit: number, most: number): Result {
  const result = atMost(what, time / limit, most, twoPlaces);
  return { ...result, measured: `${result.measured} (${ms(time)})` };
}

/** Enters the plain form and its peers. Returns the function that gives their rows. */
async function enterForms(bench: Bench, race: ReturnType<typeof createRace>) {
  const plain = bench.partner.addPage(`${loaderTag(bench)}<aura-lead-form></aura-lead-form>`);
  const ours = race.enter(plain, inputs(5));
  const peers: ({ name: string } & { figures: typeof ours })[] = [];
  for (const peer of PEERS) {
    const figures = race.enter(await peerPage(bench, peer), inputs(5));
    peers.push({ name: peer.name, figures });
  }
  return (limit: number): Result[] => {
    const { time, bytes } = ours();
    const fastest = Math.min(...peers.map(({ figures }) => figures().time));
    return [
      atMost('Gzip fetched before the plain form appears', bytes, BUDGETS.loader, kB),
      againstLimit('The plain form', time, limit, PLAIN_FORM),
      ...peers.map(({ name, figures }) => ({
        what: `The same form with ${name}`,
        measured: `${twoPlaces(figures().time / limit)} (${ms(figures().time)}, ${kB(figures().bytes)})`,
      })),
      atMost('The plain form divided by the fastest of those', time / fastest, AGAINST_PEERS, twoPlaces),
    ].map((result) => ({ name: 'form', ...result }));
  };
}

/** Enters a hosted form, as the server wrote it, and a page with no script. Returns the function that gives their row. */
async function enterHosted(bench: Bench, race: ReturnType<typeof createRace>) {
  const { vendor, storeForm } = bench;
  const { url } = await storeForm(STORED_FORM);
  const page = await (await fetch(url)).text();
  await loaderTagWith(bench, /aura\.js\?([^"]+)/.exec(page)?.[1] ?? '');
  const hosted = race.enter(vendor.add('/hosted', page), inputs(8));
  const bare = race.enter(vendor.addPage('<input>'), inputs(1));
  const what = "A partner's hosted German form, divided by a page that holds only an input";
  return (): Result[] => [{ ...againstLimit(what, hosted().time, bare().time, HOSTED), name: 'hosted' }];
}

/** Enters a stored form that arrives inside the script. Returns the function that gives its row. */
async function enterStored(bench: Bench, race: ReturnType<typeof createRace>) {
  const { id } = await bench.storeForm(STORED_FORM);
  const tag = await loaderTagWith(bench, `form=${id}`);
  const page = bench.partner.addPage(`${tag}<aura-lead-form form-id="${id}"></aura-lead-form>`);
  const figures = race.enter(page, inputs(8));
  const what = "A partner's stored German form, named in ?form=";
  return (limit: number): Result[] => [
    { ...againstLimit(what, figures().time, limit, FIRST_VIEW), name: 'form-id' },
  ];
}

export async function firstPaint(bench: Bench): Promise<Result[]> {
  const { vendor, partner, wants } = bench;
  const race = createRace(bench);
  const limitPage = partner.addPage(`<script src="${vendor.add('/limit.js', LIMIT_SCRIPT)}" async></script>`);
  const limit = race.enter(limitPage, inputs(1));
  const rows = wants('form') ? [await enterForms(bench, race)] : [];
  if (wants('hosted')) rows.push(await enterHosted(bench, race));
  if (wants('form-id')) rows.push(await enterStored(bench, race));
  for (const [name, { what, query, markup, shows, most }] of Object.entries(PAGES)) {
    if (!wants(name)) continue;
    const tag = query ? await loaderTagWith(bench, query) : loaderTag(bench);
    const figures = race.enter(partner.addPage(tag + markup), shows);
    rows.push((limitTime) => [{ ...againstLimit(what, figures().time, limitTime, most), name }]);
  }
  await race.run();
  const { time } = limit();
  return [
    {
      name: 'limit',
      what: 'The limit: a 100-byte script that draws one input',
      measured: `1.00 (${ms(time)})`,
    },
    ...rows.flatMap((rowsFor) => rowsFor(time)),
  ];
}
