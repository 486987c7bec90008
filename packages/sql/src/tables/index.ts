import { type PackedIds, type SnapshotRef, setMark } from '@dogear/core';
import type { SqlStoreOptions } from '../options.ts';
import { BATCH, type Room, type Row, type SnapshotTables } from '../store.ts';
import { type Driver, placeholders, type SqlSyntax, type Steps } from './driver.ts';
import { bufferOf, packMarks, partsToInsert, unpackMarks } from './parts.ts';
import { createRead } from './read.ts';
import { namesOf } from './schema.ts';

/** Snapshots in plain SQL that both MySQL and SQLite run. */
export function portableTables(
  driver: Driver,
  syntax: SqlSyntax,
  { table, maxBytes }: Required<SqlStoreOptions>,
): SnapshotTables {
  const { now, forUpdate } = syntax;
  const names = namesOf(table);
  const { snapshots, parts } = names;
  const selectTotal = `SELECT bytes FROM ${snapshots} WHERE snapshot_key = ''`;
  const deleteIds = `DELETE FROM ${parts} WHERE snapshot_key = ?`;
  /** As this process saw it at its last write. */
  let lastTotal = 0;

  const select = (text: string): Promise<Row[]> =>
    driver.run(function* () {
      return (yield [text]).rows;
    });

  /** Commits, unless `work` gives false. */
  const transaction = <Result>(work: () => Steps<Result>): Promise<Result> =>
    driver.run(function* () {
      yield [syntax.begin];
      const result = yield* work();
      yield [result === false ? 'ROLLBACK' : 'COMMIT'];
      return result;
    });

  function* lock({ key, binding }: SnapshotRef): Steps<Row | undefined> {
    const text = `SELECT snapshot_key, bytes, info, id_count, marked, marks FROM ${snapshots}
      WHERE snapshot_key = ? AND binding = ? AND expires_at > ${now} ${forUpdate}`;
    return (yield [text, key, binding]).rows[0];
  }

  /** Stores the ids, and adds to the total if that stays within the limit. */
  function* putIds(key: string, list: PackedIds, { bytes, limit }: Room): Steps<boolean> {
    for (const group of partsToInsert(list)) {
      const text = `INSERT INTO ${parts} VALUES ${placeholders(group, '(?, ?, ?)')}`;
      yield [text, ...group.flatMap((part) => [key, ...part])];
    }
    lastTotal = Number((yield [selectTotal]).rows[0]?.bytes);
    const text = `UPDATE ${snapshots} SET bytes = bytes + ? WHERE snapshot_key = '' AND bytes <= ?`;
    return (yield [text, bytes, limit - bytes]).changes > 0;
  }

  function* remove(rows: Row[]): Steps<void> {
    if (rows.length === 0) return;
    const keys = rows.map((row) => String(row.snapshot_key));
    for (const name of [snapshots, parts]) {
      yield [`DELETE FROM ${name} WHERE snapshot_key IN (${placeholders(keys)})`, ...keys];
    }
    const freed = rows.reduce((sum, row) => sum + Number(row.bytes), 0);
    yield [`UPDATE ${snapshots} SET bytes = bytes - ? WHERE snapshot_key = ''`, freed];
  }

  return {
    read: createRead(driver, syntax, names, () => lastTotal > maxBytes / 2),

    create: ({ key, binding }, { owner, ttlMs, maxAgeMs, info, complete, list }, room) =>
      transaction(function* () {
        const times = [Math.min(ttlMs, maxAgeMs), maxAgeMs, ttlMs];
        const content = [list.count, list.width, Number(complete), binding, owner, info];
        const text = `INSERT INTO ${snapshots} (snapshot_key, bytes, expires_at, deadline, ttl,
            id_count, width, complete, binding, owner, info, used_at, marked, visited, marks)
          VALUES (?, ?, ${now} + ?, ${now} + ?, ?, ${placeholders(content)}, ${now}, 0, 0, X'')`;
        yield [text, key, room.bytes, ...times, ...content];
        return yield* putIds(key, list, room);
      }),

    append: (ref, seen, { info, complete, list }, { bytes, limit }) =>
      transaction(function* () {
        const row = yield* lock(ref);
        if (!row || String(row.info) !== seen) return true;
        const text = `UPDATE ${snapshots} SET bytes = ?, info = ?, complete = ?, id_count = ?, width = ?
          WHERE snapshot_key = ?`;
        yield [text, bytes, info, Number(complete), list.count, list.width, ref.key];
        yield [deleteIds, ref.key];
        return yield* putIds(ref.key, list, { bytes: bytes - Number(row.bytes), limit });
      }),

    mark: (ref, positions, isSet) =>
      transaction(function* () {
        const row = yield* lock(ref);
        if (!row) return false;
        const count = Number(row.id_count);
        const marks = Buffer.concat(
          [unpackMarks(bufferOf(row.marks)), Buffer.of(0)],
          (count + 7) >> 3,
        );
        let marked = Number(row.marked);
        for (const at of positions) if (at < count) marked += setMark(marks, at, isSet);
        const text = `UPDATE ${snapshots} SET marks = ?, marked = ? WHERE snapshot_key = ?`;
        yield [text, packMarks(marks), marked, ref.key];
        return true;
      }),

    delete: (ref) =>
      transaction(function* () {
        const row = yield* lock(ref);
        if (row) yield* remove([row]);
      }),

    total: async () => Number((await select(selectTotal))[0]?.bytes),

    recount: () =>
      transaction(function* () {
        const [ledger] = (yield [`${selectTotal} ${forUpdate}`]).rows;
        const insert = `${syntax.insertIgnore} INTO ${snapshots} (snapshot_key, bytes) VALUES ('', ?)`;
        // Another process has just made it.
        if (!ledger && (yield [insert, 0]).changes === 0) return;
        const sum = `SELECT COALESCE(SUM(bytes), 0) AS bytes FROM ${snapshots} WHERE snapshot_key <> ''`;
        const bytes = Number((yield [sum]).rows[0]?.bytes);
        if (bytes === Number(ledger?.bytes)) return;
        yield [`UPDATE ${snapshots} SET bytes = ? WHERE snapshot_key = ''`, bytes];
        const orphans = `SELECT snapshot_key FROM ${parts}
          WHERE part = 0 AND snapshot_key NOT IN (SELECT snapshot_key FROM ${snapshots})`;
        for (const row of (yield [orphans]).rows) yield [deleteIds, String(row.snapshot_key)];
      }),

    list: (which) =>
      select(`SELECT snapshot_key AS \`key\`, bytes, owner, used_at, visited,
          used_at > ${now} AS held, expires_at <= ${now} AS expired FROM ${snapshots}
        WHERE ${which === 'all' ? "snapshot_key <> ''" : `expires_at <= ${now} LIMIT ${BATCH}`}`),

    evict: (victims) =>
      transaction(function* () {
        const usedAt = new Map(victims.map((victim) => [victim.key, victim.usedAt]));
        const text = `SELECT snapshot_key, bytes, used_at, expires_at > ${now} AS live FROM ${snapshots}
          WHERE snapshot_key IN (${placeholders(victims)}) ORDER BY snapshot_key ${forUpdate}`;
        const { rows } = yield [text, ...usedAt.keys()];
        const unread = rows.filter(
          (row) => Number(row.used_at) === usedAt.get(String(row.snapshot_key)),
        );
        yield* remove(unread);
        return unread.filter((row) => Number(row.live) === 1).length;
      }),
  };
}
