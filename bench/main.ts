// npm run bench [-- --json] [-- --write] [-- <part>…]. With --write it also redraws the figures in docs/.
import { readdir, readFile, writeFile } from 'node:fs/promises';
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
import { drizzleOn, knexOn, kyselyOn, postgresDialect } from './clients/builders.ts';
import { byHand } from './clients/by-hand.ts';
import type { Client } from './clients/client.ts';
import { prismaOn, sequelizeOn, typeormOn } from './clients/mappers.ts';
import { measureCurves, measureDepth } from './depth.ts';
import {
  type Cell,
  measureCell,
  measureGrowth,
  measureWords,
  type Pair,
  type Results,
  warmUp,
} from './grid.ts';
import { measureHttp } from './http.ts';
import { measureJoins } from './joins.ts';
import { progress, type Ratio } from './measure.ts';
import { measureCpu, measureModes, measureStored } from './modes.ts';
import { measureNewCount } from './new-count.ts';
import { measureNewer } from './newer.ts';
import {
  byClient,
  curveTable,
  gridTables,
  ratioTable,
  rowsIn,
  sizeTable,
  summaryTable,
  wordsTable,
} from './report.ts';
import { compareStores, measureSizes, measureStall } from './stores.ts';
import { GRID, newest, ROWS, SEEDS } from './tables.ts';
import { measureUntuned } from './untuned.ts';

const { values: flags, positionals: chosen } = parseArgs({
  options: { json: { type: 'boolean' }, write: { type: 'boolean' } },
  allowPositionals: true,
});

progress('Starting PostgreSQL and Redis');
const postgres = await startPostgres(['shared_buffers=2GB', 'max_wal_size=4GB']);
const { url } = postgres;
const redisServer = await startRedis();
const redis = new Redis(redisServer.url);
const [sql, uuids] = [byHand(url), byHand(url, 'orders_uuid')];
const store = redisStore(redis);

const seeded = new Set<string>();
async function seed(...names: (keyof typeof SEEDS)[]): Promise<void> {
  for (const name of names.filter((it) => !seeded.has(it))) {
    for (const statement of SEEDS[name]) await sql.pool.query(statement);
    seeded.add(name);
  }
}

async function measureClient(client: Client): Promise<Results> {
  progress(client.name);
  await warmUp(client, store);
  const grid: Cell[] = [];
  for (const search of GRID) {
    await redis.flushall();
    grid.push(await measureCell(client, store, search));
  }
  return { name: client.name, grid, words: await measureWords(client, store) };
}

async function measureDatabase(name: 'PostgreSQL' | 'MariaDB' | 'SQLite', dialect: Dialect) {
  const client = kyselyOn(dialect, { name });
  if (name !== 'PostgreSQL')
    for (const statement of SEEDS[name]) await raw.raw(statement).execute(client.db);
  const results = await measureClient(client);
  const growth: Record<string, Pair> = {};
  for (const matches of [10_000, ROWS]) {
    const search = { ...newest(matches), sort: 'total' } as const;
    Object.assign(growth, await measureGrowth(client, store, search));
  }
  await client.close();
  return { ...results, growth };
}

