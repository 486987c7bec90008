import {
  countMarks,
  markBytes,
  padMarks,
  type Reading,
  type Slice,
  type SnapshotRef,
  type Store,
} from '@dogear/core';
import type { Row } from '../store.ts';
import type { Driver, SqlSyntax, Steps } from './driver.ts';
import { bufferOf, joinParts, partAt, partsOf, unpackMarks } from './parts.ts';
import type { TableNames } from './schema.ts';

/**
 * A read is written down at most this often in one `ttlMs`, since a write costs a commit. To make
 * up for the reads that are not, each that is prolongs the snapshot by that much more.
 */
const UPDATES_PER_TTL = 64;

interface Fetched {
  /** The snapshot's own columns. */
  row: Row;
  parts: Map<number, Buffer>;
}

function sliceOf({ row, parts }: Fetched, reading: Reading): Slice {
  const [count, width, marked] = [Number(row.id_count), Number(row.width), Number(row.marked)];
  const marks = marked > 0 ? unpackMarks(bufferOf(row.marks)) : Buffer.alloc(0);
  const { start, end } = markBytes(reading, count, marked);
  return {
    info: String(row.info),
    complete: Number(row.complete) === 1,
    count,
    marked,
    marks: padMarks(marks.subarray(start, end), reading, count, marked),
    markedBefore: countMarks(marks.subarray(0, start)),
    ids: reading.ids.map((stretch) => joinParts(parts, { count, width }, stretch)),
  };
}

/** @param isEvictionNear Whether to write down every read, which the order of eviction needs. */
export function createRead(
  driver: Driver,
  { now, least, greatest }: SqlSyntax,
  names: TableNames,
  isEvictionNear: () => boolean,
): Store['read'] {
  const { snapshots } = names;
  const isDue = `visited = 0 OR expires_at < ${least}(deadline, ${now} + ttl)`;
  // One statement, so that the snapshot's row and its parts are from one moment.
  const select = (parts: string): string => `SELECT id_count, width, marked, complete, info, marks,
      (${isDue}) AS is_due, part, ids
    FROM ${snapshots} s LEFT JOIN ${names.parts} p ON p.snapshot_key = s.snapshot_key AND ${parts}
    WHERE s.snapshot_key = ? AND binding = ? AND expires_at > ${now}`;
  const selectOne = select('part = ?');
  const selectRange = select('part BETWEEN ? AND ?');
  const prolong = `UPDATE ${snapshots} SET visited = 1, used_at = ${greatest}(used_at, ${now} + ?),
      expires_at = ${least}(deadline, ${now} + ttl + ROUND(ttl / ${UPDATES_PER_TTL}))
    WHERE snapshot_key = ?`;

  function* fetch({ key, binding }: SnapshotRef, reading: Reading): Steps<Fetched | undefined> {
    const { start = 0, end = 0 } = reading.ids[0] ?? {};
    // Which parts a stretch from the end needs is known only once the list's length is.
    const [first, last] = start < 0 ? [0, -1] : [partAt(start), partAt(end - 1)];
    let { rows } = yield first === last
      ? [selectOne, first, key, binding]
      : [selectRange, first, last, key, binding];
    for (let askedFor: number | undefined; rows[0]; ) {
      const row = rows[0];
      const count = Number(row.id_count);
      const parts = new Map<number, Buffer>();
      for (const { part, ids } of rows) if (part !== null) parts.set(Number(part), bufferOf(ids));
      const needed = reading.ids.map((stretch) => partsOf(count, stretch));
      if (needed.every((some) => some.every((part) => parts.has(part)))) return { row, parts };
      // Someone has deleted them.
      if (count === askedFor) break;
      askedFor = count;
      ({ rows } = yield [select(`part IN (${[...new Set(needed.flat())]})`), key, binding]);
    }
    return undefined;
  }

  return async (ref, reading) => {
    const found = await driver.read(() => fetch(ref, reading));
    if (!found) return undefined;
    if (Number(found.row.is_due) === 1 || reading.holdMs || isEvictionNear()) {
      await driver.runIfFree([prolong, reading.holdMs ?? 0, ref.key]);
    }
    return sliceOf(found, reading);
  };
}
