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
  ];
}
