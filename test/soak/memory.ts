import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { MEMORY_PATH, STORE_TABLE, type StoreName } from './site.ts';
import type { App, Stage } from './stage.ts';
import { notePeak, type Tally } from './tally.ts';

const SAMPLE_MS = 200;

// One script, so that no key comes or goes while they are added up.
const KEY_BYTES = `
local bytes = 0
for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
  bytes = bytes + redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0)
end
return bytes`;

const TABLE_BYTES = `select sum(data_length + index_length) as size from information_schema.tables
  where table_schema = database()`;

/** Notes peak memory until the returned function is called. */
export function watchMemory(stage: Stage, store: StoreName, tally: Tally): () => void {
  const redis = new Redis({ ...stage.redis.options, enableOfflineQueue: false });
  // Outages are the point here, and a server that is down just misses its samples.
  const ignore = (): void => {};
  redis.on('error', ignore);
  const pool = new pg.Pool({ connectionString: stage.storeDatabase.url, max: 1 }).on(
    'error',
    ignore,
  );
  const mariadb = mysql.createPool({ uri: stage.mariadb.url, connectionLimit: 1 });
  let isStopped = false;

  async function storeBytes(): Promise<unknown> {
    if (store === 'mariadb') return Object((await mariadb.query(TABLE_BYTES))[0])[0].size;
    if (store !== 'postgres') return redis.eval(KEY_BYTES, 0, `${store}:*`);
    return (await pool.query('select pg_total_relation_size($1) as size', [STORE_TABLE])).rows[0]
      .size;
  }

  async function sampleRedis(): Promise<void> {
    notePeak(tally, 'keyBytes', Number(await storeBytes()));
    notePeak(
      tally,
      'redisBytes',
      Number(/used_memory:(\d+)/.exec(await redis.info('memory'))?.[1]),
    );
  }

  async function sampleApp({ name, origin }: App): Promise<void> {
    notePeak(tally, name, Number(await (await fetch(origin + MEMORY_PATH)).text()));
  }

  async function repeat(sample: () => Promise<void>): Promise<void> {
    while (!isStopped) await Promise.all([sample().catch(ignore), sleep(SAMPLE_MS)]);
  }

  for (const sample of [sampleRedis, ...stage.apps.map((app) => () => sampleApp(app))]) {
    void repeat(sample);
  }
  return () => {
    isStopped = true;
    redis.disconnect();
    void pool.end();
    mariadb.end().catch(ignore);
  };
}
