import { randomBytes } from 'node:crypto';
import { inspect } from 'node:util';
import mysql from 'mysql2/promise';
import { expect, onTestFinished, test } from 'vitest';
import { HOST } from '../../../test/servers/process.ts';
import {
  ageSql,
  eventually,
  listOn,
  PATIENT,
  UNAVAILABLE,
  uniqueTable,
  useMariaDb,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { put, START } from '../../core/src/store/contract-parts.ts';
import { mysqlSchema, mysqlStore } from './index.ts';

const mariadb = useMariaDb([
  '--log-bin=binlog',
  '--binlog-format=ROW',
  '--max-allowed-packet=1M',
  '--innodb-flush-log-at-trx-commit=1',
]);
const HASTY = { timeoutMs: 300 };
const ask = async (text) => (await mariadb.pool.query(text))[0];
const tablesIn = async (database) =>
  (await ask(`SHOW TABLES IN ${database}`)).flatMap(Object.values);

function setUp(options, settings = {}) {
  const { port } = mariadb.server;
  const pool = mysql.createPool({ host: HOST, port, user: 'root', database: 'test', ...settings });
  onTestFinished(() => pool.end().catch(() => {}));
  const name = options.table ?? uniqueTable();
  const store = mysqlStore(pool, { ...options, table: name });
  return { ...listOn(store), store, pool, name };
}

test("makes two tables and nothing else, whichever database the app's connections use, also after a drop", async () => {
  for (const name of ['shop', 'tenant']) await ask(`CREATE DATABASE ${name}`);
  const { get, next, pool } = setUp(
    { ...PATIENT, table: 'order' },
    { database: 'shop', connectionLimit: 1 },
  );
  await pool.query('USE tenant');
  const first = await get();
  expect([await tablesIn('shop'), await tablesIn('tenant')]).toEqual([['order', 'order_ids'], []]);
  await ask('DROP TABLE shop.order_ids');
  await expect(next(first)).rejects.toMatchObject({ status: 410 });
  expect((await next(await get())).number).toBe(2);
});

test('a missing privilege or database gives an error that says what to run, and that works', async () => {
  await ask('CREATE DATABASE locked');
  await ask('CREATE USER app@localhost');
  await ask('GRANT SELECT, INSERT, UPDATE, DELETE ON locked.* TO app@localhost');
  const advice = { code: 'DOGEAR_CONFIG', message: expect.stringContaining('mysqlSchema(') };
  await expect(setUp(PATIENT, { database: undefined }).get()).rejects.toMatchObject(advice);
  const table = 'locked.snapshots';
  const { get, next } = setUp({ ...PATIENT, table }, { user: 'app', database: 'locked' });
  await expect(get()).rejects.toMatchObject(advice);
  for (const text of [...mysqlSchema({ table }), ...mysqlSchema({ table })]) await ask(text);
  expect(idsOf(await next(await get()))).toEqual(range(21, 40));
});

test('a million UUIDs pass a packet limit of 1 MB, and no read logs them', async () => {
  const { store, name } = setUp(PATIENT);
  const list = { count: 1e6, width: 16, bytes: randomBytes(16e6) };
  const ref = await put(store, [], { list });
  await store.mark(ref, [999_999], true);
  const logged = async (work) => {
    const size = async () => (await ask('SHOW MASTER STATUS'))[0].Position;
    const before = await size();
    await work();
    return (await size()) - before;
  };
  await ask(ageSql(name, 60_000));
  const ofFirst = await logged(() => store.read(ref, START));
  expect(ofFirst).toBeGreaterThan(0);
  expect(ofFirst).toBeLessThan(4000);
  expect(await logged(() => store.read(ref, START))).toBe(0);
});

test.each([
  ['table', (name) => `LOCK TABLES ${name} WRITE`],
  ['row', (name) => `SELECT 1 FROM ${name} FOR UPDATE`],
])('a locked %s gives 503, and service resumes', async (_, lock) => {
  const { get, next, name } = setUp(HASTY);
  const first = await eventually(get);
  const locker = await mysql.createConnection(mariadb.server.url);
  await locker.query('START TRANSACTION');
  await locker.query(lock(name));
  for (const request of [get, () => next(first), get]) {
    await expect(request()).rejects.toMatchObject(UNAVAILABLE);
  }
  await locker.end();
  expect(idsOf(await eventually(() => next(first)))).toEqual(range(21, 40));
});

test('a read-only server gives 503, and leaks no id', async () => {
  await ask('CREATE USER plain@localhost');
  const { get } = setUp(PATIENT, { user: 'plain' });
  const { cursorId } = await get();
  await ask('SET GLOBAL read_only = 1');
  onTestFinished(() => ask('SET GLOBAL read_only = 0'));
  for (const request of [{}, { cursorId }]) {
    const error = await get(request).catch((caught) => caught);
    expect(error).toMatchObject({
      ...UNAVAILABLE,
      cause: { message: expect.stringContaining('read-only') },
    });
    expect(inspect(error, { depth: null })).not.toContain(cursorId);
  }
});

test('a crash gives 503, and the snapshots are there afterwards', async () => {
  const { get, next } = setUp(PATIENT);
  const first = await get();
  await mariadb.server.crash();
  await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
  await mariadb.server.restart();
  expect(idsOf(await eventually(() => next(first)))).toEqual(range(21, 40));
});

test('refuses what is no pool, and bad options', async () => {
  expect(() => mysqlStore('mysql://user:secret@db')).toThrow(
    /a pool from mysql2, but got a string/,
  );
  const connection = await mysql.createConnection(mariadb.server.url);
  onTestFinished(() => connection.end());
  expect(() => mysqlStore(connection)).toThrow(/a pool/);
  expect(() => mysqlStore(mariadb.pool, { table: 'a`; b' })).toThrow(/"table"/);
});
