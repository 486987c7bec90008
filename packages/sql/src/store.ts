import {
  createWriter,
  type EvictionCandidate,
  type NewSnapshot,
  type SnapshotContent,
  type SnapshotRef,
  type Store,
  surveyOf,
  type WriteResult,
} from '@dogear/core';

/** A row as a driver gives it. Drivers differ in the types that they give numbers and text. */
export type Row = Record<string, unknown>;

export interface Listed extends EvictionCandidate {
  key: string;
}

/** What a snapshot counts for, and the most that the total may be with it. */
export interface Room {
  bytes: number;
  limit: number;
}

/**
 * A database's snapshots. The row with the empty key is the ledger, whose `bytes` are the total of
 * all others. A write locks it last, so that it is held only briefly. `used_at` is the time of
 * creation or of the last read, and a hold is a read in the future.
 */
export interface SnapshotTables extends Pick<Store, 'read' | 'mark' | 'delete'> {
  /** Both writes give false if there is no room, or no ledger. */
  create(ref: SnapshotRef, snapshot: NewSnapshot, room: Room): Promise<boolean>;
  append(ref: SnapshotRef, seen: string, content: SnapshotContent, room: Room): Promise<boolean>;
  /** The ledger's total, or NaN. */
  total(): Promise<number>;
  /** Makes the ledger, or puts it right after someone has deleted rows. */
  recount(): Promise<unknown>;
  /** Rows of `key`, `bytes`, `owner` and `used_at`, and of `visited`, `held` and `expired` as 0 or 1. */
  list(which: 'all' | 'expired'): Promise<Row[]>;
  /** Spares those whose `usedAt` has changed. Gives the number of live ones removed. */
  evict(victims: Listed[]): Promise<number>;
}

/** A row, its index entries and room for its updates. It also bounds the rows that a survey reads. */
const OVERHEAD_BYTES = 4096;

/** The most snapshots that one transaction removes. */
export const BATCH = 1000;

const SWEEP_EVERY_MS = 60_000;

const listed = (row: Row): Listed => ({
  key: String(row.key),
  bytes: Number(row.bytes),
  owner: String(row.owner),
  usedAt: Number(row.used_at),
  visited: Number(row.visited) === 1,
  held: Number(row.held) === 1,
  expired: Number(row.expired) === 1,
});

/** Keeps a database's snapshots within the budget, and clears expired ones away as it writes. */
export function sqlStore(tables: SnapshotTables, maxBytes: number): Store {
  const writer = createWriter<Listed>({
    batch: BATCH,
    slack: Infinity,
    evict: tables.evict,
    async survey({ key, bytes }) {
      const empty = { ...surveyOf<Listed>([], maxBytes), ceiling: maxBytes };
      // Only an eviction needs every row.
      const usedBytes = await tables.total();
      if (usedBytes + bytes <= maxBytes || bytes > maxBytes) return { ...empty, usedBytes };
      await tables.recount();
      const others = (await tables.list('all')).map(listed).filter((row) => row.key !== key);
      return { ...empty, ...surveyOf(others, maxBytes) };
    },
  });

  let sweepAt = 0;
  async function sweep(): Promise<void> {
    sweepAt = performance.now() + SWEEP_EVERY_MS;
    const expired = await tables.list('expired');
    if (expired.length > 0) await tables.evict(expired.map(listed));
    if (expired.length === BATCH) sweepAt = 0;
  }

  async function write(
    { key }: SnapshotRef,
    { list }: SnapshotContent,
    attempt: (room: Room) => Promise<boolean>,
  ): Promise<WriteResult> {
    const bytes = list.bytes.length + Math.ceil(list.count / 8) + OVERHEAD_BYTES;
    const result = await writer({ key, bytes }, (limit = maxBytes) => attempt({ bytes, limit }));
    // Awaited, since a serverless host may freeze the process once it has answered. A sweep that
    // fails is done the next time, and is no reason to fail the write.
    if (performance.now() >= sweepAt) await sweep().catch(() => {});
    return result;
  }

  return {
    create: (ref, snapshot) => write(ref, snapshot, (room) => tables.create(ref, snapshot, room)),
    append: (ref, seen, content) =>
      write(ref, content, (room) => tables.append(ref, seen, content, room)),
    read: tables.read,
    mark: tables.mark,
    delete: tables.delete,
  };
}
