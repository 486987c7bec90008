import assert from 'node:assert/strict';
import { createPaginator } from 'dogear';
import { redisStore } from 'dogear/redis';
import type { Redis } from 'ioredis';
import { interleave, type Task, type Timing } from './measure.ts';
import type { Search } from './search.ts';
import { sortedSetFirstPage, sortedSetPage } from './sorted-set.ts';
import { PER_PAGE, ROWS, type Row } from './tables.ts';

export const PAGES = [1, 2, 100, 1000, 5000, 50_000];
export const DEFAULT_CAP = 100_000;
export const METHODS = [
  'OFFSET + COUNT',
  'Deferred join + COUNT',
  'Keyset',
  'Sorted set',
  'Floor',
  'Dogear eager',
  'Dogear lazy',
] as const;

export type Method = (typeof METHODS)[number];

export interface Grid {
  search: string;
  cells: (Timing & { method: Method; page: number })[];
}

type Paging = Record<Method, Pick<Task, 'tidy'> & { run(): Promise<Row[]> }>;

/** Opens a snapshot of each kind, and gives every method's way to a page of them. */
async function methodsFor(
  redis: Redis,
  search: Search,
  maxIds: number,
): Promise<(page: number) => Promise<Paging>> {
  const store = redisStore(redis);
  const { key } = await sortedSetFirstPage(redis, search, maxIds);

  async function dogear(snapshot: 'eager' | 'lazy'): Promise<(page: number) => Promise<Row[]>> {
    const paginator = createPaginator({ store, snapshot, maxIds, onExpired: 'strict' });
    const { cursorId } = await paginator.page(search, { search: search.name });
    return async (page) =>
      (
        await paginator.page(search, {
          search: search.name,
          page,
          cursorId: page > 1 ? cursorId : '',
        })
      ).items;
  }
  const [eager, lazy] = [await dogear('eager'), await dogear('lazy')];

  return async (page) => {
    const before = page > 1 ? (await eager(page - 1)).at(-1) : undefined;
    const ids = (await eager(page)).map((row) => row.id);
    const toKey = typeof ids[0] === 'number' ? Number : String;
    let newKey = '';
    async function sortedSet(): Promise<Row[]> {
      if (page > 1) return sortedSetPage(redis, search, key, page, toKey);
      const first = await sortedSetFirstPage(redis, search, maxIds);
      newKey = first.key;
      return first.rows;
    }
    return {
      'OFFSET + COUNT': { run: () => search.offset(page) },
      'Deferred join + COUNT': { run: () => search.deferredJoin(page) },
      Keyset: { run: () => search.keyset(before) },
      'Sorted set': { run: sortedSet, tidy: async () => newKey && redis.del(newKey) },
      Floor: { run: () => search.load(ids) },
      'Dogear eager': { run: () => eager(page) },
      'Dogear lazy': { run: () => lazy(page) },
    };
  };
}

async function checkSameRows(methods: Paging, page: number): Promise<void> {
  const expected = await methods['OFFSET + COUNT'].run();
  assert.equal(expected.length, PER_PAGE);
  for (const method of METHODS) {
    const rows = await methods[method].run();
    await methods[method].tidy?.();
    // The floor is the bare query, which promises no order.
    const [got, wanted] =
      method === 'Floor' ? [new Set(rows), new Set(expected)] : [rows, expected];
    assert.deepEqual(got, wanted, `${method} gives other rows than OFFSET on page ${page}`);
  }
}

/** Every method on every page that the search has. */
export async function measureGrid(
  redis: Redis,
  search: Search,
  matches: number,
  seconds: number,
): Promise<Grid> {
  await redis.flushall();
  const capped = await methodsFor(redis, search, DEFAULT_CAP);
  const tasks: Record<string, Task> = {};
  const pages = PAGES.filter((page) => page * PER_PAGE <= matches);
  for (const page of pages) {
    const methods = await (page * PER_PAGE > DEFAULT_CAP
      ? await methodsFor(redis, search, ROWS)
      : capped)(page);
    await checkSameRows(methods, page);
    for (const method of METHODS) tasks[`${method} ${page}`] = methods[method];
  }
  const timings = await interleave(tasks, seconds);
  const cells = pages.flatMap((page) =>
    METHODS.map((method) => ({ method, page, ...(timings[`${method} ${page}`] as Timing) })),
  );
  return { search: search.name, cells };
}
