import { describe, expect, test } from 'vitest';
import { createTable, idsOf, range } from '../../../test/support/table.ts';
import { createPaginator, memoryStore } from './index.ts';

/** An API that answers for the first `loadLimit` ids, and says nothing of the rest. */
function setUp(count, loadLimit, options = {}) {
  const table = createTable(count);
  const plain = table.source();
  const source = { ...plain, loadLimit, load: (ids) => plain.load(ids.slice(0, loadLimit)) };
  const paginator = createPaginator({ store: memoryStore(), perPage: 100, ...options });
  async function readOn(page) {
    const seen = idsOf(page);
    while (page.nextPage) {
      const { cursorId, nextPage, nextSeam: seam } = page;
      page = await paginator.page(source, { search: 'all', cursorId, page: nextPage, seam });
      seen.push(...idsOf(page));
    }
    return seen;
  }
  return {
    table,
    source,
    paginator,
    readOn,
    first: () => paginator.page(source, { search: 'all' }),
  };
}

describe.each([1, 7, 100])('with a loadLimit of %i', (loadLimit) => {
  test('pages show every row', async () => {
    const { first, readOn } = setUp(1000, loadLimit);
    expect(await readOn(await first())).toEqual(range(1, 1000));
  });

  test('a long run of deleted rows is backfilled', async () => {
    const { table, first, readOn } = setUp(1000, loadLimit);
    const page = await first();
    table.remove(range(101, 750));
    expect(await readOn(page)).toEqual([...range(1, 100), ...range(751, 1000)]);
  });

  test('a head grows past rows that were deleted or moved', async () => {
    const { table, first, readOn } = setUp(1000, loadLimit, { headIds: 400 });
    const page = await first();
    table.remove(range(391, 400));
    for (const id of range(201, 390)) table.rows.get(id).sort += 5000;
    expect(await readOn(page)).toEqual([...range(1, 390), ...range(401, 1000)]);
  });

  test('an action gets every row, in batches of its own size', async () => {
    const { source, paginator, first } = setUp(1000, loadLimit);
    const { cursorId } = await first();
    const seen = [];
    for await (const rows of await paginator.batches(source, { search: 'all', cursorId }))
      seen.push(rows.map(({ id }) => id));
    expect(seen).toEqual([range(1, 500), range(501, 1000)]);
  });

  test('page tokens and connections give full pages', async () => {
    const { source, paginator } = setUp(1000, loadLimit);
    const page = await paginator.tokenPage(source, { search: 'all', pageSize: 100 });
    expect([idsOf(page), page.total_size]).toEqual([range(1, 100), 1000]);
    const { edges, totalCount } = await paginator.connection(source, { search: 'all', last: 100 });
    expect([edges.map(({ node }) => node.id), totalCount]).toEqual([range(901, 1000), 1000]);
  });
});

test('a loadLimit above the default does not make loads larger', async () => {
  const { table, first, readOn } = setUp(5000, 9999, { perPage: 1000 });
  const page = await first();
  table.remove(range(1001, 4000));
  await readOn(page);
  await readOn(page);
  expect(Math.max(...table.loads.map((ids) => ids.length))).toBe(1001);
});

test.each([0, -1, 1.5, '100', null, Number.NaN])('a loadLimit of %s is refused', async (limit) => {
  await expect(setUp(10, limit).first()).rejects.toThrow(
    "A source's loadLimit must be a whole number of at least 1.",
  );
});
