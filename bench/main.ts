// npm run bench [-- --json] [-- --write] [-- <part>…]. With --write it also redraws the figures in docs/.
import { readFile, writeFile } from 'node:fs/promises';
import { arch, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { redisStore } from 'dogear/redis';
import { Redis } from 'ioredis';
import { type Dialect, MysqlDialect, sql as raw, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import mysql from 'mysql2';
import { startMariaDb, startPostgres } from '../test/servers/databases.ts';
import { startRedis } from '../test/servers/redis.ts';
import { measureAround } from './around.ts';
import { drawChart } from './chart.ts';
import { byHand } from './clients/by-hand.ts';
import type { Client } from './clients/client.ts';
import { kyselyOn, ormsOn, prismaOn } from './clients/orms.ts';
import { measureCurves, measureDepth } from './depth.ts';
import { measureHttp } from './http.ts';
import { measureCell, measureCpu, targetsOf, warmUp } from './lists.ts';
import { progress } from './measure.ts';
import { fullReport, modeTable, type Results, sizeTable } from './report.ts';
import { compareStores, measureSizes, measureStall } from './stores.ts';
import { SEEDS, SIZES } from './tables.ts';

const { values: flags, positionals: chosen } = parseArgs({
  options: { json: { type: 'boolean' }, write: { type: 'boolean' } },
  allowPositionals: true,
});

progress('Starting and seeding PostgreSQL');
const postgres = await startPostgres(['shared_buffers=1GB', 'max_wal_size=4GB']);
const redisServer = await startRedis();
const redis = new Redis(redisServer.url);
const [sql, uuids] = [byHand(postgres.url), byHand(postgres.url, 'orders_uuid')];
const store = redisStore(redis);
const results: Results = { machine: '', cells: [], ratios: [], sizes: {} };
const { ratios } = results;

async function measureClient(client: Client, hasTargets: boolean): Promise<void> {
  progress(client.name);
  await warmUp(client, store);
  for (const matches of SIZES) {
    await redis.flushall();
    const cell = await measureCell(client, store, matches);
    results.cells.push(cell);
    if (hasTargets) ratios.push(...targetsOf(cell));
  }
}

async function onOtherDatabase(name: 'MariaDB' | 'SQLite', dialect: Dialect): Promise<void> {
  const client = kyselyOn(dialect, 'orders', `Kysely on ${name}`);
  for (const statement of SEEDS[name]) await raw.raw(statement).execute(client.db);
  await measureClient(client, false);
  await client.close();
}

const parts: Record<string, () => Promise<unknown>> = {
  async orms() {
    await measureClient(sql, false);
    for (const client of [
      ...(await ormsOn(postgres.url, 'orders')),
      await prismaOn(postgres.url),
    ]) {
      await measureClient(client, true);
      await client.close();
    }
  },
  async cpu() {
    for (const [table, driver, keys] of [
      ['orders', sql, 'integers'],
      ['orders_uuid', uuids, 'UUIDs'],
    ] as const) {
      const clients = await ormsOn(postgres.url, table);
      ratios.push(
        ...(await measureCpu(clients, driver, store, keys)),
        await measureStall(driver, store, keys),
      );
      for (const client of clients) await client.close();
    }
  },
  async depth() {
    results.curves = await measureCurves(sql, store);
    ratios.push(...(await measureDepth(sql, store)));
  },
  async stores() {
    ratios.push(...(await compareStores(sql, store, redisServer.url)));
    results.sizes = await measureSizes(redis);
  },
  around: async () => ratios.push(...(await measureAround(sql, store))),
  async http() {
    for (const framework of ['Express', 'Fastify'])
      ratios.push(...(await measureHttp(framework, postgres.url, redisServer.url)));
  },
  async databases() {
    const mariadb = await startMariaDb();
    await onOtherDatabase(
      'MariaDB',
      new MysqlDialect({ pool: mysql.createPool(mariadb.url) as never }),
    ).finally(mariadb.stop);
    await onOtherDatabase(
      'SQLite',
      new SqliteDialect({ database: new Sqlite(':memory:') as never }),
    );
  },
};

async function describeMachine(): Promise<string> {
  const { server_version } = (await sql.pool.query('show server_version')).rows[0];
  const model = cpus()[0]?.model.replace('unknown', '') || arch();
  const redisVersion = /redis_version:(\S+)/.exec(await redis.info('server'))?.[1];
  return `Measured on ${cpus().length} ${model} cores and ${Math.round(totalmem() / 2 ** 30)} GiB: Node ${process.versions.node}, PostgreSQL ${server_version.split(' ')[0]}, Redis ${redisVersion}.`;
}

async function rewrite(path: string, marker: string, content: string): Promise<void> {
  const section = new RegExp(`(<!-- ${marker} -->).*(<!-- /${marker} -->)`, 's');
  const text = await readFile(path, 'utf8');
  await writeFile(
    path,
    text.replace(section, (_, open, close) => `${open}\n${content}\n${close}`),
  );
}

try {
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown)
    throw new Error(
      `There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`,
    );
  for (const statement of SEEDS.PostgreSQL) await sql.pool.query(statement);
  results.machine = await describeMachine();
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
    progress(`Part: ${name}`);
    await redis.flushall();
    await parts[name]?.();
  }
  progress('Done');
  console.log(flags.json ? JSON.stringify(results, null, 2) : fullReport(results));
  if (flags.write && chosen.length === 0 && results.curves) {
    await rewrite('docs/performance.md', 'modes', modeTable(results));
    await rewrite('docs/operations.md', 'sizes', sizeTable(results));
    await writeFile('docs/images/latency.svg', drawChart(results.curves));
  }
} finally {
  redis.disconnect();
  await Promise.all([sql.close(), uuids.close()]);
  await Promise.all([postgres.stop(), redisServer.stop()]);
}
