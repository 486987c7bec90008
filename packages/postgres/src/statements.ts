// Each operation is one statement, so no connection is held between two of them, and a pooler may
// give each to another. Each gives at most one text, `reply`, which no type parser of the app alters.
//
// The row with the empty key is the ledger: its `bytes` are the total of all others, and its
// `expires_at` says when to sweep. A statement locks it last, so no two can deadlock.
// `used_at` is the time of creation or of the last read. A hold is a read in the future.
// `marks` leaves off zeros at its end until the first one is set.

export type StatementName =
  | 'create'
  | 'append'
  | 'read'
  | 'readOne'
  | 'mark'
  | 'remove'
  | 'total'
  | 'survey'
  | 'evict'
  | 'sweep';

/** Snapshots that a survey lists from each queue, and the most that one statement removes. */
const BATCH = 1000;

const MINE = 'key = $1 AND binding = $2 AND expires_at > now()';

/** A position as `Array.prototype.slice` takes it, and one that is known not to be negative. */
const anyPlace = (at: string): string =>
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

const listed = (condition: string): string => `coalesce(json_agg(
  json_build_object('key', key, 'bytes', bytes, 'usedAt', used_at) ORDER BY used_at
) FILTER (WHERE ${condition}), '[]')`;

const queue = (name: string): string => `'${name}', (SELECT ${listed('true')}
  FROM (SELECT * FROM kept WHERE queue = '${name}' ORDER BY used_at LIMIT ${BATCH}) head)`;

export function statementsFor(table: string): Record<StatementName, string> {
  // $3 the hold, $4 1 if padded, $5 and $6 the marks' stretch
  const read = (place: typeof forward, ids: string): string => {
    const from = `${place('$5::int')} / 8`;
    const to = `(least(count, ${place('$6::int')} + $4::int * marked) + 7) / 8`;
    return `UPDATE ${table} SET visited = true, used_at = greatest(used_at, now() + $3::interval),
      expires_at = least(deadline, now() + ttl)
    WHERE ${MINE} RETURNING concat_ws(' ', complete::int, count, width, marked,
      CASE WHEN marked > 0 THEN bit_count(substr(marks, 1, ${from})) ELSE 0 END,
      CASE WHEN marked > 0 THEN encode(substr(marks, ${from} + 1, ${to} - ${from}), 'hex') ELSE '' END,
      ${ids}, info) AS reply`;
  };

  /** Deletes rows, takes them off the total, and counts the live ones among them. */
  const removing = (rows: string, lock = '', alsoSet = ''): string => `
    WITH gone AS (
      DELETE FROM ${table} WHERE key = ANY(ARRAY(
        SELECT key FROM ${table} WHERE ${rows} LIMIT ${BATCH} FOR UPDATE ${lock}
      )) RETURNING bytes, expires_at
    )
    UPDATE ${table} SET bytes = bytes - (SELECT coalesce(sum(bytes), 0) FROM gone) ${alsoSet}
    WHERE key = '' RETURNING (SELECT count(*) FROM gone WHERE expires_at > now())::text AS reply`;

  return {
    // Both writes: $3 the limit, $4 bytes, $5 info, $6 complete, $7 count, $8 width, $9 ids.
    // They give no row if there is no room, and else whether a sweep is due.
    // $10 owner, $11 ttl, $12 greatest age
    create: `
      WITH life AS (SELECT now() + least($11::interval, $12::interval) AS ends),
      room AS (
        UPDATE ${table} SET bytes = bytes + $4::bigint, expires_at = least(expires_at, ends)
        FROM life WHERE key = '' AND bytes + $4::bigint <= $3::bigint RETURNING expires_at, ends
      ), added AS (
        INSERT INTO ${table} (key, binding, bytes, info, complete, count, width, ids, owner, ttl,
          deadline, expires_at, used_at, visited, marked, marks)
        SELECT $1::text, $2::text, $4::bigint, $5::text, $6::boolean, $7::int, $8::int, $9::bytea,
          $10::text, $11::interval, now() + $12::interval, ends, now(), false, 0, '' FROM room
      )
      SELECT (expires_at <= now())::text AS reply FROM room`,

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
      SELECT 'false' AS reply WHERE EXISTS (SELECT FROM room) OR NOT EXISTS (SELECT FROM seen)`,

    // $7 and $8 the stretches' starts and ends. Most pages ask for one, counted from the start.
    readOne: read(forward, cut(forward('$7::int'), forward('$8::int'))),
    read: read(
      anyPlace,
      `(SELECT coalesce(string_agg(${cut(anyPlace('first'), anyPlace('last'))}, ',' ORDER BY nth), '')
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
      ) WHERE ${MINE} RETURNING length(marks)::text AS reply`,

    // $1 the incoming key, $2 an owner's share. It also puts the total right, or back after a crash
    // has emptied the table, unless another statement has changed it meanwhile. A subquery for each
    // owner would look so costly to the planner that it would spend half a second on JIT.
    survey: `
      WITH kept AS (
        SELECT key, owner, bytes, used_at, CASE WHEN expires_at <= now() THEN 'expired'
          WHEN NOT visited THEN 'unvisited' WHEN used_at > now() THEN 'held' ELSE 'revisited' END AS queue
        FROM ${table} WHERE key <> ''
      ), mended AS (
        INSERT INTO ${table} AS ledger (key, bytes, expires_at)
        SELECT '', coalesce(sum(bytes), 0), now() FROM kept
        ON CONFLICT (key) DO UPDATE SET bytes = excluded.bytes
        WHERE ledger.bytes = (SELECT bytes FROM ${table} WHERE key = '')
      ), large AS (
        SELECT owner, sum(bytes) AS holding FROM kept GROUP BY owner HAVING sum(bytes) > $2::float8
      ), theirs AS (
        SELECT *, row_number() OVER (PARTITION BY owner, queue ORDER BY used_at) AS nth
        FROM kept JOIN large USING (owner)
      )
      SELECT json_build_object(
        'usedBytes', coalesce(sum(bytes) FILTER (WHERE key <> $1), 0),
        'unvisitedBytes', coalesce(sum(bytes) FILTER (WHERE queue = 'unvisited'), 0),
        ${['expired', 'held', 'unvisited', 'revisited'].map(queue).join(', ')},
        'owners', ARRAY(
          SELECT json_build_object('bytes', holding,
            'unvisited', ${listed("queue = 'unvisited'")}, 'revisited', ${listed("queue = 'revisited'")})
          FROM theirs WHERE nth <= ${BATCH} GROUP BY owner, holding
        )
      )::text AS reply FROM kept`,

    total: `SELECT bytes::text AS reply FROM ${table} WHERE key = ''`,

    remove: removing(MINE),

    // $1 keys, $2 when the survey saw that each was used. In order, so that two wait in line.
    evict: removing(`key = ANY($1::text[])
      AND (key, used_at) IN (SELECT * FROM unnest($1::text[], $2::timestamptz[])) ORDER BY key`),

    // A sweep reads the whole table, so the next waits a millisecond for each row.
    sweep: removing(
      `key <> '' AND expires_at <= now()`,
      'SKIP LOCKED',
      `, expires_at = (
        SELECT CASE WHEN (SELECT count(*) FROM gone) = ${BATCH} THEN now()
          ELSE greatest(min(expires_at), now() + count(*) * interval '1 ms') END
        FROM ${table} WHERE key <> '' AND expires_at > now())`,
    ),
  };
}
