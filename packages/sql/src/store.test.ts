import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startRelay } from '../../../test/servers/relay.ts';
import { useSqlStores } from '../../../test/support/sql.ts';
import { eventually, listOn, started, UNAVAILABLE } from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { contentOf, ownedBy, put, START } from '../../core/src/store/contract-parts.ts';

const all = useSqlStores();
const randomList = (count, width = 4) => ({
  list: { count, width, bytes: randomBytes(count * width) },
});

describe.each(all)('$name', ({ name, key, open }) => {
  test('eight processes that start at once share the tables', async () => {
    const { connect } = open();
    const lists = range(1, 8).map(() => listOn(connect().store));
    const pages = await Promise.all(lists.map(({ get }) => get()));
    const next = await Promise.all(lists.map(({ next }, index) => next(pages.at(index - 1))));
    expect(next.map(idsOf)).toEqual(lists.map(() => range(21, 40)));
  });

  test('real processes write, grow and delete at once within one exact total, and end by themselves', async () => {
    const { table, url, connect } = open();
    const maxBytes = 1_000_000;
    const script = new URL('../../../test/support/sql-process.ts', import.meta.url).pathname;
    const start = (owner) =>
      promisify(execFile)(process.execPath, [
        '--import=tsx',
        script,
        JSON.stringify({ name, url, table, maxBytes, owner }),
      ]);
    const results = (await Promise.all(['a', 'b'].map(start))).map(({ stdout }) =>
      JSON.parse(stdout),
    );
    const { query } = connect();
    const sum = async (test) =>
      Number((await query(`SELECT SUM(bytes) AS n FROM ${table} WHERE ${key} ${test} ''`))[0].n);
    expect(await sum('=')).toBe(await sum('<>'));
    expect(await sum('=')).toBeGreaterThan(maxBytes / 2);
    expect(await sum('=')).toBeLessThanOrEqual(maxBytes);
    for (const { evicted, keptAliveBy } of results) {
      expect(evicted).toBeGreaterThan(0);
      expect(keptAliveBy).toEqual([]);
    }
  });

  test("a write clears expired snapshots away, by the database's clock", async () => {
    const { table, connect, advance } = open();
    const { store, query } = connect();
    const refs = await Promise.all(range(1, 20).map(() => put(store, [1])));
    const later = performance.now() + 700_000;
    vi.setSystemTime(Date.now() + 86_400_000);
    vi.spyOn(performance, 'now').mockReturnValue(later);
    onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
    expect(await store.read(refs[0], START)).toBeDefined();
    await advance(700_000);
    await put(store, [1]);
    expect(await query(`SELECT bytes FROM ${table} WHERE ${key} <> ''`)).toHaveLength(1);
  });

  test('a snapshot lives ttlMs past a read that came soon after another', async () => {
    const { connect, advance } = open();
    const { store } = connect();
    const ref = await put(store, [1], { ttlMs: 6_400_000, maxAgeMs: 64_000_000 });
    for (const wait of [90_000, 6_350_000, 0]) {
      expect(await store.read(ref, START)).toBeDefined();
      await advance(wait);
    }
  });

  test.each(['all rows', 'the snapshots'])(
    'gives the room back when %s were deleted by hand',
    async (which) => {
      const { table, connect } = open();
      const { store, query } = connect({ maxBytes: 100_000 });
      await put(store, [], randomList(20_000));
      await query(`DELETE FROM ${table} ${which === 'all rows' ? '' : `WHERE ${key} <> ''`}`);
      expect((await put(store, [], randomList(20_000))).evicted).toBe(0);
      if (name !== 'PostgreSQL')
        expect(await query(`SELECT 1 FROM ${table}_ids WHERE part = 0`)).toHaveLength(1);
    },
  );

  test('keeps a million UUIDs, and reads any of them', async () => {
    const { store } = open().connect();
    const { list } = randomList(1_000_000, 16);
    const ref = await put(store, [], { list });
    await store.mark(ref, [7, 999_990], true);
    const stretch = { start: -300, end: 2 ** 30 };
    const slice = await store.read(ref, { ids: [stretch], marks: stretch, padded: false });
    expect([slice.marked, slice.markedBefore]).toEqual([2, 1]);
    expect(slice.ids[0].bytes.equals(list.bytes.subarray(-300 * 16))).toBe(true);
  });

  test('keeps ids of the greatest length, and tells keys apart by their case', async () => {
    const { store } = open().connect();
    const content = await contentOf(
      range(1, 20_000).map((n) => String(n).padStart(1000 + (n % 9), 'x')),
    );
    const life = { ...ownedBy('ada'), ttlMs: 600_000, maxAgeMs: 600_000 };
    await store.create({ key: 'a', binding: 'b' }, { ...content, ...life });
    expect((await store.read({ key: 'a', binding: 'b' }, START)).count).toBe(20_000);
    expect(await store.read({ key: 'A', binding: 'b' }, START)).toBeUndefined();
    expect(await store.read({ key: 'a', binding: 'B' }, START)).toBeUndefined();
  });
});

describe.each(all.filter(({ name }) => name !== 'SQLite'))(
  "on $name, with the app's pool of ten",
  ({ open }) => {
    test('serves ten requests that each hold a transaction, and outlives their rollback', async () => {
      const { store, borrow } = open().connect();
      const { get, next } = listOn(store);
      const held = await Promise.all(range(1, 10).map(borrow));
      for (const connection of held) await connection.query('START TRANSACTION READ ONLY');
      const pages = await Promise.all(held.map(() => get()));
      for (const connection of held) {
        await connection.query('ROLLBACK');
        connection.release();
      }
      for (const page of pages) expect(idsOf(await next(page))).toEqual(range(21, 40));
    });

    test.each(['freeze', 'cut'])(
      'fails with 503 after a %s, queues no snapshots, and resumes',
      async (fail) => {
        const { table, url, connect } = open();
        const { port } = new URL(url);
        const relay = await started(startRelay, Number(port));
        const { store, query } = connect({ timeoutMs: 300 }, url.replace(port, relay.port));
        const { get, next } = listOn(store);
        const first = await eventually(get);
        relay[fail]();
        await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
        const flood = await Promise.allSettled(range(1, 200).map(() => get()));
        expect(flood.filter((result) => result.reason?.status === 503)).toHaveLength(200);
        relay.resume();
        expect(idsOf(await eventually(() => next(first)))).toEqual(range(21, 40));
        expect((await query(`SELECT 1 FROM ${table}`)).length).toBeLessThan(10);
      },
    );

    test('serves a reader while thirty slow searches use it or wait for it', async () => {
      const { store, borrow } = open().connect();
      const { get, next } = listOn(store);
      const slow = new EventEmitter();
      const finished = once(slow, 'finish');
      const searches = range(1, 30).map(async () => {
        const connection = await borrow();
        await finished;
        connection.release();
      });
      expect(idsOf(await next(await get()))).toEqual(range(21, 40));
      slow.emit('finish');
      await Promise.all(searches);
    });
  },
);
