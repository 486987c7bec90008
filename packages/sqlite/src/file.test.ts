import Sqlite from 'libsql';
import AsyncSqlite from 'libsql/promise';
import { expect, test } from 'vitest';
import {
  eventually,
  listOn,
  openSqlite,
  PATIENT,
  sqlitePath,
  UNAVAILABLE,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { put, START } from '../../core/src/store/contract-parts.ts';
import { sqliteSchema, sqliteStore } from './index.ts';

const HASTY = { timeoutMs: 200 };

function setUp(options, open = openSqlite) {
  const path = sqlitePath();
  const database = open(path);
  // A store that let SQLite wait this long would block the process past the test's time limit.
  database.exec('PRAGMA busy_timeout = 100000; CREATE TABLE orders (id)');
  const store = sqliteStore(database, options);
  return { ...listOn(store), store, database, other: open(path) };
}

const valuesOf = (database, text) => database.prepare(text).all().flatMap(Object.values);
const because = (words) => ({ ...UNAVAILABLE, cause: { message: expect.stringContaining(words) } });

test("makes two tables, also after a drop, and leaves the app's settings as they were", async () => {
  const { get, next, database, other } = setUp(PATIENT, (path) => new Sqlite(path));
  const first = await get();
  expect(valuesOf(other, "SELECT name FROM sqlite_master WHERE type = 'table'")).toEqual([
    'orders',
    'dogear_snapshots',
    'dogear_snapshots_ids',
  ]);
  expect(valuesOf(database, 'PRAGMA busy_timeout')).toEqual([100_000]);
  expect(valuesOf(database, 'PRAGMA journal_mode')).toEqual(['delete']);
  other.exec('DROP TABLE dogear_snapshots');
  await expect(next(first)).rejects.toMatchObject({ status: 410 });
  expect((await next(await get())).number).toBe(2);
});

test('works on tables that were made by hand, and with integers read as bigints', async () => {
  const { get, next, table, database } = setUp(PATIENT);
  for (const text of [...sqliteSchema(), ...sqliteSchema()]) database.exec(text);
  database.defaultSafeIntegers(true);
  const first = await get();
  table.remove([21]);
  expect(idsOf(await next(first))).toEqual(range(22, 41));
});

test("a page needs no write lock, and a new search waits for another connection's", async () => {
  const { get, next, other } = setUp(PATIENT);
  const first = await get();
  other.exec('BEGIN IMMEDIATE');
  const waiting = get();
  expect(idsOf(await next(first))).toEqual(range(21, 40));
  other.exec('COMMIT');
  expect(idsOf(await next(await waiting))).toEqual(range(21, 40));
});

test.each([
  ["another connection's lock", ({ other }) => other],
  ["the app's own transaction", ({ database }) => database],
])('pages are still read after a write has timed out on %s', async (_, lockerOf) => {
  const { get, next, ...connections } = setUp(HASTY);
  const first = await get();
  lockerOf(connections).exec('BEGIN IMMEDIATE');
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  expect(idsOf(await next(first))).toEqual(range(21, 40));
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  lockerOf(connections).exec('COMMIT');
  expect((await eventually(get)).number).toBe(1);
});

test('a locked file gives 503, never expiry, and service resumes', async () => {
  const { get, next, other } = setUp(HASTY, (path) => new Sqlite(path));
  const first = await get();
  other.exec('BEGIN EXCLUSIVE');
  await expect(next(first)).rejects.toMatchObject(because('locked'));
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  other.exec('COMMIT');
  expect(idsOf(await eventually(() => next(first)))).toEqual(range(21, 40));
});

test('a read that found the file locked leaves no lock of its own behind', async () => {
  const { store, database, other } = setUp(HASTY, (path) => new Sqlite(path));
  const ref = await put(store, [1]);
  await store.read(ref, START);
  other.exec('BEGIN EXCLUSIVE');
  await expect(store.read(ref, START)).rejects.toThrow(/locked/);
  other.exec('COMMIT');
  database.exec('INSERT INTO orders VALUES (1)');
  other.exec('INSERT INTO orders VALUES (2)');
  expect(valuesOf(database, 'SELECT id FROM orders')).toEqual([1, 2]);
});

test("reads during the app's transaction on the same connection, and writes only after it", async () => {
  const { get, next, store, database } = setUp(PATIENT);
  const first = await get();
  database.exec('BEGIN; INSERT INTO orders VALUES (1)');
  const waiting = put(store, [1, 2]);
  expect(idsOf(await next(first))).toEqual(range(21, 40));
  database.exec('ROLLBACK');
  expect((await store.read(await waiting, START)).count).toBe(2);
  expect(valuesOf(database, 'SELECT id FROM orders')).toEqual([]);
});

test("an app's transaction that stays open gives 503 with the remedy, even for a snapshot that it cannot see", async () => {
  const { get, next, database, other } = setUp(HASTY);
  await get();
  database.exec('BEGIN');
  valuesOf(database, 'SELECT id FROM orders');
  const newer = await listOn(sqliteStore(other)).get();
  await expect(next(newer)).rejects.toMatchObject(because('a database file of its own'));
  database.exec('COMMIT');
  expect(idsOf(await eventually(() => next(newer)))).toEqual(range(21, 40));
});

test("the app's statements never land inside a transaction of the store", async () => {
  const { store, database } = setUp(PATIENT);
  const writes = Promise.all(range(1, 5).map(() => put(store, range(1, 100_000))));
  for (let count = 0; count < 500; count++) expect(await database.inTransaction).toBe(false);
  await writes;
});

test('a full disk gives 503 and leaves no transaction open, and a read-only file says so', async () => {
  const { get, store, database } = setUp(PATIENT);
  await get();
  database.exec('PRAGMA max_page_count = 20');
  await expect(put(store, range(1, 100_000))).rejects.toThrow(/full/);
  expect((await get()).number).toBe(1);
  database.exec('PRAGMA query_only = 1');
  await expect(get()).rejects.toMatchObject({ code: 'DOGEAR_CONFIG' });
});

test('refuses what is no database, and bad options', () => {
  expect(() => sqliteStore('app.db')).toThrow(/better-sqlite3, libsql.*but got 'app.db'/);
  expect(() => sqliteStore(new AsyncSqlite(':memory:'))).toThrow(/not 'libsql\/promise'/);
  expect(() => sqliteStore(undefined)).toThrow(/but got undefined/);
  expect(() => sqliteStore(new Sqlite(':memory:'), { prefix: 'a' })).toThrow(/"prefix"/);
});
