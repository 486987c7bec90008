import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Sqlite from 'libsql';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, inject, onTestFinished, vi } from 'vitest';
import { createPaginator, memoryStore } from '../../packages/core/src/index.ts';
import { mysqlStore } from '../../packages/mysql/src/index.ts';
import { postgresStore } from '../../packages/postgres/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { sqliteStore } from '../../packages/sqlite/src/index.ts';
import { startMariaDb, startPostgres } from '../servers/databases.ts';
import { until } from '../servers/process.ts';
import { startRedis } from '../servers/redis.ts';
import { createDatabase } from './databases.ts';
import { createTable } from './table.ts';

// Redis's clock cannot be moved, so this moves every stored time back instead.
const AGE = `
local function earlier(digits) return string.format('%016.0f', digits - ARGV[1] * 1000) end
for _, key in ipairs(redis.call('KEYS', '*')) do
  local left = redis.call('PTTL', key) - ARGV[1]
  if redis.call('TYPE', key).ok == 'string' then
    local deadline = struct.unpack('>d', redis.call('GETRANGE', key, 20, 27))
    redis.call('SETRANGE', key, 20, struct.pack('>d', deadline - ARGV[1]))
  elseif string.find(key, 'owned$') then
    local entries = redis.call('ZRANGE', key, 0, -1)
    redis.call('DEL', key)
    for _, entry in ipairs(entries) do
      local at = string.sub(entry, 1, 1) == '=' and #entry - 15 or 17
      redis.call('ZADD', key, 0, entry:sub(1, at - 1) .. earlier(entry:sub(at, at + 15)) .. entry:sub(at + 16))
    end
  elseif not string.find(key, 'owners$') then
    local step = (string.find(key, 'order$') or string.find(key, 'large$')) and ARGV[1] * 1000 or ARGV[1]
    for _, member in ipairs(redis.call('ZRANGEBYSCORE', key, 1, '+inf')) do redis.call('ZINCRBY', key, -step, member) end
  end
  redis.call('PEXPIRE', key, left)
end`;

export const ageRedis = (server, ms) => server.call('eval', AGE, 0, Math.round(ms));

export const uniquePrefix = () => `${randomUUID().slice(0, 8)}:`;

/** A Redis of the calling test file's own: it starts at once, and tests age or flush all of it. */
export function useRedis(config?) {
  const redis = { server: undefined, client: undefined };
  beforeAll(async () => {
    redis.server = await startRedis(config);
    redis.client = new Redis(redis.server.url);
    await redis.client.ping();
  });
  afterAll(async () => {
    redis.client.disconnect();
    await redis.server.stop();
  });
  return redis;
}

export const uniqueTable = () => `snapshots_${randomUUID().slice(0, 8)}`;

/** Moves the times in every table from `uniqueTable` back. */
export const agePostgres = (pool, ms) =>
  pool.query(`DO $$ DECLARE name text; step interval := interval '${Math.round(ms)} ms'; BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE tablename LIKE 'snapshots%' LOOP
      EXECUTE format('UPDATE %I SET expires_at = expires_at - $1, deadline = deadline - $1, used_at = used_at - $1', name) USING step;
      COMMIT;
    END LOOP; END $$`);

function usePostgresFrom(start) {
  const postgres = { server: undefined, pool: undefined };
  beforeAll(async () => {
    postgres.server = await start();
    postgres.pool = new pg.Pool({ connectionString: postgres.server.url });
    // The pool ends before its sockets do, so they may still hear the server stop.
    postgres.pool.on('error', () => {});
  });
  afterAll(async () => {
    await postgres.pool.end();
    await postgres.server.stop();
  });
  return postgres;
}

function useMariaDbFrom(start) {
  const mariadb = { server: undefined, pool: undefined };
  beforeAll(async () => {
    mariadb.server = await start();
    mariadb.pool = mysql.createPool(mariadb.server.url);
  });
  afterAll(async () => {
    await mariadb.pool.end();
    await mariadb.server.stop();
  });
  return mariadb;
}

