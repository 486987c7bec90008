import assert from 'node:assert/strict';
import { createPaginator, type Store } from 'dogear';
import type { ByHand } from './clients/by-hand.ts';
import { type Ratio, race } from './measure.ts';
import { bucketsFor } from './tables.ts';

const LISTS = [
  { matches: 1000, holds: 'all', page: 1 },
  { matches: 50_000, holds: 'a head', page: 1 },
  { matches: 1_000_000, holds: 'a head', page: 1 },
  { matches: 50_000, holds: 'all', page: 'last' },
  { matches: 1_000_000, holds: 'all', page: 'last' },
];

/** `page.newCount()`, against what it saves the reader: taking the same snapshot again. */
export async function measureNewCount(sql: ByHand, store: Store): Promise<Ratio[]> {
  const paginator = createPaginator({ store });
  const ratios: Ratio[] = [];
  for (const { matches, holds, page: number } of LISTS) {
    const source = sql.source(bucketsFor(matches));
    const take = () => paginator.page(source, { search: '', page: number });
    // New snapshots may evict an old one, so each round counts on its own.
    async function prepare() {
      const page = await take();
      assert.equal(page.complete, holds === 'all');
      return async () => assert.equal(await page.newCount(), 0);
    }
    const measure = `newCount() with ${holds} of ${matches.toLocaleString('en')} rows frozen, against a new snapshot`;
    ratios.push(await race(measure, { a: { prepare }, b: take }, 1.5));
  }
  return ratios;
}
