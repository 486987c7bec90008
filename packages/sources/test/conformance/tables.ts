import { afterAll, beforeAll } from 'vitest';
import { type Engine, type EngineName, startEngine } from './engines.ts';

export const upTo = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index + 1);

/** Keys that break a careless adapter: past 2^53, or with what SQL and the ORMs treat as syntax. */
export const BIG_KEYS = upTo(12).map((n) => String(2n ** 53n + BigInt(n)));
export const UUID_KEYS = upTo(12).map(
  (n) => `0000000${n % 7}-aaaa-4bbb-8ccc-${String(n).padStart(12, '0')}`,
);
export const TEXT_KEYS = [
  "o'brien",
  'a?b',
  ':name',
  '$1',
  '$$',
  'back\\',
  '007',
  '7',
  '東京',
  'a,b',
  '-- x',
  '%',
];

async function insert(engine: Engine, table: string, rows: unknown[][]): Promise<void> {
  let count = 0;
  const hole = (): string => (engine.name === 'postgres' ? `$${++count}` : '?');
  const tuples = rows.map((row) => `(${row.map(hole).join()})`);
  await engine.run(`insert into ${table} values ${tuples.join()}`, rows.flat());
}

/** Puts back the tables that tests change. Totals tie, and a third of priorities are NULL. */
export async function resetOrders(engine: Engine): Promise<void> {
  await engine.run('delete from orders');
  const order = (id: number): unknown[] => [
    id,
    (id % 7) + 1,
    `order ${String((id * 17) % 41).padStart(2, '0')}`,
    id % 4 === 0 ? 'closed' : 'open',
    ((id * 3) % 5) * 10 + 10,
    id % 3 === 0 ? null : id % 5,
    null,
  ];
  await insert(engine, 'orders', upTo(40).reverse().map(order));
}

/** Each of its first four columns is a key, and they all sort differently. */
const deal = (id: number, { name }: Engine): unknown[] => [
  id,
  // The SQLite driver is not asked for bigints here.
  String(2n ** (name === 'sqlite' ? 40n : 60n) + BigInt((id * 5) % 37)),
  `${String((id * 11) % 37).padStart(8, '0')}-aaaa-4bbb-8ccc-000000000000`,
  TEXT_KEYS[id] ?? `code ${(id * 13) % 37}`,
  id % 4 === 0 ? 'closed' : 'open',
  ((id * 3) % 5) * 10 + 10,
  id % 3 === 0 ? null : id % 5,
  id % 8 || null,
];

/** Brings `deals` to 6,000 rows, with two parts for most new ones. Gives what undoes that. */
export async function withManyDeals(engine: Engine): Promise<() => Promise<void>> {
  const ids = upTo(6000).slice(36);
  const unique = (id: number): unknown[] => [
    id,
    String(id),
    `${String(id).padStart(8, '0')}-aaaa-4bbb-8ccc-000000000000`,
    `more ${(id * 13) % 6007}`,
    ...deal(id, engine).slice(4),
  ];
  const parts = (id: number) => upTo(id % 9 && 2).map((n) => [id * 1000 + n, id, n]);
  for (const some of [ids.slice(0, 3000), ids.slice(3000)]) {
    await insert(engine, 'deals', some.map(unique));
    await insert(engine, 'parts', some.flatMap(parts));
  }
  return async () => {
    await engine.run('delete from deals where id > 36');
    await engine.run('delete from parts where deal_id > 36');
  };
}

async function createTables(engine: Engine): Promise<void> {
  const uuid = engine.name === 'sqlite' ? 'text' : 'uuid';
  const tables = [
    'customers (id integer primary key, name varchar(20), tier varchar(20))',
    `orders (id integer primary key, customer_id integer, name varchar(20), state varchar(20),
      total integer, priority integer, deleted_at timestamp null)`,
    'items (id integer primary key, order_id integer, sku varchar(20), qty integer)',
    `deals (id integer primary key, big bigint, uid ${uuid}, code varchar(20), state varchar(20),
      total integer, priority integer, customer_id integer)`,
    'parts (id integer primary key, deal_id integer, qty integer)',
    'big_keys (id bigint primary key, sort_order integer)',
    `uuid_keys (id ${uuid} primary key, sort_order integer)`,
    'text_keys (code varchar(20) primary key, sort_order integer)',
    'tickets (ticket_no integer primary key, sort_order integer, state varchar(20))',
    'seats (hall_code varchar(20), seat_no integer, sort_order integer, primary key (hall_code, seat_no))',
  ];
  const charset = engine.name === 'mariadb' ? 'charset utf8mb4' : '';
  for (const table of tables) await engine.run(`create table ${table} ${charset}`);
  await engine.run('create index tickets_by_order on tickets (state, sort_order)');
  await engine.run('create index parts_by_deal on parts (deal_id)');

  const placed = (keys: string[]): unknown[][] => keys.map((key, index) => [key, index]);
  const items = upTo(40).flatMap((id) => upTo(id % 5).map((n) => [id * 10 + n, id, `sku-${n}`, n]));
  const rows = {
    customers: upTo(7).map((id) => [id, `customer ${(id * 3) % 7}`, id % 3 ? 'gold' : 'plain']),
    items,
    deals: upTo(36).map((n) => deal(((n * 7) % 36) + 1, engine)),
    parts: upTo(36).flatMap((id) => upTo(id % 4).map((n) => [id + n * 101, id, n])),
    big_keys: placed(BIG_KEYS),
    uuid_keys: placed(UUID_KEYS),
    text_keys: placed(TEXT_KEYS),
    tickets: upTo(8000).map((n) => [n, (n * 37) % 1000, n % 2 ? 'open' : 'closed']),
    seats: upTo(8000).map((n) => [`hall ${n % 80}`, Math.floor(n / 80), (n * 37) % 8009]),
  };
  for (const [table, values] of Object.entries(rows)) await insert(engine, table, values);
  await resetOrders(engine);
  await engine.run(engine.name === 'mariadb' ? 'analyze table tickets, seats' : 'analyze');
}

/** A database with the tables in it, for the tests of one file. It is filled in before they run. */
export function useEngine(name: EngineName): Engine {
  const engine = { name } as Engine;
  beforeAll(async () => {
    await createTables(Object.assign(engine, await startEngine(name)));
  });
  afterAll(() => engine.stop());
  return engine;
}
