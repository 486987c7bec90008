import assert from 'node:assert/strict';
import type { Store } from 'dogear';
import type { ByHand } from './clients/by-hand.ts';
import type { Client } from './clients/client.ts';
import { alternate, type Ratio, type Timing } from './measure.ts';
import { idsOf, readerOf, VISIT_PAGES } from './reader.ts';
import { bucketsFor, PER_PAGE, ROWS } from './tables.ts';

export const MODES = [
  'OFFSET + COUNT',
  'OFFSET alone',
  'Default',
  'Lazy',
  'Lazy with count',
] as const;
export type Mode = (typeof MODES)[number];

/** One client on a search of one size. */
export interface Cell {
  client: string;
  matches: number;
  first: Record<Mode, Timing>;
  visit: Record<Mode, Timing>;
  /** Page 11, which grows a lazy snapshot. */
  growing: Record<'ours' | 'offset', Timing>;
  later: Record<'ours' | 'byKey', Timing>;
}

/** A server that has run for a while has compiled its hot code: the ORM's, the driver's and ours. */
export async function warmUp(client: Client, store: Store): Promise<void> {
  const buckets = bucketsFor(ROWS);
  const { get, next } = readerOf(() => client.source(buckets), { store, snapshot: 'lazy' });
  for (let turn = 0; turn < 1000; turn++) {
    await client.byKey(buckets, idsOf((await next(await get())).items));
    await client.offset(buckets, 0);
  }
}

export async function measureCell(client: Client, store: Store, matches: number): Promise<Cell> {
  const buckets = bucketsFor(matches);
  const source = () => client.source(buckets);
  const eager = readerOf(source, { store });
  const lazy = readerOf(source, { store, snapshot: 'lazy' });
  const counted = readerOf(source, { store, snapshot: 'lazy', count: true });
  const alone = async (page: number) => client.offset(buckets, (page - 1) * PER_PAGE);
  const withCount = async (page: number) => client.count(buckets).then(() => alone(page));
  const visitBy = (get: (page: number) => Promise<unknown>) => async () => {
    for (let page = 1; page <= VISIT_PAGES; page++) await get(page);
  };

  const tenth = await counted.visit();
  assert.equal(tenth.totalCount, matches);
  const ids = idsOf((await counted.next(tenth)).items);
  assert.deepEqual(ids, idsOf(await alone(VISIT_PAGES + 1)));
  assert.deepEqual(idsOf((await eager.visit()).items), idsOf(await alone(VISIT_PAGES)));

  const later = await alternate(
    { ours: () => counted.next(tenth), byKey: () => client.byKey(buckets, ids) },
    0.8,
  );
  // Tasks of like length take turns, since a long one leaves cold caches to the next.
  const first = {
    ...(await alternate(
      { 'OFFSET + COUNT': () => withCount(1), 'Lazy with count': () => counted.get() },
      1,
    )),
    ...(await alternate({ 'OFFSET alone': () => alone(1), Lazy: () => lazy.get() }, 0.2)),
    ...(await alternate({ Default: () => eager.get() }, 0.2)),
  };
  const visit = await alternate(
    {
      'OFFSET + COUNT': visitBy(withCount),
      'OFFSET alone': visitBy(alone),
      Default: eager.visit,
      Lazy: lazy.visit,
      'Lazy with count': counted.visit,
    },
    0.6,
  );
  async function prepare() {
    const { cursorId } = await lazy.get();
    return () => lazy.get({ cursorId, page: VISIT_PAGES + 1 });
  }
  const growing = await alternate(
    { ours: { prepare }, offset: () => withCount(VISIT_PAGES + 1) },
    0.3,
  );
  return { client: client.name, matches, first, visit, growing, later };
}

export function targetsOf({ client, matches, first, visit, growing, later }: Cell): Ratio[] {
  const ratio = (what: string, a: Timing, b: Timing, bound: object): Ratio => ({
    measure: `${what}: ${client}, ${matches.toLocaleString('en')}`,
    a: a.ms,
    b: b.ms,
    unit: 'ms',
    ...bound,
  });
  const [ours, theirs] = ['Lazy with count', 'OFFSET + COUNT'] as const;
  return [
    ratio('Lazy first page with count, against OFFSET + COUNT', first[ours], first[theirs], {
      atMost: matches === ROWS ? 1.1 : 1.5,
    }),
    ratio('A visit by OFFSET + COUNT, against that mode', visit[theirs], visit[ours], {
      atLeast: { [ROWS]: 7, 50000: 3 }[matches],
    }),
    ratio('A request that grows, against OFFSET + COUNT', growing.ours, growing.offset, {
      atMost: 2.5,
    }),
    ratio('A later page, against the query by key', later.ours, later.byKey, { atMost: 2 }),
  ];
}

/** Node's CPU for a default first page, against the driver's for those ids as rows. */
export async function measureCpu(
  clients: Client[],
  driver: ByHand,
  store: Store,
  keys: string,
): Promise<Ratio[]> {
  const buckets = bucketsFor(ROWS);
  const ratios: Ratio[] = [];
  for (const client of clients) {
    const { get } = readerOf(() => client.source(buckets), { store });
    // One after the other, so that neither pays to collect the other's garbage.
    const { a } = await alternate({ a: () => get() }, 1);
    const { b } = await alternate({ b: () => driver.idsAsRows(buckets, 100_001) }, 1);
    const measure = `CPU for a first page of 100,000 ids, against the driver's: ${client.name}, ${keys}`;
    ratios.push({ measure, a: a.cpuMs, b: b.cpuMs, unit: 'ms', atMost: 0.33 });
  }
  return ratios;
}
