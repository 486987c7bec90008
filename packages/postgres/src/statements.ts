// Each operation is one statement, which takes one round trip where the portable SQL takes several,
// and holds no lock while the client is thinking. `SnapshotTables` describes the ledger row.
// `marks` leaves off zeros at its end until the first one is set.

import { BATCH } from '@dogear/sql';

export type StatementName =
  | ('create' | 'append' | 'read' | 'readOne' | 'mark' | 'remove')
  | ('total' | 'recount' | 'all' | 'expired' | 'evict')
  | ('probe' | 'size' | 'vacuum' | 'shrink');

const MINE = 'key = $1 AND binding = $2 AND expires_at > now()';

/** A position as `Array.prototype.slice` takes it, and one that is known not to be negative. */
const anyPosition = (at: string): string =>
  `(CASE WHEN ${at} < 0 THEN greatest(0, count + ${at}) ELSE least(count, ${at}) END)`;
const forward = (at: string): string => `least(count, ${at})`;

const offset = (position: string): string =>
  `('x' || encode(substr(ids, ${position} * 4 + 1, 4), 'hex'))::bit(32)::int`;

/** The bytes of a stretch of ids, as `cutIds` gives them. */
function cut(from: string, to: string): string {
  return `encode(CASE WHEN width > 0 THEN substr(ids, ${from} * width + 1, (${to} - ${from}) * width)
    ELSE substr(ids, ${from} * 4 + 1, (${to} - ${from} + 1) * 4)
      || substr(ids, ${offset(from)} + 1, ${offset(to)} - ${offset(from)}) END, 'hex')`;
}

const USED_AT = '(extract(epoch FROM used_at) * 1000000)::bigint';

