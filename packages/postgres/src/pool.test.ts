import { once } from 'node:events';
import { Pool as NeonPool } from '@neondatabase/serverless';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startStandby } from '../../../test/servers/databases.ts';
import { HOST, until } from '../../../test/servers/process.ts';
import { startRelay } from '../../../test/servers/relay.ts';
import {
  eventually,
  listOn,
  PATIENT,
  started,
  UNAVAILABLE,
  uniqueTable,
  usePostgres,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { openDatabase } from './database.ts';
import { postgresStore } from './index.ts';

const postgres = usePostgres();

/** `address.port` is where the next connection goes. */
function setUp(options, settings = {}, Base = pg.Client) {
  const address = { port: postgres.server.port };
  class Client extends Base {
    constructor(given) {
      super({ ...given, ...address });
    }
  }
  const pool = new pg.Pool({ host: HOST, user: 'postgres', max: 1, Client, ...settings });
  onTestFinished(() => pool.end());
  const name = uniqueTable();
  return { ...listOn(postgresStore(pool, { ...options, table: name })), address, pool, name };
}

/** Lets a test skip ahead, while the clock also runs by itself. */
function useFastClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

test('follows its address from a standby to the primary', async () => {
  const { pool, name, get, next, address } = setUp(PATIENT);
  const other = listOn(postgresStore(postgres.pool, { ...PATIENT, table: name }));
  const first = await other.get();
  address.port = (await started(startStandby, postgres.server)).port;
  for (const request of [get, () => next(first)]) {
    await expect(request()).rejects.toMatchObject(UNAVAILABLE);
  }
  address.port = postgres.server.port;
  expect(idsOf(await next(first))).toEqual(range(21, 40));
  expect(pool.totalCount).toBe(0);
});

test('leaves a connection that has become read-only', async () => {
  const { get, next, pool } = setUp(PATIENT);
  const connected = once(pool, 'connect');
  const first = await get();
  await (await connected)[0].query('SET default_transaction_read_only = on');
  await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
  expect(idsOf(await next(first))).toEqual(range(21, 40));
});

test('gives up connecting to a server that hangs, and so follows its address', async () => {
  useFastClock();
  const { get, address } = setUp({ timeoutMs: 300 });
  const relay = await started(startRelay, postgres.server.port);
  relay.freeze();
  address.port = relay.port;
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  address.port = postgres.server.port;
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await eventually(get)).number).toBe(1);
});

test.each([false, true])(
  'a vacuum that hangs loses its connection, with pipeline: %s',
  async (pipeline) => {
    useFastClock();
    const { get, address, pool, name } = setUp({ timeoutMs: 300 }, { pipeline });
    const relay = await started(startRelay, postgres.server.port);
    address.port = relay.port;
    await eventually(get);
    relay.freeze();
    address.port = postgres.server.port;
    const vacuum = openDatabase(pool, name, 300).runInBackground('vacuum');
    await Promise.all([
      expect(vacuum).rejects.toThrow(/in time/),
      vi.advanceTimersByTimeAsync(61_000),
    ]);
    expect((await eventually(get)).number).toBe(1);
  },
);

test("the app's limit on waiting for a connection does not apply to the store's line", async () => {
  const { get, name } = setUp(PATIENT, { connectionTimeoutMillis: 5000 });
  await eventually(get);
  const locker = await postgres.pool.connect();
  await locker.query(`BEGIN; LOCK ${name}`);
  useFastClock();
  const pages = Promise.all([get(), get()]);
  await until(
    'the wait',
    async () => (await locker.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount,
  );
  await vi.advanceTimersByTimeAsync(6000);
  await locker.query('COMMIT');
  locker.release();
  expect((await pages).map((page) => page.number)).toEqual([1, 1]);
});

test('stops trying a write that always conflicts', async () => {
  const { get, name } = setUp({ timeoutMs: 300 });
  await eventually(get);
  await postgres.pool.query(`
    CREATE FUNCTION conflict() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE serialization_failure; END';
    CREATE TRIGGER conflict BEFORE INSERT ON ${name} FOR EACH ROW EXECUTE FUNCTION conflict()`);
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  await postgres.pool.query('DROP FUNCTION conflict CASCADE');
  expect((await eventually(get)).number).toBe(1);
});

test("adds no listener to the app's pool, which would keep Neon's from querying by fetch", () => {
  const pool = new NeonPool({ host: HOST, port: postgres.server.port });
  postgresStore(pool);
  expect([pool.eventNames(), pool.hasFetchUnsupportedListeners]).toEqual([[], false]);
});

test('works on a client that sends every value as a C string, as pg-native does', async () => {
  // The real one has to be compiled.
  class Native extends pg.Client {
    native = {};
    query({ values, types: _, ...query }) {
      const cut = (value) => (Buffer.isBuffer(value) ? String(value).split('\0')[0] : value);
      return super.query({ ...query, values: values?.map(cut) });
    }
  }
  const { get, next } = setUp(PATIENT, {}, Native);
  expect(idsOf(await next(await get()))).toEqual(range(21, 40));
});