/** A database for the calling test file, on the server that the run shares. */
export const useSharedPostgres = () => usePostgresFrom(() => createDatabase('postgres'));
export const useSharedMariaDb = () => useMariaDbFrom(() => createDatabase('mariadb'));

/** A server of the calling test file's own, to configure, crash or copy. */
export const usePostgres = (settings?) => usePostgresFrom(() => startPostgres(settings));
export const useMariaDb = (flags?) => useMariaDbFrom(() => startMariaDb(flags));

/** Opens a SQLite file as docs/operations.md advises. */
export function openSqlite(path) {
  const database = new Sqlite(path);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  return database;
}

/** A path for a SQLite file that goes when the calling test ends. */
export function sqlitePath() {
  const folder = mkdtempSync(join(tmpdir(), 'dogear-sqlite-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'app.db');
}

/** Moves the times in a table of the MySQL or the SQLite store back. */
export const ageSql = (table, ms) =>
  `UPDATE ${table} SET ${['expires_at', 'deadline', 'used_at'].map((time) => `${time} = ${time} - ${Math.round(ms)}`)}`;

/** For tests that are not about the deadline, which a busy machine could otherwise pass. */
export const PATIENT = { timeoutMs: 60_000 };

/** Stores on a table each, of which `advance` ages those of the running test. */
export function onTables(create, execute) {
  const tables = [];
  afterEach(() => void tables.splice(0));
  return {
    createStore(options?) {
      tables.push(uniqueTable());
      return create({ ...PATIENT, ...options, table: tables.at(-1) });
    },
    async advance(ms) {
      for (const table of tables) {
        try {
          await execute(ageSql(table, ms));
        } catch (error) {
          // A store makes its tables on first use.
          if (!/no such table|doesn't exist/.test(error.message)) throw error;
        }
      }
    },
  };
}

const stores = {
  memory() {
    afterEach(() => void vi.useRealTimers());
    return {
      createStore: (options?) => memoryStore(options),
      advance: async (ms) => void vi.setSystemTime(Date.now() + ms),
    };
  },
  Redis() {
    const redis = useRedis();
    return {
      createStore: (options?) =>
        redisStore(redis.client, { ...PATIENT, ...options, prefix: uniquePrefix() }),
      advance: (ms) => ageRedis(redis.server, ms),
    };
  },
  PostgreSQL() {
    const postgres = useSharedPostgres();
    return {
      createStore: (options?) =>
        postgresStore(postgres.pool, { ...PATIENT, ...options, table: uniqueTable() }),
      advance: (ms) => agePostgres(postgres.pool, ms),
    };
  },
  MariaDB() {
    const mariadb = useSharedMariaDb();
    return onTables(
      (options) => mysqlStore(mariadb.pool, options),
      (text) => mariadb.pool.query(text),
    );
  },
  SQLite() {
    const database = new Sqlite(':memory:');
    return onTables(
      (options) => sqliteStore(database, options),
      (text) => database.exec(text),
    );
  },
};

/** The stores of this test tier, each with a way to let time pass, for `describe.each`. */
export const useStores = (names = inject('stores')) =>
  names.map((name) => ({ name, ...stores[name]() }));

export const UNAVAILABLE = { name: 'StoreUnavailableError', status: 503 };

/** A server that stops when the calling test ends. */
export async function started(start, ...settings) {
  const server = await start(...settings);
  onTestFinished(() => server.stop());
  return server;
}

/** Asks until the store answers. Under a short deadline, a busy machine is an outage too. */
export const eventually = (request) =>
  until('the store to answer', () =>
    request().then(
      (page) => !page.degraded && page,
      (error) => (error.status === 503 ? false : Promise.reject(error)),
    ),
  );

/** A strict list of 100 rows. */
export function listOn(store, options = {}) {
  const table = createTable(100);
  const paginator = createPaginator({ store, onExpired: 'strict', ...options });
  const get = (request = {}) => paginator.page(table.source(), { search: 'a', ...request });
  const next = ({ cursorId, nextPage, nextSeam }) =>
    get({ cursorId, page: nextPage, seam: nextSeam });
  return { table, get, next };
}

/** Keeps the event loop from turning. */
export const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
