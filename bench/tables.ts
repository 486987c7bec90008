export const ROWS = 1_000_000;
export const PER_PAGE = 20;

/** How many rows a search matches. */
export const SIZES = [ROWS, 50_000, 2000];

export type Key = number | string;
export interface Row {
  id: Key;
  created: number;
}

export type Table = 'orders' | 'orders_uuid';

/** Every search is `bucket < n`, on one index, newest first, on another. */
export const bucketsFor = (matches: number): number => matches / (ROWS / 1000);

// `created` follows the order of insertion, three rows to a value, which is the best case for
// OFFSET. A bucket's thousand rows are spread over the whole table.
const COLUMNS = `(n - n % 3) / 3, (n % 1000) * 919 % 1000, (n % 100003) * 7919 % 100003,
  'A customer with a name', 'Leave the parcel at the side door, and ring twice.'`;

function schema(table: Table, idType: string, id: string, numbers: string): string[] {
  return [
    `create table ${table} (id ${idType} primary key, created integer not null,
       bucket integer not null, total integer not null, customer text not null, note text not null)`,
    `insert into ${table} select ${id}, ${COLUMNS} from ${numbers}`,
    `create index ${table}_created on ${table} (created, id)`,
    `create index ${table}_bucket on ${table} (bucket)`,
  ];
}

const series = `generate_series(1, ${ROWS}) as n`;
const recursion = `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${ROWS}) select n from up)`;

export const SEEDS = {
  PostgreSQL: [
    ...schema('orders', 'integer', 'n', series),
    ...schema('orders_uuid', 'uuid', 'md5(n::text)::uuid', series),
    'vacuum analyze',
    'checkpoint',
  ],
  MariaDB: [
    `set global innodb_buffer_pool_size = ${2 ** 30}`,
    ...schema('orders', 'integer', 'n', `(select seq as n from seq_1_to_${ROWS}) as numbers`),
    'analyze table orders',
  ],
  SQLite: [
    'pragma cache_size = -524288',
    ...schema('orders', 'integer', 'n', recursion),
    'analyze',
  ],
};
