import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { useStores } from '../../../../test/support/stores.ts';
import { createTable } from '../../../../test/support/table.ts';
import { createPaginator } from '../index.ts';

const MINUTE = 60_000;

describe.each(useStores())('on the $name store', ({ createStore, advance }) => {
  async function consume(pause) {
    const store = createStore();
    const read = vi.spyOn(store, 'read');
    const paginator = createPaginator({ store });
    const source = createTable(4).source();
    const { cursorId } = await paginator.page(source, { search: 'a' });
    const seen = [];
    const request = { search: 'a', cursorId, batchSize: 3 };
    for await (const rows of await paginator.batches(source, request)) {
      if (seen.push(...rows.map((row) => row.id)) < 4) await pause(read);
    }
    return seen;
  }

  test('batches keep the snapshot alive under a slow consumer', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
    onTestFinished(() => void vi.useRealTimers());
    async function anHour(read) {
      for (let turn = 0; turn < 3; turn++) {
        await advance(20 * MINUTE);
        vi.advanceTimersByTime(MINUTE);
        await read.mock.results.at(-1).value;
      }
    }
    expect(await consume(anHour)).toEqual([1, 2, 3, 4]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('batches throw if the snapshot is lost', async () => {
    await expect(consume(() => advance(31 * MINUTE))).rejects.toMatchObject({ status: 410 });
  });
});