export function statementsFor(table: string): Record<StatementName, string> {
  // $3 the hold, $4 1 if padded, $5 and $6 the marks' stretch
  const read = (position: typeof forward, ids: string): string => {
    const from = `${position('$5::int')} / 8`;
    const to = `(least(count, ${position('$6::int')} + $4::int * marked) + 7) / 8`;
    return `UPDATE ${table} SET visited = true, used_at = greatest(used_at, now() + $3::interval),
      expires_at = least(deadline, now() + ttl)
    WHERE ${MINE} RETURNING concat_ws(' ', complete::int, count, width, marked,
      CASE WHEN marked > 0 THEN bit_count(substr(marks, 1, ${from})) ELSE 0 END,
      CASE WHEN marked > 0 THEN encode(substr(marks, ${from} + 1, ${to} - ${from}), 'hex') ELSE '' END,
      ${ids}, info) AS reply`;
  };

  /** Deletes rows, takes them off the total, and counts the live ones among them. */
  const removing = (rows: string): string => `
    WITH gone AS (
      DELETE FROM ${table} WHERE key = ANY(ARRAY(SELECT key FROM ${table} WHERE ${rows} FOR UPDATE))
      RETURNING bytes, expires_at
    )
    UPDATE ${table} SET bytes = bytes - (SELECT coalesce(sum(bytes), 0) FROM gone)
    WHERE key = '' RETURNING (SELECT count(*) FROM gone WHERE expires_at > now()) AS live`;

  const all = `SELECT key, bytes, owner, ${USED_AT} AS used_at, visited::int,
    (visited AND used_at > now())::int AS held, (expires_at <= now())::int AS expired
    FROM ${table} WHERE key <> ''`;

  return {
    // Both writes: $3 the limit, $4 bytes, $5 info, $6 complete, $7 count, $8 width, $9 ids.
    // They give no row if there is no room.
    // $10 owner, $11 ttl, $12 greatest age
    create: `
      WITH room AS (
        UPDATE ${table} SET bytes = bytes + $4::bigint
        WHERE key = '' AND bytes + $4::bigint <= $3::bigint RETURNING key
      )
      INSERT INTO ${table} (key, binding, bytes, info, complete, count, width, ids, owner, ttl,
        deadline, expires_at, used_at, visited, marked, marks)
      SELECT $1::text, $2::text, $4::bigint, $5::text, $6::boolean, $7::int, $8::int, $9::bytea,
        $10::text, $11::interval, now() + $12::interval, now() + least($11::interval, $12::interval),
        now(), false, 0, '' FROM room RETURNING 1`,

    // $10 the info seen
    append: `
      WITH seen AS (SELECT bytes AS had FROM ${table} WHERE ${MINE} AND info = $10 FOR UPDATE),
      room AS (
        UPDATE ${table} SET bytes = bytes + $4::bigint - had
        FROM seen WHERE key = '' AND bytes + $4::bigint - had <= $3::bigint RETURNING key
      ), grown AS (
        UPDATE ${table} SET bytes = $4::bigint, info = $5, complete = $6, count = $7, width = $8, ids = $9
        WHERE key = $1 AND EXISTS (SELECT FROM room)
      )
      SELECT 1 WHERE EXISTS (SELECT FROM room) OR NOT EXISTS (SELECT FROM seen)`,

    // $7 and $8 the stretches' starts and ends. Most pages ask for one, counted from the start.
    readOne: read(forward, cut(forward('$7::int'), forward('$8::int'))),
    read: read(
      anyPosition,
      `(SELECT coalesce(string_agg(${cut(anyPosition('first'), anyPosition('last'))}, ',' ORDER BY nth), '')
      FROM unnest($7::int[], $8::int[]) WITH ORDINALITY AS stretch (first, last, nth))`,
    ),

    // $3 positions, $4 whether to set. Joins the changed bytes and the runs between them.
    mark: `
      UPDATE ${table} SET (marks, marked) = (
        SELECT bits, bit_count(bits)
        FROM (SELECT marks || decode(repeat('00', (count + 7) / 8 - length(marks)), 'hex') AS whole OFFSET 0) padded,
        LATERAL (
          SELECT coalesce(string_agg(set_byte(substr(whole, run + 1, at - run + 1), at - run,
            CASE WHEN $4 THEN get_byte(whole, at) | mask ELSE get_byte(whole, at) & ~mask END
          ), '' ORDER BY at), '') || substr(whole, coalesce(max(at) + 2, 1)) AS bits
          FROM (
            SELECT p / 8 AS at, bit_or(128 >> p % 8) AS mask, lag(p / 8 + 1, 1, 0) OVER (ORDER BY p / 8) AS run
            FROM unnest($3::int[]) p WHERE p < count GROUP BY p / 8
          ) changed
        ) joined
      ) WHERE ${MINE} RETURNING length(marks) AS bytes`,

    remove: removing(MINE),

    total: `SELECT bytes FROM ${table} WHERE key = ''`,

    // It leaves the total alone if another statement has changed it meanwhile.
    recount: `
      INSERT INTO ${table} AS ledger (key, bytes, expires_at)
      SELECT '', coalesce(sum(bytes), 0), now() FROM ${table} WHERE key <> ''
      ON CONFLICT (key) DO UPDATE SET bytes = excluded.bytes
      WHERE ledger.bytes = (SELECT bytes FROM ${table} WHERE key = '')`,

    all,
    expired: `${all} AND expires_at <= now() LIMIT ${BATCH}`,

    // $1 keys, $2 when the survey saw that each was used. In order, so that two cannot deadlock.
    evict: removing(`key = ANY($1::text[])
      AND (key, ${USED_AT}) IN (SELECT * FROM unnest($1::text[], $2::bigint[])) ORDER BY key`),

    // A server goes on waiting for a lock after its client has left, so the probe asks for ours.
    probe: `SET LOCAL lock_timeout = 50; DELETE FROM ${table} WHERE false`,

    size: `SELECT pg_table_size('${table.replaceAll("'", "''")}') AS bytes`,
    vacuum: `VACUUM (SKIP_LOCKED, TRUNCATE false, INDEX_CLEANUP true) ${table}`,
    shrink: `VACUUM (SKIP_LOCKED, TRUNCATE true, INDEX_CLEANUP true) ${table}`,
  };
}
