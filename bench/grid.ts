import assert from 'node:assert/strict';
import type { Store } from 'dogear';
import type { Client } from './clients/client.ts';
import { alternate, type Task } from './measure.ts';
import { idsOf, readerOf, VISIT_PAGES } from './reader.ts';
import { newest, PER_PAGE, ROWS, type Search, WORDS } from './tables.ts';

/** Milliseconds with Dogear, and without. */
export type Pair = Record<'ours' | 'theirs', number>;

/** One client on one search, with default options, against its own OFFSET + COUNT. */
export interface Cell {
  client: string;
  search: Search;
  first: Pair;
  visit: Pair;
  /** A page whose ids are frozen, against its bare query by key. */
  later: Pair;
}

export async function pairOf(tasks: Record<keyof Pair, Task>, seconds: number): Promise<Pair> {
  const { ours, theirs } = await alternate(tasks, seconds);
  return { ours: ours.ms, theirs: theirs.ms };
}

/** All that is measured of one client. */
export interface Results {
  name: string;
  grid: Cell[];
  words: Pair[];
}

/** The usual way to get a page, with its count and without. */
export function offsetReaderOf(client: Client, search: Search, counts = true) {
  async function get(page = 1) {
    if (counts) await client.count(search);
    return client.offset(search, (page - 1) * PER_PAGE);
  }
  async function visit(): Promise<void> {
    for (let page = 1; page <= VISIT_PAGES; page++) await get(page);
  }
  return { get, visit };
}

/** A server that has run for a while has compiled its hot code: the ORM's, the driver's and ours. */
export async function warmUp(client: Client, store: Store): Promise<void> {
  const search = newest(ROWS);
  const { get, next } = readerOf(() => client.source(search), { store, snapshot: 'lazy' });
  const until = performance.now() + 1000;
  while (performance.now() < until) {
    await client.byKey(search, idsOf((await next(await get())).items));
    await client.offset(search, 0);
  }
}

export async function measureFirst(client: Client, store: Store, search: Search): Promise<Pair> {
  const ours = readerOf(() => client.source(search), { store });
  const theirs = offsetReaderOf(client, search);
  const { items, totalCount } = await ours.get();
  assert.deepEqual(idsOf(items), idsOf(await client.offset(search, 0)));
  assert.equal(totalCount, Math.min(search.matches, 100_000));
  return pairOf({ ours: () => ours.get(), theirs: () => theirs.get() }, 0.5);
}

/** The first page of each of `WORDS`. */
export async function measureWords(client: Client, store: Store): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (const search of Object.values(WORDS)) pairs.push(await measureFirst(client, store, search));
  return pairs;
}

export async function measureCell(client: Client, store: Store, search: Search): Promise<Cell> {
  const ours = readerOf(() => client.source(search), { store });
  const theirs = offsetReaderOf(client, search);
  const first = await ours.get();
  const ids = idsOf((await ours.next(first)).items);
  assert.deepEqual(ids, idsOf(await client.offset(search, PER_PAGE)));
  return {
    client: client.name,
    search,
    later: await pairOf(
      { ours: () => ours.next(first), theirs: () => client.byKey(search, ids) },
      0.15,
    ),
    first: await measureFirst(client, store, search),
    visit: await pairOf({ ours: ours.visit, theirs: theirs.visit }, 0.4),
  };
}

/** The two requests that go past a head, and so run the ids query again. */
export async function measureGrowth(client: Client, store: Store, search: Search) {
  const { get } = readerOf(() => client.source(search), { store });
  const theirs = offsetReaderOf(client, search);
  function against(page: number | 'last', number: number): Promise<Pair> {
    async function prepare() {
      const { cursorId } = await get();
      return () => get({ cursorId, page });
    }
    return pairOf({ ours: { prepare }, theirs: () => theirs.get(number) }, 0.3);
  }
  return {
    [`Page 11 of ${search.matches.toLocaleString('en')}`]: await against(11, 11),
    [`Last of ${search.matches.toLocaleString('en')}`]: await against(
      'last',
      search.matches / PER_PAGE,
    ),
  };
}
