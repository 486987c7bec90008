import {
  badOption,
  type Charge,
  checkOptions,
  createWriter,
  DEFAULT_MAX_BYTES,
  DEFAULT_TIMEOUT_MS,
  OWNERS_SHARE,
  padMarks,
  type Reading,
  type Rules,
  type Slice,
  type SnapshotContent,
  type SnapshotRef,
  type Store,
  type Survey,
  serverRules,
  type WriteResult,
  within,
} from '@dogear/core';
import { openDatabase, type PostgresPool } from './database.ts';
import { aTableName, DEFAULT_TABLE } from './schema.ts';

export type { PostgresConnection, PostgresPool } from './database.ts';
export { postgresSchema } from './schema.ts';

export interface PostgresStoreOptions {
  /** The store's own table, as `name` or `schema.name`. Default `'dogear_snapshots'`. */
  table?: string;
  /** The budget for all snapshots in the table, across processes. Default 256 MB. */
  maxBytes?: number;
  /** How long to wait for PostgreSQL before failing with 503. Default 2,000. */
  timeoutMs?: number;
}

const rules: Rules<PostgresStoreOptions> = { table: aTableName, ...serverRules };

/** A row, its index entries and room for its updates. It also bounds the rows that a survey reads. */
const OVERHEAD_BYTES = 4096;

/**
 * Autovacuum comes once a minute, and a flood can write many budgets in that time. So the store
 * vacuums its table whenever it has written this share of one.
 */
const VACUUM_SHARE = 0.25;

interface Row extends Charge {
  usedAt: string;
}

const NO_ROWS = {
  unvisitedBytes: 0,
  expired: [],
  held: [],
  unvisited: [],
  revisited: [],
  owners: [],
};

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

/**
 * Keeps snapshots in one table of the app's own database, for any number of processes. It creates
 * the table when it is first used.
 *
 * @example
 * const store = postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL }));
 */
export function postgresStore(pool: PostgresPool, options: PostgresStoreOptions = {}): Store {
  // A single Client has `connect` too, but would put snapshots into the app's transactions.
  if (typeof pool?.connect !== 'function' || typeof pool.totalCount !== 'number') {
    throw badOption('pool', 'a Pool from the pg package', pool);
  }
  checkOptions(options, rules);
  const { table = DEFAULT_TABLE, maxBytes = DEFAULT_MAX_BYTES } = options;
  const { run, vacuum } = openDatabase(pool, table, options.timeoutMs ?? DEFAULT_TIMEOUT_MS);

  const writer = createWriter<Row>({
    slack: Infinity,
    async survey({ key, bytes }) {
      const limits = { budget: maxBytes, ceiling: maxBytes };
      // A full survey reads every row, which only an eviction needs.
      const usedBytes = Number(await run('total', []));
      if (usedBytes + bytes <= maxBytes) return { ...limits, ...NO_ROWS, usedBytes };
      const reply = (await run('survey', [key, maxBytes * OWNERS_SHARE])) as string;
      return { ...(JSON.parse(reply) as Survey<Row>), ...limits };
    },
    async evict(victims) {
      const [keys, times] = [victims.map(({ key }) => key), victims.map(({ usedAt }) => usedAt)];
      return Number((await run('evict', [keys, times])) ?? 0);
    },
  });

  const chores = new Set<unknown>();
  /** A chore that fails is done the next time, and is no reason to fail the write before it. */
  async function once(chore: () => Promise<unknown>): Promise<void> {
    if (chores.has(chore)) return;
    chores.add(chore);
    await chore().catch(() => {});
    chores.delete(chore);
  }
  const sweep = (): Promise<unknown> => run('sweep', []);

  // From a random start, so that many short-lived processes do their part too.
  let written = Math.random() * maxBytes * VACUUM_SHARE;
  function noteWritten(bytes: number): void {
    written += bytes;
    if (written < maxBytes * VACUUM_SHARE || chores.has(vacuum)) return;
    written = 0;
    void once(vacuum);
  }

  function write(
    statement: 'create' | 'append',
    { key, binding }: SnapshotRef,
    { info, complete, list }: SnapshotContent,
    more: unknown[],
  ): Promise<WriteResult> {
    const bytes = list.bytes.length + Math.ceil(list.count / 8) + OVERHEAD_BYTES;
    const values = [bytes, info, complete, list.count, list.width, list.bytes, ...more];
    return writer({ key, bytes }, async (limit = maxBytes) => {
      const isSweepDue = await run(statement, [key, binding, limit, ...values]);
      if (isSweepDue === undefined) return false;
      if (isSweepDue === 'true') await once(sweep);
      noteWritten(bytes);
      return true;
    });
  }

  return {
    create: (ref, snapshot) =>
      write('create', ref, snapshot, [
        snapshot.owner,
        interval(snapshot.ttlMs),
        interval(snapshot.maxAgeMs),
      ]),

    append: (ref, seen, content) => write('append', ref, content, [seen]),

    async read({ key, binding }, reading) {
      const { ids, marks, padded, holdMs = 0 } = reading;
      const values = [key, binding, interval(holdMs), Number(padded), marks.start, marks.end];
      const [starts, ends] = [ids.map(({ start }) => start), ids.map(({ end }) => end)];
      const isPlain = ids.length === 1 && Math.min(marks.start, marks.end, ...starts, ...ends) >= 0;
      const reply = await (isPlain
        ? run('readOne', [...values, starts[0], ends[0]])
        : run('read', [...values, starts, ends]));
      return reply === undefined ? undefined : readSlice(reading, reply);
    },

    async mark({ key, binding }, positions, isSet) {
      const rewritten = await run('mark', [key, binding, positions, isSet]);
      noteWritten(Number(rewritten ?? 0));
      return rewritten !== undefined;
    },

    async delete({ key, binding }) {
      await run('remove', [key, binding]);
    },
  };
}
