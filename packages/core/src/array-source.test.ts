import { expect, test } from 'vitest';
import { createPaginator, fromArray, memoryStore } from './index.ts';

const paginator = createPaginator({ store: memoryStore(), perPage: 2, headIds: 2, count: true });
const rows = ['d', 'a', 'c', 'e', 'b'].map((code) => ({ code }));

test("pages in the array's order, and backfills from the array of the day", async () => {
  const first = await paginator.page(fromArray(rows, { key: 'code' }), { search: 'a' });
  expect([first.items, first.totalCount]).toEqual([rows.slice(0, 2), 5]);
  const later = fromArray(rows.toSpliced(2, 1), { key: (row) => row.code });
  const { cursorId } = first;
  expect((await paginator.page(later, { search: 'a', cursorId, page: 2 })).items).toEqual(
    rows.slice(3),
  );
});

test('names a missing key, a shared key and what is not an array', async () => {
  const first = (source) => paginator.page(source, { search: 'a' });
  await expect(first(fromArray(rows))).rejects.toThrow('no "id"');
  await expect(first(fromArray([{ id: 1 }, { id: 1 }]))).rejects.toThrow('the same key');
  expect(() => fromArray(Promise.resolve([]))).toThrow('must be an array');
});
