import assert from 'node:assert/strict';
import type { Store } from 'dogear';
import type { Client } from './clients/client.ts';
import { type Ratio, race } from './measure.ts';
import { readerOf } from './reader.ts';
import { newest, ROWS } from './tables.ts';

/** `page.newCount()` on a million rows, against what it saves the reader: a new first page. */
export async function measureNewCount(client: Client, store: Store): Promise<Ratio[]> {
  const { get } = readerOf(() => client.source(newest(ROWS)), { store });
  const ratios: Ratio[] = [];
  for (const number of [1, 'last']) {
    const page = await get({ cursorId: (await get()).cursorId, page: number });
    assert.equal(page.complete, number === 'last');
    const count = async () => assert.equal(await page.newCount(), 0);
    const measure = `newCount() of a million ${page.complete ? 'after' : 'before'} Last, against a first page`;
    ratios.push(await race(measure, { a: count, b: () => get() }, 1, { atMost: 1 }));
  }
  return ratios;
}
