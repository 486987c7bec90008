import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startPooler } from '../../../test/servers/pooler.ts';
import { HOST } from '../../../test/servers/process.ts';
import {
  agePostgres,
  listOn,
  PATIENT,
  started,
  uniqueTable,
  usePostgres,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { contentOf, ownedBy, put, START } from '../../core/src/store/contract-parts.ts';
import { postgresSchema, postgresStore } from './index.ts';

const postgres = usePostgres(['autovacuum=off']);
const ask = async (text) => Object.values((await postgres.pool.query(text)).rows[0]).map(Number);

function poolWith(settings = {}) {
  const pool = new pg.Pool({
    host: HOST,
    port: postgres.server.port,
    user: 'postgres',
    ...settings,
  });
  onTestFinished(() => pool.end());
  return pool.on('error', () => {});
}

const randomList = (count) => ({ list: { count, width: 4, bytes: randomBytes(count * 4) } });

test.each(['directly', 'through a pooler'])(
  'eight processes that start at once %s share one table',
  async (how) => {
    const { port } =
      how === 'directly' ? postgres.server : await started(startPooler, postgres.server);
    const pools = range(1, 8).map(() => poolWith({ port, max: 1 }));
    for (const table of range(1, 5).map(uniqueTable)) {
      const lists = pools.map((pool) => listOn(postgresStore(pool, { ...PATIENT, table })));
      const pages = await Promise.all(lists.map(({ get }) => get()));
      const next = await Promise.all(lists.map(({ next }, index) => next(pages.at(index - 1))));
      expect(next.map(idsOf)).toEqual(lists.map(() => range(21, 40)));
    }
  },
);

test('makes one table and nothing else, in the schema that it is given, also after a drop', async () => {
  await postgres.pool.query('CREATE SCHEMA "Cache"');
  const { get, next } = listOn(postgresStore(postgres.pool, { ...PATIENT, table: 'Cache.order' }));
  const first = await get();
  const { rows } = await postgres.pool.query(
    `SELECT relname FROM pg_class WHERE relnamespace = '"Cache"'::regnamespace ORDER BY 1`,
  );
  expect(rows).toEqual([{ relname: 'order' }, { relname: 'order_pkey' }]);
  await postgres.pool.query('DROP TABLE "Cache"."order"');
  await expect(next(first)).rejects.toMatchObject({ status: 410 });
  expect((await next(await get())).number).toBe(2);
});

test('a missing privilege gives an error that says what to run, and that works', async () => {
  await postgres.pool.query('CREATE ROLE app LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const { table, get, next } = listOn(
    postgresStore(poolWith({ user: 'app', database: 'postgres' }), PATIENT),
  );
  await expect(get()).rejects.toThrow(/permission denied for schema.*postgresSchema\(/);
  for (let count = 0; count < 2; count++) await postgres.pool.query(postgresSchema());
  const error = await get().catch((caught) => caught);
  expect(error.code).toBe('DOGEAR_CONFIG');
  await postgres.pool.query(/ALTER TABLE .*/.exec(error.message)[0].replace(/<.*>/, 'app'));
  const first = await get();
  table.remove([21]);
  expect(idsOf(await next(first))).toEqual(range(22, 41));

  await postgres.pool.query(`ALTER TABLE dogear_snapshots OWNER TO postgres;
    GRANT SELECT, INSERT, UPDATE, DELETE ON dogear_snapshots TO app`);
  expect(idsOf(await next(await get()))).toEqual(range(22, 41));
});

test('a page is one statement, moves a slice, and does not rewrite the list', async () => {
  const [table, pool] = [uniqueTable(), poolWith({ max: 1 })];
  const store = postgresStore(pool, { ...PATIENT, table, maxBytes: 2 ** 50 });
  const ref = await put(store, [], randomList(1_000_000));
  await store.mark(ref, [5], true);
  const connection = await pool.connect();
  connection.release();
  const sent = vi.spyOn(connection, 'query');
  const size = () => ask(`SELECT pg_total_relation_size('${table}')`);
  const [before, { bytesRead }] = [await size(), connection.connection.stream];
  const stretch = { start: 900_000, end: 900_050 };
  for (let count = 0; count < 200; count++) {
    expect(
      (await store.read(ref, { ids: [stretch], marks: stretch, padded: true })).markedBefore,
    ).toBe(1);
  }
  expect(sent).toHaveBeenCalledTimes(200);
  expect(connection.connection.stream.bytesRead - bytesRead).toBeLessThan(200 * 600);
  expect(await size()).toEqual(before);
});

test.each([100_000, 2000])(
  'the table stays level under a flood of %i ids, with autovacuum off',
  async (count) => {
    const [table, maxBytes] = [uniqueTable(), count * 100 + 1e6];
    // On a pool of one, writes wait for the vacuum, so the result does not depend on its speed.
    const store = postgresStore(poolWith({ max: 1 }), { ...PATIENT, table, maxBytes });
    const content = randomList(count);
    for (let written = 0; written < maxBytes * 6; written += count * 4)
      await put(store, [], content);
    const [size] = await ask(`SELECT pg_total_relation_size('${table}')`);
    expect(size).toBeGreaterThan(maxBytes / 2);
    expect(size).toBeLessThan(maxBytes * 1.6);
  },
);

test('processes that write, grow and delete at once keep one exact total within the budget', async () => {
  const [table, maxBytes] = [uniqueTable(), 1_000_000];
  const grown = await contentOf(range(1, 9000));
  const work = async (owner) => {
    const store = postgresStore(poolWith({ max: 2 }), { ...PATIENT, table, maxBytes });
    for (const n of range(1, 100)) {
      const ref = await put(store, range(1, 2000), {
        ...ownedBy(owner),
        ttlMs: n % 4 ? 600_000 : 1,
      });
      await Promise.all([
        store.read(ref, START),
        store.append(ref, 'notes', grown),
        n % 3 ? store.mark(ref, [n], true) : store.delete(ref),
      ]);
    }
  };
  await Promise.all(['a', 'b', 'c', 'd'].map(work));
  const [total, sum] = await ask(
    `SELECT sum(bytes) FILTER (WHERE key = '') AS a, sum(bytes) FILTER (WHERE key <> '') AS b FROM ${table}`,
  );
  expect(total).toBe(sum);
  expect(sum).toBeLessThanOrEqual(maxBytes);
});

test("a write clears expired snapshots away, by the database's clock", async () => {
  onTestFinished(() => void vi.useRealTimers());
  const table = uniqueTable();
  const store = postgresStore(postgres.pool, { ...PATIENT, table });
  const refs = await Promise.all(range(1, 20).map(() => put(store, [1])));
  vi.setSystemTime(Date.now() + 86_400_000);
  expect(await store.read(refs[0], START)).toBeDefined();
  await agePostgres(postgres.pool, 700_000);
  await put(store, [1]);
  expect(await ask(`SELECT count(*) FROM ${table} WHERE key <> ''`)).toEqual([1]);
});

test('rows that were deleted by hand give their room back', async () => {
  const table = uniqueTable();
  const store = postgresStore(postgres.pool, { ...PATIENT, table, maxBytes: 100_000 });
  await put(store, [], randomList(20_000));
  await postgres.pool.query(`DELETE FROM ${table} WHERE key <> ''`);
  expect((await put(store, [], randomList(20_000))).evicted).toBe(0);
});

test('refuses what is no pool, and bad options', () => {
  expect(() => postgresStore('postgres://user:secret@db')).toThrow(/a Pool.*but got a string/);
  expect(() => postgresStore(new pg.Client())).toThrow(/a Pool/);
  expect(() => postgresStore(postgres.pool, { table: 'a"; b' })).toThrow(/"table"/);
  expect(() => postgresSchema({ table: 'a.b.c' })).toThrow(/"table"/);
});
