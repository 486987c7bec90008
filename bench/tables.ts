import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';

export const ROWS = 1_000_000;
export const PER_PAGE = 20;

export type Key = number | string;
export type KeyKind = 'integer' | 'uuid';
export interface Row {
  id: Key;
  created: number;
  total: number;
}

export interface Database {
  name: string;
  /** Parameters are written $1, $2… and used in that order. */
  query<Result = Row>(sql: string, ...values: unknown[]): Promise<Result[]>;
  /** The first column of every row. */
  column(sql: string, ...values: unknown[]): Promise<Key[]>;
  /** A condition on `id`, and its one parameter. */
  hasId(ids: Key[]): [sql: string, value: unknown];
  close(): unknown;
}

export const KEY_KINDS: KeyKind[] = ['integer', 'uuid'];

// `created` follows the order of insertion, three rows to a value, which is the best case for
// OFFSET. `total` is scattered, and one row in ten is open.
const COLUMNS = `n / 3 as created, (n % 100003) * 7919 % 100003 as total,
  case when n % 10 = 0 then 'open' else 'closed' end as state, 'Customer ' || (n % 5000) as customer,
  'Leave the parcel at the side door, and ring twice.' as note`;

function schema(kind: KeyKind, idType: string, id: string, numbers: string): string[] {
  return [
    `create table orders_${kind} (id ${idType} primary key, created integer not null,
       total integer not null, state text not null, customer text not null, note text not null)`,
    `insert into orders_${kind} select ${id}, ${COLUMNS} from ${numbers}`,
    `create index orders_${kind}_created on orders_${kind} (created, id)`,
  ];
}

export function connectPostgres(connectionString: string): Database {
  const pool = new pg.Pool({ connectionString, idleTimeoutMillis: 0 });
  return {
    name: 'PostgreSQL',
    query: async (sql, ...values) => (await pool.query(sql, values)).rows,
    column: async (text, ...values) =>
      (await pool.query({ text, values, rowMode: 'array' })).rows.map((row) => row[0]),
    hasId: (ids) => ['id = any($1)', ids],
    close: () => pool.end(),
  };
}

export async function seedPostgres(database: Database): Promise<void> {
  const numbers = `generate_series(1, ${ROWS}) as n`;
  const run = async (statements: string[]): Promise<void> => {
    for (const sql of statements) await database.query(sql);
  };
  await Promise.all([
    run(schema('integer', 'integer', 'n', numbers)),
    run(schema('uuid', 'uuid', 'md5(n::text)::uuid', numbers)),
  ]);
  await run(['vacuum analyze', 'checkpoint']);
}

export function seededSqlite(folder: string): Database {
  const sqlite = new Sqlite(join(folder, 'bench.sqlite'));
  const numbers = `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${ROWS}) select n from up)`;
  const uuid = [4, 2, 2, 2, 6]
    .map((bytes) => `lower(hex(randomblob(${bytes})))`)
    .join(" || '-' || ");
  sqlite.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -524288');
  for (const sql of [
    ...schema('integer', 'integer', 'n', numbers),
    ...schema('uuid', 'text', uuid, numbers),
    'analyze',
  ]) {
    sqlite.exec(sql);
  }
  const prepare = (sql: string) => sqlite.prepare(sql.replace(/\$\d/g, '?'));
  return {
    name: 'SQLite',
    query: async (sql, ...values) => prepare(sql).all(values) as never[],
    column: async (sql, ...values) =>
      (prepare(sql).raw().all(values) as Key[][]).map((row) => row[0] as Key),
    hasId: (ids) => ['id in (select value from json_each($1))', JSON.stringify(ids)],
    close: () => sqlite.close(),
  };
}
