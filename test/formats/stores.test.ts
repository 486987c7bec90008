import { inflateSync } from 'node:zlib';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { put, START } from '../../packages/core/src/store/contract-parts.ts';
import { mysqlStore } from '../../packages/mysql/src/index.ts';
import { postgresStore } from '../../packages/postgres/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { sqliteStore } from '../../packages/sqlite/src/index.ts';
import {
  ageRedis,
  ageSql,
  PATIENT,
  useRedis,
  useSharedMariaDb,
  useSharedPostgres,
} from '../support/stores.ts';
import { BINDING, expectSnapshotsIn } from './sampled-snapshots.ts';
import stores from './v1-stores.json' with { type: 'json' };
import tables from './v1-tables.json' with { type: 'json' };

// Whole stores, with their schemas and ledgers. v1-stores.json is from a release whose Redis ledger
// did not list large snapshots. Never write these again: add a version.

const [redis, postgres, mariadb] = [useRedis(), useSharedPostgres(), useSharedMariaDb()];
const listOf = (bytes) => ({ list: { count: bytes / 4, width: 4, bytes: Buffer.alloc(bytes) } });

test.each(['MariaDB', 'SQLite'])(
  'opens version 1 tables in %s, and counts their snapshots',
  async (name) => {
    const options = { ...PATIENT, maxBytes: 20_000 };
    const sqlite = new Sqlite(':memory:');
    const [store, execute] =
      name === 'SQLite'
        ? [sqliteStore(sqlite, options), (text) => sqlite.exec(text)]
        : [mysqlStore(mariadb.pool, options), (text) => mariadb.pool.query(text)];
    for (const text of tables[name]) await execute(text);
    await execute(ageSql('dogear_snapshots', tables.takenAt - Date.now()));
    await expectSnapshotsIn(store);
    expect((await put(store, [], listOf(14_000))).evicted).toBe(2);
  },
);

test.each(['public', 'chosen_by_the_app'])(
  'opens a version 1 table in the schema %s of PostgreSQL',
  async (schema) => {
    const pool = new pg.Pool({ connectionString: postgres.server.url, max: 1 });
    onTestFinished(() => pool.query('DROP TABLE dogear_snapshots').then(() => pool.end()));
    await pool.query(`CREATE SCHEMA IF NOT EXISTS ${schema}; SET search_path = ${schema}`);
    await pool.query(stores.postgres.schema);
    await pool.query(
      'INSERT INTO dogear_snapshots SELECT * FROM json_populate_recordset(NULL::dogear_snapshots, $1)',
      [JSON.stringify(stores.postgres.rows)],
    );
    await pool.query(
      'UPDATE dogear_snapshots SET expires_at = expires_at + $1, deadline = deadline + $1, used_at = used_at + $1',
      [`${(Date.now() - stores.takenAt) / 1000} s`],
    );
    const store = postgresStore(pool, { ...PATIENT, maxBytes: 20_000 });
    await expectSnapshotsIn(store);
    expect((await put(store, [], listOf(14_000))).evicted).toBe(2);
    expect(
      (await pool.query("SELECT FROM pg_tables WHERE tablename LIKE 'dogear%'")).rowCount,
    ).toBe(1);
  },
);

test('opens a version 1 ledger with owners in Redis, and evicts its large snapshot', async () => {
  const { client } = redis;
  const { records, ledger } = stores.redis;
  for (const [key, record] of Object.entries(records)) {
    await client.set(key, inflateSync(Buffer.from(record, 'base64')));
  }
  for (const [key, members] of Object.entries(ledger))
    await client.zadd(key, ...members.toReversed());
  for (const key of await client.keys('*')) await client.pexpire(key, 1e12);
  await ageRedis(redis.server, stores.takenAt + 60_000 - Date.now());
  for (const key of await client.keys('*')) await client.pexpire(key, 29 * 60_000);

  const store = redisStore(client, { ...PATIENT, maxBytes: 300_000 });
  await expectSnapshotsIn(store);
  expect((await put(store, [], listOf(160_000))).evicted).toBe(1);
  expect(await store.read({ key: 'large', binding: BINDING }, START)).toBeUndefined();
  await expectSnapshotsIn(store);
  const total = async (set) => -(await client.zscore(`dogear:${set}`, 'used'));
  const costs = (await client.zrange('dogear:expiries', 0, -1)).map((it) =>
    Number.parseInt(it, 10),
  );
  expect(await total('order')).toBe(costs.reduce((sum, cost) => sum + cost));
  expect(await total('large')).toBe(Math.max(...costs));
});
