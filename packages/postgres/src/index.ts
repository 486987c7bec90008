import {
  padMarks,
  type Reading,
  type Slice,
  type SnapshotContent,
  type SnapshotRef,
  type Store,
  within,
} from '@dogear/core';
import {
  type Room,
  type SnapshotTables,
  type SqlStoreOptions,
  settingsOf,
  sqlStore,
} from '@dogear/sql';
import { type Database, openDatabase } from './database.ts';
import type { PostgresPool } from './pool.ts';
import { createVacuum } from './vacuum.ts';

export type { PostgresConnection, PostgresPool } from './pool.ts';
export { postgresSchema } from './schema.ts';
export type { SqlStoreOptions as PostgresStoreOptions };

/** PostgreSQL 14 takes 32 bits for a field of an interval, which is 68 years of seconds. */
const interval = (ms: number): string => `${Math.min(ms / 1000, 2 ** 31 - 1)} s`;

function readSlice(reading: Reading, reply: string): Slice {
  const [complete, ...fields] = reply.split(' ');
  const [count = 0, width = 0, marked = 0, markedBefore = 0] = fields.slice(0, 4).map(Number);
  const [marks = '', ids = ''] = fields.slice(4);
  const parts = ids.split(',');
  return {
    info: fields.slice(6).join(' '),
    complete: complete === '1',
    count,
    marked,
    markedBefore,
    marks: padMarks(Buffer.from(marks, 'hex'), reading, count, marked),
    ids: reading.ids.map((stretch, index) => {
      const { start, end } = within(count, stretch);
      return { count: end - start, width, bytes: Buffer.from(parts[index] as string, 'hex') };
    }),
  };
}

function tableIn(database: Database, maxBytes: number): SnapshotTables {
  const { run } = database;
  const vacuumAfter = createVacuum(database, maxBytes);

  async function write(
    statement: 'create' | 'append',
    { key, binding }: SnapshotRef,
    { info, complete, list }: SnapshotContent,
    { bytes, limit }: Room,
    ...more: string[]
  ): Promise<boolean> {
    const content = [info, complete, list.count, list.width, list.bytes];
    const [written] = await run(statement, [key, binding, limit, bytes, ...content, ...more]);
    if (written) void vacuumAfter(bytes);
    return written !== undefined;
  }

  return {
    create(ref, snapshot, room) {
      const { owner, ttlMs, maxAgeMs } = snapshot;
      return write('create', ref, snapshot, room, owner, interval(ttlMs), interval(maxAgeMs));
    },

    append: (ref, seen, content, room) => write('append', ref, content, room, seen),

    async read({ key, binding }, reading) {
      const { ids, marks, padded, holdMs = 0 } = reading;
      const values = [key, binding, interval(holdMs), Number(padded), marks.start, marks.end];
      const [starts, ends] = [ids.map(({ start }) => start), ids.map(({ end }) => end)];
      const isPlain = ids.length === 1 && Math.min(marks.start, marks.end, ...starts, ...ends) >= 0;
      const [row] = await (isPlain
        ? run('readOne', [...values, starts[0], ends[0]])
        : run('read', [...values, starts, ends]));
      return row && readSlice(reading, String(row.reply));
    },

    async mark({ key, binding }, positions, isSet) {
      const [rewritten] = await run('mark', [key, binding, positions, isSet]);
      if (rewritten) void vacuumAfter(Number(rewritten.bytes));
      return rewritten !== undefined;
    },

    async delete({ key, binding }) {
      await run('remove', [key, binding]);
    },

    total: async () => Number((await run('total'))[0]?.bytes),
    recount: () => run('recount'),
    list: run,

    async evict(victims) {
      const [keys, times] = [victims.map(({ key }) => key), victims.map(({ usedAt }) => usedAt)];
      return Number((await run('evict', [keys, times]))[0]?.live ?? 0);
    },
  };
}

/**
 * Keeps snapshots in one table of the app's own database, for any number of processes. It creates
 * the table when it is first used, and opens a few connections of its own with the pool's settings.
 *
 * @example
 * const store = postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL }));
 */
export function postgresStore(pool: PostgresPool, options: SqlStoreOptions = {}): Store {
  const { table, maxBytes, timeoutMs } = settingsOf(options);
  return sqlStore(tableIn(openDatabase(pool, table, timeoutMs), maxBytes), maxBytes);
}
