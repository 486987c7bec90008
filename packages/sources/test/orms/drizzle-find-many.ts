import { and, desc, eq, gt, isNull, or, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { fromDrizzle } from '../../src/drizzle/index.ts';
import { refused } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import type { Db } from './drizzle.ts';
import { findManyOptions, isDrizzle1 } from './drizzle-dialects.ts';
import type { orders, tickets } from './drizzle-schema.ts';
import { skusOfItems } from './rows.ts';

type Of<Table> = (table: Table) => unknown;
interface Options<Table = typeof orders> extends Record<string, unknown> {
  where?: Of<Table>;
  orderBy?: Of<Table>;
  extras?: Record<string, Of<Table>>;
}

export function testFindMany(engine: Engine, db: () => Db): void {
  const open: Options = { where: (it) => eq(it.state, 'open'), orderBy: (it) => desc(it.total) };
  const byTotal: Options = { orderBy: (it) => it.total };
  const bounds = { limit: 11, offset: 3 };
  const query = (options?: Options, from: Pick<Db, 'query'> = db()) =>
    from.query.orders.findMany(options && (findManyOptions(options) as object));
  const find = (options?: Options) => () => fromDrizzle(query(options));
  const keyed = (table: keyof Db['query'], options?: Options<typeof tickets>) => () => {
    const orderBy = isDrizzle1 ? { sortOrder: 'asc' } : (it: typeof tickets) => it.sortOrder;
    return fromDrizzle(
      db().query[table as 'tickets'].findMany(findManyOptions({ ...options, orderBy })),
    );
  };
  const customer = (column: string) =>
    sql`(select ${sql.raw(column)} from customers c where c.id = customer_id)`;

  conforms('Drizzle findMany', engine, {
    common: {
      plain: find(open),
      unsorted: find(),
      or: find({ ...byTotal, where: (it) => or(eq(it.state, 'closed'), gt(it.total, 30)) }),
      scoped: find({ ...open, where: (it) => and(eq(it.state, 'open'), isNull(it.deletedAt)) }),
      nulls: find({ orderBy: (it) => [it.priority] }),
      byRelation: find({
        where: () => eq(customer('tier'), 'gold'),
        orderBy: () => customer('c.name'),
      }),
      toMany: find({
        ...byTotal,
        where: (it) => sql`${it.id} in (select order_id from items where qty > 1)`,
      }),
      eager: find({ ...open, with: { items: true } }),
      limited: find({ ...open, ...bounds }),
      eagerLimited: find({ ...open, ...bounds, with: { items: { with: { order: true } } } }),
    },
    further: {
      rawOr: find({
        ...byTotal,
        where: (it) => sql`${it.state} = 'closed' or ${it.total} > ${30}`,
      }),
      expression: find({ orderBy: (it) => sql`abs(${it.total} - ${30})` }),
      alias: find({
        extras: { half: () => sql`total / 2`, twice: () => sql`total * 2` },
        orderBy: () => sql`twice desc`,
      }),
      positional: find({ columns: { id: true, total: true }, orderBy: () => sql`2` }),
      window: refused(/window function/, find({ extras: { place: () => sql`rank() over ()` } })),
    },
    keys: {
      bigint: keyed('bigKeys'),
      uuid: keyed('uuidKeys'),
      text: keyed('textKeys'),
      camelCase: keyed('tickets', { where: (it) => eq(it.state, 'open') }),
      composite: keyed('seats'),
    },
    refusals: {
      'findFirst()': refused(/findMany/, () => fromDrizzle(db().query.orders.findFirst() as never)),
      'no key': refused(/no key "id"/, find({ columns: { total: true } })),
    },
    skusOf: skusOfItems,
    watched() {
      const watched = query({ ...open, ...bounds });
      return { source: fromDrizzle(watched), state: () => watched.toSQL() };
    },
    allowing: (allow) => fromDrizzle(query(open), { allow }),
    inTransaction: (write, work) =>
      db().transaction(async (tx) => {
        await tx.execute(write);
        await work(fromDrizzle(query(open, tx)));
      }),
  });

  it('Drizzle pages a findMany that is sorted or filtered through a relation of its own', async () => {
    const size = sql.raw(
      `json_array_length(${isDrizzle1 ? '"items"."r"' : '"orders_items"."data"'})`,
    );
    const sorted: Options = { with: { items: true }, orderBy: (it) => [desc(size), it.id] };
    // Drizzle 1.0 filters before it joins.
    for (const options of [
      sorted,
      ...(isDrizzle1 ? [] : [{ ...sorted, where: () => gt(size, 1) }]),
    ]) {
      const whole = await query(options);
      expect(await reader(find(options)).rows()).toEqual(whole);
      expect(await find(options)().count()).toBe(whole.length);
    }
  });
}
