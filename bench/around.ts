import assert from 'node:assert/strict';
import type { Store } from 'dogear';
import { dogear } from 'dogear/fetch';
import type { ByHand } from './clients/by-hand.ts';
import { type Ratio, race } from './measure.ts';
import { bucketsFor, type Row } from './tables.ts';

const MATCHES = 50_000;

/** A step to the next record, an export and a sum's ids, through a list's own methods. */
export async function measureAround(sql: ByHand, store: Store): Promise<Ratio[]> {
  const buckets = bucketsFor(MATCHES);
  const list = dogear({ store, owner: () => 'all', path: '/orders' })(() => sql.source(buckets));
  const at = (url: string): Request => new Request(`http://shop.test${url}`);
  const { page } = await list.run(at('/orders?page=100'));
  const [prev, row, next] = page.items as [Row, Row, Row];
  const [record, all] = [at(page.urlFor('/order', row)), at(page.urlFor('/orders.csv'))];
  assert.deepEqual((await list.place(record))?.next, next);

  async function exportAll(): Promise<void> {
    let count = 0;
    for await (const rows of await list.batches(all)) count += rows.length;
    assert.equal(count, MATCHES);
  }
  const neighbours = () => sql.byKey(buckets, [prev.id]).then(() => sql.byKey(buckets, [next.id]));
  return [
    await race(
      'A record step, against loading its two neighbours',
      { a: () => list.place(record), b: neighbours },
      1.5,
    ),
    await race(
      'An export of 50,000 rows, against one query for all',
      { a: exportAll, b: () => sql.all(buckets) },
      2,
    ),
    await race(
      'page.ids() for 50,000 rows, against the ids query',
      { a: page.ids, b: () => sql.idsAsRows(buckets, MATCHES) },
      1,
    ),
    ...(await measureTicks(sql, store)),
  ];
}

/** Finding ticked rows in a complete snapshot. They are spread over it, and the last is its end. */
async function measureTicks(sql: ByHand, store: Store): Promise<Ratio[]> {
  async function finding(matches: number, ticks: number) {
    const source = () => sql.source(bucketsFor(matches));
    const list = dogear({ store, owner: () => 'all', path: '/orders' })(source);
    const { page } = await list.run(new Request('http://shop.test/orders?page=last'));
    const ids = await page.ids();
    // A list of 1,000 cannot have 5,000 ticks, so the rest are of rows that it lacks.
    const step = Math.ceil(matches / ticks);
    const only = Array.from({ length: ticks }, (_, nth) =>
      String(ids[matches - 1 - nth * step] ?? -nth),
    );
    const request = new Request(`http://shop.test${page.urlFor('/close')}`, { method: 'POST' });
    const find = () => list.batches(request, { only });
    assert.equal((await find()).totalCount, Math.min(matches, ticks));
    return find;
  }
  const ratios: Ratio[] = [];
  for (const matches of [1000, 1_000_000]) {
    const tasks = { a: await finding(matches, 5000), b: await finding(matches, 10) };
    ratios.push(
      await race(
        `Finding 5,000 ticks against 10, in ${matches.toLocaleString('en')} rows`,
        tasks,
        2,
      ),
    );
  }
  return ratios;
}
