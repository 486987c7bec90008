import {
  and,
  count,
  desc,
  eq,
  gt,
  isNull,
  type Many,
  or,
  type Relations,
  sql,
  sum,
} from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import * as pgCore from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromDrizzle } from '../../src/drizzle/index.ts';
import { refused } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import { isDrizzle1, schemaOptions } from './drizzle-dialects.ts';
import { testFindMany } from './drizzle-find-many.ts';
import * as schema from './drizzle-schema.ts';
import { skusOfItems } from './rows.ts';

const { bigint, customType, integer, pgTable, primaryKey, text } = pgCore;
const { bigKeys, customers, items, orders, seats, textKeys, tickets, uuidKeys } = schema;
const links = [['orders', 'items', 'orderId', 'order', 'items']];
const connect = (url: string): Db =>
  drizzle(url, { ...schemaOptions({ ...schema }, links), casing: 'snake_case' }) as never;
export type Db = NodePgDatabase<
  typeof schema & { orderRelations: Relations<'orders', { items: Many<'items'> }> }
> & { $client: { end(): Promise<void> } };

const isOpen = eq(orders.state, 'open');
const either = or(eq(orders.state, 'closed'), gt(orders.total, 30));
const rawEither = sql`${orders.state} = 'closed' or ${orders.total} > ${30}`;
const place = sql`rank() over (order by total)`.as('place');

