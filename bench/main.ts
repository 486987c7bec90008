// npm run bench [-- --json] [-- --write]. With --write it also redraws the figures in docs/.
import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { arch, cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Redis } from 'ioredis';
import { startPostgres } from '../test/servers/databases.ts';
import { startRedis } from '../test/servers/redis.ts';
import { drawChart } from './chart.ts';
import { DEFAULT_CAP, type Grid, measureGrid } from './grid.ts';
import { measureHttp } from './http.ts';
import { progress } from './measure.ts';
import { gridTables, type Results, ratioTable, sizeTable } from './report.ts';
import { searchOn } from './search.ts';
import {
  connectPostgres,
  type Database,
  KEY_KINDS,
  ROWS,
  seededSqlite,
  seedPostgres,
} from './tables.ts';
import { Probes, type Ratio, ratiosOfGrid } from './targets.ts';

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, write: { type: 'boolean' } },
});

async function measureGrids(redis: Redis, database: Database): Promise<Grid[]> {
  const grids: Grid[] = [];
  for (const sort of ['indexed', 'unindexed'] as const) {
    for (const kind of KEY_KINDS) {
      const search = searchOn(database, kind, sort);
      progress(search.name);
      // The targets are read from one grid, which gets more time.
      const seconds = grids.length === 0 && database.name === 'PostgreSQL' ? 15 : 6;
      grids.push(await measureGrid(redis, search, sort === 'indexed' ? ROWS : ROWS / 10, seconds));
    }
  }
  return grids;
}

async function measureTargets(
  redis: Redis,
  postgres: Database,
): Promise<Pick<Results, 'ratios' | 'bytesPerId'>> {
  const probes = new Probes(redis);
  const [integers, uuids] = [
    searchOn(postgres, 'integer', 'indexed'),
    searchOn(postgres, 'uuid', 'indexed'),
  ];
  progress('Depth, first pages, memory and stalls');
  const ratios: Ratio[] = [
    ...(await probes.depth(integers)),
    ...(await probes.firstPage(integers, uuids)),
    ...(await probes.memory(integers)),
  ];
  for (const maxIds of [DEFAULT_CAP, ROWS]) {
    ratios.push(
      await probes.stall(integers, 'integers', maxIds),
      await probes.stall(uuids, 'UUIDs', maxIds),
    );
  }
  const bytesPerId = {
    '32-bit integers': await probes.bytesPerId((nth) => nth),
    '64-bit integers, as decimal strings': await probes.bytesPerId((nth) =>
      String(2n ** 62n + BigInt(nth)),
    ),
    UUIDs: await probes.bytesPerId(() => randomUUID()),
    'Other strings of 26 characters': await probes.bytesPerId((nth) =>
      String(nth).padStart(26, 'A'),
    ),
  };
  return { ratios, bytesPerId };
}

async function describeMachine(
  redis: Redis,
  postgres: Database,
  sqlite: Database,
): Promise<string> {
  const versions = [
    `Node ${process.versions.node}`,
    `PostgreSQL ${String(await postgres.column('show server_version')).split(' ')[0]}`,
    `SQLite ${await sqlite.column('select sqlite_version()')}`,
    `Redis ${/redis_version:(\S+)/.exec(await redis.info('server'))?.[1]}`,
  ];
  const model = cpus()[0]?.model.replace('unknown', '');
  return `Measured on ${cpus().length} ${model || arch()} cores and ${Math.round(totalmem() / 2 ** 30)} GiB: ${versions.join(', ')}.`;
}

async function rewrite(path: string, marker: string, content: string): Promise<void> {
  const section = new RegExp(`(<!-- ${marker} -->).*(<!-- /${marker} -->)`, 's');
  await writeFile(
    path,
    (await readFile(path, 'utf8')).replace(
      section,
      (_, open, close) => `${open}\n${content}\n${close}`,
    ),
  );
}

progress('Starting PostgreSQL and Redis');
const [postgresServer, redisServer] = await Promise.all([
  startPostgres(['shared_buffers=1GB', 'max_wal_size=4GB']),
  startRedis(),
]);
const folder = await mkdtemp(join(tmpdir(), 'dogear-bench-'));
const [redis, postgres] = [new Redis(redisServer.url), connectPostgres(postgresServer.url)];
try {
  progress('Seeding a million rows for each kind of key');
  await seedPostgres(postgres);
  const grids = await measureGrids(redis, postgres);
  const [main] = grids as [Grid];
  const { ratios, bytesPerId } = await measureTargets(redis, postgres);
  ratios.unshift(...ratiosOfGrid(main));
  for (const framework of ['Express', 'Fastify']) {
    progress(`HTTP on ${framework}`);
    ratios.push(...(await measureHttp(framework, postgresServer.url, redisServer.url)));
  }
  progress('Seeding SQLite');
  const sqlite = seededSqlite(folder);
  grids.push(...(await measureGrids(redis, sqlite)));
  const results = {
    machine: await describeMachine(redis, postgres, sqlite),
    ratios,
    bytesPerId,
    grids,
  };
  sqlite.close();
  progress('Done');

  const tables = [
    'Milliseconds: median (p99)',
    gridTables(results),
    sizeTable(results),
    ratioTable(results),
  ];
  console.log(flags.json ? JSON.stringify(results, null, 2) : tables.join('\n\n'));
  if (flags.write) {
    await rewrite('docs/performance.md', 'ratios', ratioTable(results));
    await rewrite('docs/performance.md', 'grids', gridTables(results));
    await rewrite('docs/operations.md', 'sizes', sizeTable(results));
    await writeFile('docs/images/latency.svg', drawChart(main));
  }
} finally {
  redis.disconnect();
  await postgres.close();
  await Promise.all([postgresServer.stop(), redisServer.stop(), rm(folder, { recursive: true })]);
}
