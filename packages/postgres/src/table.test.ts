import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startPooler } from '../../../test/servers/pooler.ts';
import { HOST, until } from '../../../test/servers/process.ts';
import {
  listOn,
  PATIENT,
  started,
  uniqueTable,
  usePostgres,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { put } from '../../core/src/store/contract-parts.ts';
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

test('eight processes that start at once through a pooler share one table', async () => {
  const { port } = await started(startPooler, postgres.server);
  const pools = range(1, 8).map(() => poolWith({ port, max: 1 }));
  for (const table of range(1, 5).map(uniqueTable)) {
    const lists = pools.map((pool) => listOn(postgresStore(pool, { ...PATIENT, table })));
    const pages = await Promise.all(lists.map(({ get }) => get()));
    const next = await Promise.all(lists.map(({ next }, index) => next(pages.at(index - 1))));
    expect(next.map(idsOf)).toEqual(lists.map(() => range(21, 40)));
  }
});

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
  const connected = once(pool, 'connect');
  const ref = await put(store, [], randomList(1_000_000));
  await store.mark(ref, [5], true);
  const [connection] = await connected;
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

test('gives back the space that a long transaction has made the table take', async () => {
  const [table, maxBytes] = [uniqueTable(), 2_000_000];
  const store = postgresStore(poolWith({ max: 1 }), { ...PATIENT, table, maxBytes });
  const budgets = async () =>
    (await ask(`SELECT pg_total_relation_size('${table}')`))[0] / maxBytes;
  const content = randomList(12_500);
  const search = () => put(store, [], content);
  await search();
  const dump = await postgres.pool.connect();
  await dump.query(`BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM ${table}`);
  for (let count = 0; count < 600; count++) await search();
  expect(await budgets()).toBeGreaterThan(10);
  await dump.query('COMMIT');
  dump.release();
  for (let count = 0; count < 150; count++) await search();
  expect(await budgets()).toBeLessThan(2.5);
});

const schemasWith = async (table) =>
  (
    await postgres.pool.query('SELECT schemaname FROM pg_tables WHERE tablename = $1', [table])
  ).rows.map((row) => row.schemaname);

test("a tenant's search_path and role on the app's connections do not reach the store", async () => {
  await postgres.pool.query('CREATE SCHEMA acme; CREATE SCHEMA bolt; CREATE ROLE tenant');
  let tenant = '';
  class TenantPool extends pg.Pool {
    async connect() {
      const connection = await super.connect();
      await connection.query(`SET search_path = ${tenant}; SET ROLE tenant`);
      return connection;
    }
  }
  const [table, pool] = [uniqueTable(), new TenantPool({ connectionString: postgres.server.url })];
  onTestFinished(() => pool.end());
  const { get, next } = listOn(postgresStore(pool, { ...PATIENT, table }));
  const as = async (name, request) => {
    tenant = name;
    (await pool.connect()).release();
    return request();
  };
  const first = await as('acme', get);
  expect(idsOf(await as('bolt', () => next(first)))).toEqual(range(21, 40));
  expect(await schemasWith(table)).toEqual(['public']);
});

test.each([
  ['its options', (schema) => poolWith({ options: `-c search_path=${schema}` })],
  [
    'onConnect',
    (schema) => poolWith({ onConnect: (it) => it.query(`SET search_path = ${schema}`) }),
  ],
  [
    'a listener',
    (schema) => poolWith().on('connect', (it) => it.query(`SET search_path = ${schema}`)),
  ],
])('makes its table in the schema that a pool names in %s', async (_, poolIn) => {
  const [table, ...schemas] = range(1, 3).map(uniqueTable);
  for (const schema of schemas) {
    await postgres.pool.query(`CREATE SCHEMA ${schema}`);
    await listOn(postgresStore(poolIn(schema), { ...PATIENT, table })).get();
  }
  expect((await schemasWith(table)).sort()).toEqual(schemas.sort());
});

test('connects with the password that the pool hides, and closes when the pool has ended', async () => {
  const password = 'secret';
  const pool = new pg.Pool({ host: HOST, port: postgres.server.port, user: 'postgres', password });
  const connected = once(pool, 'connect');
  await listOn(postgresStore(pool, { ...PATIENT, table: uniqueTable() })).get();
  const [connection] = await connected;
  expect(connection.password).toBe(password);
  await pool.end();
  await until('the goodbye', () => connection._ending, 5000);
});

test('refuses what is no pool, and bad options', () => {
  expect(() => postgresStore('postgres://user:secret@db')).toThrow(/a Pool.*but got a string/);
  expect(() => postgresStore(new pg.Client())).toThrow(/a Pool/);
  expect(() => postgresStore(postgres.pool, { table: 'a"; b' })).toThrow(/"table"/);
  expect(() => postgresSchema({ table: 'a.b.c' })).toThrow(/"table"/);
});
