import assert from 'node:assert/strict';
import type { Store } from 'dogear';
import type { ByHand } from './clients/by-hand.ts';
import { alternate, type Ratio, race } from './measure.ts';
import { idsOf, readerOf } from './reader.ts';
import { bucketsFor, type Key, PER_PAGE, ROWS, type Row } from './tables.ts';

export const PAGES = [1, 2, 100, 1000, 5000, 50_000];
export const METHODS = [
  'OFFSET + COUNT',
  'Deferred join + COUNT',
  'OFFSET alone',
  'Keyset',
  'Dogear',
] as const;

/** Milliseconds for each of `PAGES`. */
export type Curves = Record<(typeof METHODS)[number], number[]>;

const buckets = bucketsFor(ROWS);

/** Every way to page, at every depth of a million rows. */
export async function measureCurves(sql: ByHand, store: Store): Promise<Curves> {
  const { get } = readerOf(() => sql.source(buckets), { store });
  const { cursorId } = await get({ page: 'last' });
  const curves = Object.fromEntries(METHODS.map((method) => [method, [] as number[]])) as Curves;
  for (const page of PAGES) {
    const skip = (page - 1) * PER_PAGE;
    const before = page > 1 && (await get({ cursorId, page: page - 1 })).items.at(-1);
    const ways: Record<keyof Curves, () => PromiseLike<Row[]>> = {
      'OFFSET + COUNT': () => sql.count(buckets).then(() => sql.offset(buckets, skip)),
      'Deferred join + COUNT': () => sql.count(buckets).then(() => sql.deferredJoin(buckets, skip)),
      'OFFSET alone': () => sql.offset(buckets, skip),
      Keyset: () => (before ? sql.keyset(buckets, before) : sql.offset(buckets, 0)),
      Dogear: async () => (await get(before ? { cursorId, page } : {})).items,
    };
    const expected = idsOf(await sql.offset(buckets, skip));
    for (const method of METHODS) {
      assert.deepEqual(idsOf(await ways[method]()), expected, `${method} differs on page ${page}`);
      curves[method].push((await alternate({ it: ways[method] }, 0.2)).it.ms);
    }
  }
  return curves;
}

/** What depth, and drops, cost a page. */
export async function measureDepth(sql: ByHand, store: Store): Promise<Ratio[]> {
  const source = sql.source(buckets);
  // Every tenth row has gone, as far as this reader's `load` can tell.
  const thinned = { ...source, allow: (row: Row) => Number(row.id) % 10 > 0 };
  const quickly = {
    ...thinned,
    load: (ids: unknown[]) => ids.map((id) => ({ id: id as Key, created: 0 })),
  };
  const options = { store, headIds: ROWS, maxPerPage: 1000 };
  const [whole, holed, sweeper] = [source, thinned, quickly].map((it) =>
    readerOf(() => it, options),
  );
  assert(whole && holed && sweeper);
  const [all, some] = [(await whole.get()).cursorId, (await holed.get()).cursorId];
  for (let page = 1; page <= 900; page++)
    await sweeper.get({ cursorId: some, perPage: 1000, page });
  const at = (page: number) => () => whole.get({ cursorId: all, page });
  const jump = () => holed.get({ cursorId: some, page: 44_000 });
  const [fromWhole, fromHoled] = [await at(44_000)(), await jump()];
  assert.equal(fromHoled.totalCount, ROWS * 0.9);
  const ids = idsOf(fromWhole.items);
  const links = { a: () => holed.next(fromHoled), b: () => whole.next(fromWhole) };
  return [
    await race(
      'A later page, against the bare query by key',
      { a: at(44_000), b: () => sql.byKey(buckets, ids) },
      2,
      { atMost: 2 },
    ),
    await race('Page 50,000 against page 2', { a: at(50_000), b: at(2) }, 1, { atMost: 1.1 }),
    await race('Next with 10% dropped, against none', links, 1, { atMost: 1.5 }),
    await race('A jump with 10% dropped, against none', { a: jump, b: at(44_000) }, 1, {
      atMost: 1.5,
    }),
  ];
}
