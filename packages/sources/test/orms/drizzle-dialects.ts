import * as orm from 'drizzle-orm';
import * as mysqlCore from 'drizzle-orm/mysql-core';
import { drizzle as mysql } from 'drizzle-orm/mysql2';
import { drizzle as postgres } from 'drizzle-orm/node-postgres';
import * as pgCore from 'drizzle-orm/pg-core';
import * as sqliteCore from 'drizzle-orm/sqlite-core';
import { drizzle as sqlite } from 'drizzle-orm/sqlite-proxy';
import { afterAll, beforeAll } from 'vitest';
import { BIG_NUMBERS, type Engine, Sqlite } from '../conformance/engines.ts';

// biome-ignore lint/suspicious/noExplicitAny: one schema serves three dialects and three releases.
type Loose = any;

/** Drizzle 1.0 defines relations, and writes conditions and extras, in a new way. */
export const isDrizzle1: boolean = 'defineRelations' in orm;

/** The options of `findMany` as this release takes them, given functions of the table. */
export function findManyOptions({ where, extras, ...rest }: Loose = {}): Loose {
  const named = (table: unknown) =>
    Object.fromEntries(
      Object.entries<Loose>(extras).map(([name, it]) => [name, it(table).as(name)]),
    );
  return {
    ...rest,
    ...(where && { where: isDrizzle1 ? { RAW: where } : where }),
    ...(extras && { extras: isDrizzle1 ? extras : named }),
  };
}

/** The options of `drizzle()` for tables, and relations as `[parent, child, foreign key, names]`. */
export function schemaOptions(tables: Loose, links: string[][]): Loose {
  const relationsOf = (name: string, one: Loose, many: Loose) =>
    Object.fromEntries(
      links.flatMap(([parent, child, foreignKey, toParent, toChildren]) => [
        ...(name === child ? [[toParent, one(parent, foreignKey)]] : []),
        ...(name === parent ? [[toChildren, many(child)]] : []),
      ]),
    );
  const each = (make: (name: string) => unknown, suffix = '') =>
    Object.fromEntries(Object.keys(tables).map((name) => [name + suffix, make(name)]));
  if (isDrizzle1) {
    const define = (r: Loose) =>
      each((name) =>
        relationsOf(
          name,
          (parent: string, key: string) => r.one[parent]({ from: r[name][key], to: r[parent].id }),
          (child: string) => r.many[child](),
        ),
      );
    return { relations: Object(orm).defineRelations(tables, define) };
  }
  const define = (name: string) =>
    orm.relations(tables[name], ({ one, many }) =>
      relationsOf(
        name,
        (parent: string, key: string) =>
          one(tables[parent], { fields: [tables[name][key]], references: [tables[parent].id] }),
        (child: string) => many(tables[child]),
      ),
    );
  return { schema: { ...tables, ...each(define, 'Relations') } };
}

function connect({ name, url }: Engine) {
  const [table, int, text, custom]: Loose[] = {
    postgres: [pgCore.pgTable, pgCore.integer, pgCore.text, pgCore.customType],
    mariadb: [mysqlCore.mysqlTable, mysqlCore.int, mysqlCore.text, mysqlCore.customType],
    sqlite: [sqliteCore.sqliteTable, sqliteCore.integer, sqliteCore.text, sqliteCore.customType],
  }[name];
  const big = custom({ dataType: () => 'bigint', fromDriver: BigInt, toDriver: String });
  const id = () => int().primaryKey();
  const tables = {
    customers: table('customers', { id: id(), tier: text() }),
    parts: table('parts', { id: id(), deal_id: int(), qty: int() }),
    deals: table('deals', {
      id: id(),
      ...{ big: big(), uid: text(), code: text(), state: text() },
      ...{ total: int(), priority: int(), customer_id: int() },
    }),
  };
  const options = schemaOptions(tables, [
    ['customers', 'deals', 'customer_id', 'customers', 'deals'],
    ['deals', 'parts', 'deal_id', 'deal', 'parts'],
  ]);
  if (name === 'postgres') return { tables, table, int, db: postgres(url, options) };
  if (name === 'mariadb') {
    return {
      tables,
      table,
      int,
      db: mysql({ ...options, connection: { uri: url, ...BIG_NUMBERS }, mode: 'default' }),
    };
  }
  const file = new Sqlite(url);
  const all = async (query: string, values: unknown[]) => file.prepare(query).raw().all(values);
  const run: Loose = isDrizzle1
    ? { all }
    : async (query: string, values: unknown[]) => ({ rows: await all(query, values) });
  return {
    tables,
    table,
    int,
    db: Object.assign(sqlite(run, options), { $client: { end: () => file.close() } }),
  };
}

/** Drizzle has separate builder classes for each dialect. Filled in before the tests run. */
export function useDrizzle(engine: Engine) {
  const it: Loose = {
    findMany: (table: string, options: object) =>
      it.db.query[table].findMany(findManyOptions(options)),
  };
  beforeAll(() => void Object.assign(it, connect(engine)));
  afterAll(() => it.db.$client.end());
  return it;
}