/** Each part gives Markdown, by the name of the comments that it goes between in the docs. */
const parts: Record<string, () => Promise<Record<string, string>>> = {
  async databases() {
    const all = [await measureDatabase('PostgreSQL', postgresDialect(url))];
    const mariadb = await startMariaDb();
    const pool = mysql.createPool(mariadb.url) as never;
    all.push(await measureDatabase('MariaDB', new MysqlDialect({ pool })).finally(mariadb.stop));
    const database = new Sqlite(':memory:') as never;
    all.push(await measureDatabase('SQLite', new SqliteDialect({ database })));
    const requests = Object.keys(all[0]?.growth ?? {});
    return {
      databases: gridTables(all),
      summary: summaryTable(all),
      words: wordsTable(all),
      growth: byClient(
        'Random order, ms',
        all,
        requests.map((what) => [what, ({ growth }) => growth[what]]),
      ),
    };
  },
  async orms() {
    const all: Results[] = [];
    for (const open of [knexOn, drizzleOn, prismaOn, sequelizeOn, typeormOn]) {
      const client = await open(url);
      all.push(await measureClient(client));
      await client.close();
    }
    return { orms: gridTables(all) };
  },
  async modes() {
    const client = kyselyOn(postgresDialect(url));
    await warmUp(client, store);
    const modes = await measureModes(client, store);
    const stored = ratioTable([await measureStored(client, redis)]);
    await client.close();
    return { modes, stored };
  },
  async joins() {
    await seed('relations');
    return { joins: await measureJoins(url, store) };
  },
  async untuned() {
    await seed('relations', 'untuned');
    return { untuned: await measureUntuned(url, store) };
  },
  async newer() {
    await seed('UUIDs');
    return measureNewer(url, store);
  },
  async cpu() {
    await seed('UUIDs');
    const ratios: Ratio[] = [];
    for (const open of [
      (it: string) => kyselyOn(postgresDialect(it)),
      knexOn,
      drizzleOn,
      sequelizeOn,
      typeormOn,
    ]) {
      const client = await open(url);
      ratios.push(await measureCpu(client, sql, store));
      await client.close();
    }
    const client = kyselyOn(postgresDialect(url), { name: 'Kysely, UUIDs', table: 'orders_uuid' });
    ratios.push(await measureCpu(client, uuids, store));
    await client.close();
    ratios.push(
      await measureStall(sql, store, 'integers'),
      await measureStall(uuids, store, 'UUIDs'),
    );
    return { cpu: ratioTable(ratios) };
  },
  async depth() {
    const curves = await measureCurves(sql, store);
    if (flags.write) await writeFile('docs/images/latency.svg', drawChart(curves));
    return { curves: curveTable(curves), depth: ratioTable(await measureDepth(sql, store)) };
  },
  stores: async () => ({
    stores: ratioTable(await compareStores(sql, store, redisServer.url)),
    sizes: sizeTable(await measureSizes(redis)),
  }),
  around: async () => ({ around: ratioTable(await measureAround(sql, store)) }),
  async newCount() {
    const client = kyselyOn(postgresDialect(url));
    return { newCount: ratioTable(await measureNewCount(client, store).finally(client.close)) };
  },
  async http() {
    const ratios: Ratio[] = [];
    for (const framework of ['Express', 'Fastify'])
      ratios.push(...(await measureHttp(framework, url, redisServer.url)));
    return { http: ratioTable(ratios) };
  },
};

async function describeMachine(): Promise<string> {
  const { server_version } = (await sql.pool.query('show server_version')).rows[0];
  const model = cpus()[0]?.model.replace('unknown', '') || arch();
  const redisVersion = /redis_version:(\S+)/.exec(await redis.info('server'))?.[1];
  return `Measured on ${cpus().length} ${model} cores and ${Math.round(totalmem() / 2 ** 30)} GiB: Node ${process.versions.node}, PostgreSQL ${server_version.split(' ')[0]}, Redis ${redisVersion}.`;
}

/** Replaces each section in whichever page of the docs has its pair of comments. */
async function redraw(sections: Record<string, string>): Promise<void> {
  for (const name of await readdir('docs')) {
    if (!name.endsWith('.md')) continue;
    const text = await readFile(`docs/${name}`, 'utf8');
    const redrawn = text.replace(/<!-- (\w+) -->.*?<!-- \/\1 -->/gs, (whole, marker) =>
      marker in sections ? `<!-- ${marker} -->\n${sections[marker]}\n<!-- /${marker} -->` : whole,
    );
    if (redrawn !== text) await writeFile(`docs/${name}`, redrawn);
  }
}

try {
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown)
    throw new Error(
      `There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`,
    );
  await seed('PostgreSQL');
  const sections = { machine: await describeMachine() };
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
    progress(`Part: ${name}`);
    await redis.flushall();
    Object.assign(sections, await parts[name]?.());
    if (flags.write) await redraw(sections);
  }
  progress('Done');
  const asJson = Object.entries(sections).map(([name, text]) => [name, rowsIn(text)]);
  console.log(
    flags.json ? JSON.stringify(Object.fromEntries(asJson)) : Object.values(sections).join('\n\n'),
  );
} finally {
  redis.disconnect();
  await Promise.all([sql.close(), uuids.close()]);
  await Promise.all([postgres.stop(), redisServer.stop()]);
}
