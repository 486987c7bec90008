export const ROWS = 1_000_000;
export const PER_PAGE = 20;

export type Key = number | string;
export interface Row {
  id: Key;
  created: number;
}

export type Table = 'orders' | 'orders_uuid';

/** The condition `bucket < n`, which has an index, matches a thousand rows for each n. */
export const bucketsFor = (matches: number): number => matches / (ROWS / 1000);

/** What `note like …` looks for. It has no index, and matches 4,000 rows. */
export const PATTERN = '%fragile%';

/** What a reader asks for. Each sort is descending, on an index of its own. */
export interface Search {
  matches: number;
  filter: 'index' | 'like';
  /** `created` is the table's own order, the best case for OFFSET. `total` is a random one. */
  sort: 'created' | 'total';
}

export const newest = (matches: number): Search => ({ matches, filter: 'index', sort: 'created' });

const SORTS = ['created', 'total'] as const;
const FILTERS = [
  ...[1000, 4000, 10_000, 50_000, 200_000, ROWS].map(
    (matches) => ({ matches, filter: 'index' }) as const,
  ),
  { matches: 4000, filter: 'like' } as const,
];
export const GRID: Search[] = FILTERS.flatMap((it) => SORTS.map((sort) => ({ ...it, sort })));

// With these a row takes about 450 bytes. Each filter's matches are spread over the whole table.
const FILLER = 'Leave the parcel at the side door, and ring twice. '.repeat(7);
const COLUMNS = `(n - n % 3) / 3, (n % 1000) * 919 % 1000, (n % 100003) * 7919 % 100003,
  n % 9973 + 1, 'A customer with a name',
  case when n % 250 = 7 then 'It is fragile.' else 'It is sturdy.' end, '${FILLER}'`;

function orders(table: Table, idType: string, id: string, numbers: string): string[] {
  return [
    `create table ${table} (id ${idType} primary key, created integer not null,
       bucket integer not null, total integer not null, customer_id integer not null,
       name text not null, note text not null, directions text not null)`,
    `insert into ${table} select ${id}, ${COLUMNS} from ${numbers}`,
    ...SORTS.map((sort) => `create index ${table}_${sort} on ${table} (${sort}, id)`),
    `create index ${table}_bucket on ${table} (bucket)`,
  ];
}

const series = (last: number): string => `generate_series(1, ${last}) as n`;
const recursion = `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${ROWS}) select n from up)`;
const settle = (tables: string): string[] => [`vacuum analyze ${tables}`, 'checkpoint'];

export const SEEDS = {
  PostgreSQL: [...orders('orders', 'integer', 'n', series(ROWS)), ...settle('orders')],
  UUIDs: [
    ...orders('orders_uuid', 'uuid', 'md5(n::text)::uuid', series(ROWS)),
    ...settle('orders_uuid'),
  ],
  /** Every order has a customer and two items. */
  relations: [
    'create table customers (id integer primary key, name text not null, tier integer not null)',
    `insert into customers select n, 'Customer ' || n * 7919 % 9973, n % 4 from ${series(9973)}`,
    'create table items (id integer primary key, order_id integer not null, qty integer not null)',
    `insert into items select n, (n + 1) / 2, n % 7 from ${series(2 * ROWS)}`,
    'create index items_order on items (order_id)',
    ...settle('customers, items'),
  ],
  MariaDB: [
    `set global innodb_buffer_pool_size = ${2 ** 30}`,
    ...orders('orders', 'integer', 'n', `(select seq as n from seq_1_to_${ROWS}) as numbers`),
    'analyze table orders',
  ],
  SQLite: [
    'pragma cache_size = -1048576',
    ...orders('orders', 'integer', 'n', recursion),
    'analyze',
  ],
};
