import { desc, eq, sql } from 'drizzle-orm';
import { int, mysqlTable, text as mysqlText } from 'drizzle-orm/mysql-core';
import { drizzle as mysql } from 'drizzle-orm/mysql2';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { drizzle as sqlite } from 'drizzle-orm/sqlite-proxy';
import { expect, it, onTestFinished } from 'vitest';
import { fromDrizzle } from '../../src/drizzle/index.ts';
import { commonCases, idsFrom } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';

function onSqlite(engine: Engine) {
  const orders = sqliteTable('orders', {
    id: integer().primaryKey(),
    state: text(),
    total: integer(),
  });
  const run = async (query: string, values: unknown[]) => ({
    rows: (await engine.run(query, values)).map(Object.values),
  });
  return { orders, db: sqlite(run, { schema: { orders } }) };
}

function onMariaDb(engine: Engine) {
  const orders = mysqlTable('orders', { id: int().primaryKey(), state: mysqlText(), total: int() });
  const db = mysql(engine.url, { schema: { orders }, mode: 'default' });
  onTestFinished(() => db.$client.end());
  return { orders, db } as unknown as ReturnType<typeof onSqlite>;
}

/** Drizzle has separate builder classes for each dialect. */
export function testDrizzleDialect(engine: Engine): void {
  it("Drizzle pages this dialect's builders", async () => {
    const { db, orders } = (engine.name === 'sqlite' ? onSqlite : onMariaDb)(engine);
    const where = eq(orders.state, 'open');
    const orderBy = desc(orders.total);
    const place = sql`rank() over (order by total)`.as('place');
    for (const query of [
      db.select().from(orders).where(where).orderBy(orderBy).limit(11).offset(3),
      db
        .select({ id: orders.id, place })
        .from(orders)
        .where(where)
        .orderBy(orderBy)
        .limit(11)
        .offset(3),
      db.query.orders.findMany({ where, orderBy, limit: 11, offset: 3 }),
    ]) {
      const ids = await reader(() => fromDrizzle<object>(query)).ids();
      expect(ids).toEqual(await idsFrom(engine, commonCases.limited.sql));
    }
    expect(() => fromDrizzle(db.query.orders.findFirst() as never)).toThrow(/findMany/);
  });
}