function testSelect(engine: Engine, db: () => Db): void {
  const all = () => db().select().from(orders);
  const open = (from: Pick<Db, 'select'> = db()) =>
    from.select().from(orders).where(isOpen).orderBy(desc(orders.total));
  const pairs = () => db().select({ id: orders.id, total: orders.total }).from(orders);
  const ofOrder = eq(items.orderId, orders.id);
  const withCustomer = () => all().innerJoin(customers, eq(customers.id, orders.customerId));
  const eager = () =>
    db()
      .select({
        id: orders.id,
        items:
          sql`(select coalesce(json_agg(items), '[]') from items where order_id = orders.id)`.as(
            'items',
          ),
      })
      .from(orders)
      .where(isOpen)
      .orderBy(desc(orders.total));

  conforms('Drizzle select', engine, {
    common: {
      plain: () => fromDrizzle(open()),
      unsorted: () => fromDrizzle(all()),
      or: () => fromDrizzle(all().where(either).orderBy(orders.total)),
      scoped: () =>
        fromDrizzle(
          open()
            .$dynamic()
            .where(and(isOpen, isNull(orders.deletedAt))),
        ),
      nulls: () => fromDrizzle(all().orderBy(orders.priority)),
      byRelation: () =>
        fromDrizzle(withCustomer().where(eq(customers.tier, 'gold')).orderBy(customers.name)),
      toMany: () =>
        fromDrizzle(all().innerJoin(items, ofOrder).where(gt(items.qty, 1)).orderBy(orders.total), {
          key: 'orders.id',
        }),
      eager: () => fromDrizzle(eager()),
      limited: () => fromDrizzle(open().limit(11).offset(3)),
      eagerLimited: () => fromDrizzle(eager().limit(11).offset(3)),
    },
    further: {
      rawOr: () => fromDrizzle(all().where(rawEither).orderBy(orders.total)),
      expression: () => fromDrizzle(all().orderBy(sql`abs(${orders.total} - ${30})`)),
      alias: () =>
        fromDrizzle(
          db()
            .select({ order: orders, twice: sql`total * 2`.as('twice') })
            .from(orders)
            .orderBy(({ twice }) => desc(twice)),
        ),
      groupBy: () =>
        fromDrizzle(
          db()
            .select({ order: orders, items: count(items.id) })
            .from(orders)
            .leftJoin(items, ofOrder)
            .groupBy(orders.id)
            .orderBy(desc(count(items.id))),
        ),
      totals: () =>
        fromDrizzle(
          db()
            .select({ buyer: orders.customerId, spent: sum(orders.total) })
            .from(orders)
            .groupBy(orders.customerId)
            .orderBy(sum(orders.total)),
          { key: 'buyer' },
        ),
      distinct: () =>
        fromDrizzle(
          db()
            .selectDistinct({ orders })
            .from(orders)
            .innerJoin(items, ofOrder)
            .where(gt(items.qty, 1))
            .orderBy(orders.total),
        ),
      distinctOn: () =>
        fromDrizzle(
          db()
            .selectDistinctOn([orders.customerId])
            .from(orders)
            .orderBy(orders.customerId, desc(orders.total)),
        ),
      union: () =>
        fromDrizzle(
          pairs()
            .where(eq(orders.state, 'closed'))
            .union(pairs().where(gt(orders.total, 30)))
            .orderBy(orders.total),
        ),
      window: () =>
        fromDrizzle(db().select({ id: orders.id, place }).from(orders).orderBy(sql`place`)),
    },
    keys: {
      bigint: () => fromDrizzle(db().select().from(bigKeys).orderBy(bigKeys.sortOrder)),
      uuid: () => fromDrizzle(db().select().from(uuidKeys).orderBy(uuidKeys.sortOrder)),
      text: () => fromDrizzle(db().select().from(textKeys).orderBy(textKeys.sortOrder)),
      camelCase: () =>
        fromDrizzle(
          db().select().from(tickets).where(eq(tickets.state, 'open')).orderBy(tickets.sortOrder),
        ),
      composite: () => fromDrizzle(db().select().from(seats).orderBy(seats.sortOrder)),
    },
    refusals: {
      'rows in place of a query': refused(/before it is awaited/, () => fromDrizzle([] as never)),
      'a delete': refused(/select\(\)/, () => fromDrizzle(db().delete(orders).returning())),
      'no key': refused(/no key "id"/, () =>
        fromDrizzle(db().select({ total: orders.total }).from(orders)),
      ),
      'a placeholder for the limit': refused(/plain number/, () =>
        fromDrizzle(open().limit(sql.placeholder('n'))),
      ),
      'a computed key with no alias': refused(/alias/, () =>
        fromDrizzle(db().select({ n: sql`id + 1` }).from(orders), { key: 'n' }),
      ),
      'a key that lost digits': refused(/rounded/, () =>
        fromDrizzle(
          db()
            .select()
            .from(pgTable('big_keys', { id: bigint({ mode: 'number' }) })),
        ),
      ),
    },
    skusOf: skusOfItems,
    watched() {
      const query = open().limit(11).offset(3);
      return { source: fromDrizzle(query), state: () => query.toSQL() };
    },
    allowing: (allow) => fromDrizzle(open(), { allow }),
    inTransaction: (write, work) =>
      db().transaction((tx) => tx.execute(write).then(() => work(fromDrizzle(open(tx))))),
  });

  it('Drizzle pages by a selected id, though it is not that of the table in FROM', async () => {
    const query = db()
      .select({ id: orders.id, customerId: customers.id })
      .from(customers)
      .innerJoin(orders, eq(customers.id, orders.customerId))
      .orderBy(orders.id);
    expect(await reader(() => fromDrizzle(query)).rows()).toEqual(await query);
  });

  it('Drizzle finds a key of two columns whose names come from its casing', async () => {
    const columns = { hallCode: text(), seatNo: integer(), sortOrder: integer() };
    const table = (isDrizzle1 ? Object(pgCore).snakeCase.table : pgTable) as typeof pgTable;
    const cased = table('seats', columns, (it) => [
      primaryKey({ columns: [it.hallCode, it.seatNo] }),
    ]);
    const query = db().select().from(cased).orderBy(cased.sortOrder).limit(12);
    expect(await reader(() => fromDrizzle(query)).rows()).toEqual(await query);
  });

  it('Drizzle pages a subquery, a bounded UNION and a key of a custom type', async () => {
    const prefixed = customType<{ data: string; driverData: number }>({
      dataType: () => 'integer',
      fromDriver: (value) => `order_${value}`,
      toDriver: (value) => Number(value.slice('order_'.length)),
    });
    const custom = pgTable('orders', { id: prefixed().primaryKey() });
    const inner = pairs().where(isOpen).as('inner');
    for (const query of [
      db().select().from(inner).orderBy(inner.id),
      pairs().where(isOpen).unionAll(pairs().where(either)).orderBy(orders.id).limit(1).offset(2),
      db().select().from(custom).orderBy(custom.id),
    ]) {
      expect(await reader(() => fromDrizzle<object>(query)).rows()).toEqual(await query);
    }
  });
}

export function testDrizzle(engine: Engine): void {
  let db: Db;
  beforeAll(() => {
    db = connect(engine.url);
  });
  afterAll(() => db.$client.end());
  testSelect(engine, () => db);
  testFindMany(engine, () => db);
}
