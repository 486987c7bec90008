export const ROWS = 1_000_000;
export const PER_PAGE = 20;

export type Key = number | string;
export interface Row {
  id: Key;
  created: number;
}

export type Table = 'orders' | 'orders_uuid' | 'orders_view' | 'tickets' | 'tenant_orders';

/** The condition `bucket < n`, which has an index, matches a thousand rows for each n. */
export const bucketsFor = (matches: number): number => matches / (ROWS / 1000);

/** What a reader asks for. Each sort is descending, on an index of its own. */
export interface Search {
  matches: number;
  /** The search is for `bucket <` this, which has an index. */
  buckets?: number;
  /** The search is for this word in `note`, which has no index. */
  word?: string;
  /** `created` is the table's own order, the best case for OFFSET. `total` is a random one. */
  sort: 'created' | 'total';
}

export const newest = (matches: number): Search => ({
  matches,
  buckets: bucketsFor(matches),
  sort: 'created',
});

const SORTS = ['created', 'total'] as const;
export const GRID: Search[] = [1000, 4000, 10_000, 50_000, 200_000, ROWS].flatMap((matches) =>
  SORTS.map((sort) => ({ ...newest(matches), sort })),
);

/** What a search box sends, and how long page 1 may take, against OFFSET + COUNT. */
export const WORDS: Record<string, Search & { atMost: number }> = {
  '30 matches': { matches: 30, word: 'violin', sort: 'created', atMost: 0.5 },
  '4,000 matches': { matches: 4000, word: 'fragile', sort: 'created', atMost: 1.2 },
  '4,000, random order': { matches: 4000, word: 'fragile', sort: 'total', atMost: 1.2 },
  '3,000, beside a wide range': {
    matches: 3000,
    word: 'fragile',
    buckets: 900,
    sort: 'created',
    atMost: 2.2,
  },
};

// With these a row takes about 450 bytes. Each filter's matches are spread over the whole table.
const FILLER = 'Leave the parcel at the side door, and ring twice. '.repeat(7);
const COLUMNS = `(n - n % 3) / 3, (n % 1000) * 919 % 1000, (n % 100003) * 7919 % 100003,
  n % 9973 + 1, 'A customer with a name',
  case when n % 33333 = 11111 then 'It is a violin.' when n % 250 = 7 then 'It is fragile.'
    else 'It is sturdy.' end, '${FILLER}'`;

/** An order a second, from the start of 2025. */
const TIMES = {
  postgres: 'to_timestamp(1735689600 + n)',
  mariadb: 'from_unixtime(1735689600 + n)',
  sqlite: "datetime(1735689600 + n, 'unixepoch')",
};

function orders(table: Table, time: string, numbers: string): string[] {
  const [idType, id] = table === 'orders' ? ['integer', 'n'] : ['uuid', 'md5(n::text)::uuid'];
  return [
    `create table ${table} (id ${idType} primary key, created integer not null,
       bucket integer not null, total integer not null, customer_id integer not null,
       name text not null, note text not null, directions text not null, created_at timestamp null)`,
    `insert into ${table} select ${id}, ${COLUMNS}, ${time} from ${numbers}`,
    ...SORTS.map((sort) => `create index ${table}_${sort} on ${table} (${sort}, id)`),
    ...['bucket', 'created_at'].map((it) => `create index ${table}_${it} on ${table} (${it})`),
  ];
}

const series = (last: number): string => `generate_series(1, ${last}) as n`;
const recursion = `(with recursive up(n) as (select 1 union all select n + 1 from up where n < ${ROWS}) select n from up)`;
const settle = (tables: string): string[] => [`vacuum analyze ${tables}`, 'checkpoint'];

export const SEEDS = {
  PostgreSQL: [...orders('orders', TIMES.postgres, series(ROWS)), ...settle('orders')],
  UUIDs: [...orders('orders_uuid', TIMES.postgres, series(ROWS)), ...settle('orders_uuid')],
  /** Every order has a customer and two items. */
  relations: [
    'create table customers (id integer primary key, name text not null, tier integer not null)',
    `insert into customers select n, 'Customer ' || n * 7919 % 9973, n % 4 from ${series(9973)}`,
    'create table items (id integer primary key, order_id integer not null, qty integer not null)',
    `insert into items select n, (n + 1) / 2, n % 7 from ${series(2 * ROWS)}`,
    'create index items_order on items (order_id)',
    ...settle('customers, items'),
  ],
  untuned: [
    'create view orders_view as select orders.*, tier from orders join customers on customers.id = customer_id',
    `create table tickets with (autovacuum_enabled = false) as select id, created, bucket, note,
       jsonb_build_object('channel', 'web', 'agent', id % 500) as details from orders`,
    'alter table tickets add primary key (id)',
    'create index on tickets (created, id)',
    'create index on tickets (bucket)',
    "create index on tickets using gin (to_tsvector('simple', note))",
    'create table tenant_orders as select id % 20 as tenant, id, created from orders',
    'alter table tenant_orders add primary key (tenant, id)',
    'create index on tenant_orders (tenant, created, id)',
    ...settle('tickets, tenant_orders'),
  ],
  MariaDB: [
    `set global innodb_buffer_pool_size = ${2 ** 30}`,
    ...orders('orders', TIMES.mariadb, `(select seq as n from seq_1_to_${ROWS}) as numbers`),
    'analyze table orders',
  ],
  SQLite: ['pragma cache_size = -1048576', ...orders('orders', TIMES.sqlite, recursion), 'analyze'],
};
