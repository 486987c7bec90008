import {
  CamelCasePlugin,
  Kysely,
  type KyselyPlugin,
  OperationNodeTransformer,
  sql,
  type ValueNode,
} from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromKysely } from '../../src/kysely.ts';
import { refused } from '../conformance/cases.ts';
import { dialectFor, type Engine, sentBy, slowSteps } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import { UUID_KEYS } from '../conformance/tables.ts';
import type { Tables } from './rows.ts';

/** Converts values on their way in and out, as a plugin for binary UUIDs does. */
const prefixing: KyselyPlugin = {
  transformQuery: ({ node }) =>
    new (class extends OperationNodeTransformer {
      override transformValue(it: ValueNode): ValueNode {
        return typeof it.value === 'string' ? { ...it, value: it.value.slice('id_'.length) } : it;
      }
    })().transformNode(node),
  transformResult: async ({ result }) => ({
    ...result,
    rows: result.rows.map((row) => ({ id: `id_${row.id}` })),
  }),
};

export function testKysely(engine: Engine): void {
  let db: Kysely<Tables>;
  beforeAll(() => {
    db = new Kysely({ dialect: dialectFor(engine), plugins: [new CamelCasePlugin()] });
  });
  afterAll(() => db.destroy());

  const bare = () => db.selectFrom('orders');
  const orders = () => bare().selectAll('orders');
  const open = (from = db) =>
    from.selectFrom('orders').selectAll().where('state', '=', 'open').orderBy('total', 'desc');
  const withCustomer = () => bare().innerJoin('customers', 'customers.id', 'customerId');
  const withItems = () => orders().innerJoin('items', 'orderId', 'orders.id').where('qty', '>', 1);
  const skus = engine.name === 'postgres' ? sql`string_agg(sku, ',')` : sql`group_concat(sku)`;
  const eager = () =>
    open().select(sql`(select ${skus} from items where order_id = orders.id)`.as('skus'));
  const pairs = () => bare().select(['id', 'total']);
  const keyed = <Table extends keyof Tables>(table: Table) =>
    db
      .selectFrom(table as 'bigKeys')
      .selectAll()
      .orderBy('sortOrder');
  const largest = () => orders().distinctOn('customerId');

  conforms('Kysely', engine, {
    common: {
      plain: () => fromKysely(open()),
      unsorted: () => fromKysely(orders()),
      or: () =>
        fromKysely(
          orders()
            .where((eb) => eb('state', '=', 'closed').or('total', '>', 30))
            .orderBy('total'),
        ),
      scoped: () => fromKysely(open().where('deletedAt', 'is', null)),
      nulls: () => fromKysely(orders().orderBy('priority')),
      byRelation: () =>
        fromKysely(
          withCustomer().selectAll('orders').where('tier', '=', 'gold').orderBy('customers.name'),
        ),
      toMany: () => fromKysely(withItems().orderBy('orders.total')),
      eager: () => fromKysely(eager()),
      limited: () => fromKysely(open().limit(11).offset(3)),
      eagerLimited: () => fromKysely(eager().limit(11).offset(3)),
    },
    further: {
      rawOr: () =>
        fromKysely(
          orders().where(sql<boolean>`state = 'closed' or total > ${30}`).orderBy('total'),
        ),
      expression: () => fromKysely(orders().orderBy(sql`abs(total - ${30})`)),
      alias: () =>
        fromKysely(orders().select(sql`total * 2`.as('twiceTotal')).orderBy('twiceTotal', 'desc')),
      shadowingAlias: () =>
        fromKysely(
          bare()
            .select(['id', 'name', sql`-total`.as('total')])
            .orderBy('total'),
        ),
      ambiguousSort: () =>
        fromKysely(
          withCustomer().select(['orders.id', 'orders.name as name', 'tier']).orderBy('name'),
        ),
      positional: () => fromKysely(pairs().orderBy(sql`2`)),
      groupBy: () =>
        fromKysely(
          orders()
            .leftJoin('items', 'orderId', 'orders.id')
            .select((eb) => eb.fn.count('items.id').as('itemCount'))
            .groupBy('orders.id')
            .orderBy('itemCount', 'desc'),
        ),
      having: () =>
        fromKysely(
          db.selectFrom('items').select('orderId').groupBy('orderId').having(sql`sum(qty)`, '>', 3),
          { key: 'orderId' },
        ),
      totals: () =>
        fromKysely(
          bare()
            .select(['customerId', sql`sum(total)`.as('spent')])
            .groupBy('customerId')
            .orderBy('spent'),
          { key: 'customerId' },
        ),
      distinct: () => fromKysely(withItems().distinct().orderBy('orders.total')),
      union: () =>
        fromKysely(
          pairs()
            .where('state', '=', 'closed')
            .union(pairs().where('total', '>', 30))
            .orderBy('total'),
        ),
      window: () =>
        fromKysely(orders().select(sql`rank() over (order by total)`.as('place')).orderBy('place')),
      ...(engine.name === 'postgres' && {
        distinctOn: () => fromKysely(largest().orderBy('customerId').orderBy('total', 'desc')),
      }),
    },
    keys: {
      bigint: () => fromKysely(keyed('bigKeys')),
      uuid: () => fromKysely(keyed('uuidKeys')),
      text: () =>
        fromKysely(db.selectFrom('textKeys').selectAll().orderBy('sortOrder'), { key: 'code' }),
      camelCase: () =>
        fromKysely(
          db.selectFrom('tickets').selectAll().where('state', '=', 'open').orderBy('sortOrder'),
          { key: 'ticketNo' },
        ),
      composite: () =>
        fromKysely(db.selectFrom('seats').selectAll().orderBy('sortOrder'), {
          key: ['hallCode', 'seatNo'],
        }),
    },
    refusals: {
      'rows in place of a query': refused(/before it is awaited/, () => fromKysely([] as never)),
      'a delete': refused(/select query/, () => fromKysely(db.deleteFrom('orders') as never)),
      'no key': refused(/no key "id"/, () => fromKysely(bare().select('total'))),
      'a qualified key': refused(/no key "orders.id"/, () =>
        fromKysely(orders(), { key: 'orders.id' as never }),
      ),
      'a star over a join': refused(/ambiguous/, () => fromKysely(withCustomer().selectAll())),
      'a star that hides the key': refused(/ambiguous/, () =>
        fromKysely(withCustomer().select('orders.id').selectAll('customers')),
      ),
      'a key that rows share': refused(/same key/, () =>
        fromKysely(orders(), { key: 'customerId' }),
      ),
      'a NULL key': refused(/NULL/, () => fromKysely(orders(), { key: 'priority' })),
      'a raw limit': refused(/plain number/, () => fromKysely(open().modifyEnd(sql`limit 5`))),
      'a computed limit': refused(/plain number/, () =>
        fromKysely(open().limit(sql<number>`2 + 3`)),
      ),
      FETCH: refused(/plain number/, () => fromKysely(open().fetch(5))),
      'SKIP LOCKED': refused(/SKIP LOCKED/, () => fromKysely(open().forUpdate().skipLocked())),
      'an unsorted DISTINCT ON': refused(/Start ORDER BY/, () => fromKysely(largest())),
      'a write in WITH': refused(/writes/, () =>
        fromKysely(
          db
            .with('gone', (it) => it.deleteFrom('orders').returning('id'))
            .selectFrom('gone')
            .selectAll(),
        ),
      ),
    },
    skusOf: ({ skus }: { skus: string | null }) => skus?.split(',') ?? [],
    watched() {
      const query = open().limit(11).offset(3);
      return { source: fromKysely(query), state: () => query.compile() };
    },
    allowing: (allow) => fromKysely(open(), { allow }),
    inTransaction: (write, work) =>
      db.transaction().execute(async (trx) => {
        await sql.raw(write).execute(trx);
        await work(fromKysely(open(trx)));
      }),
  });

  it('Kysely passes ids through a plugin that converts values', async () => {
    const ids = await reader(() => fromKysely(keyed('uuidKeys').withPlugin(prefixing))).ids();
    expect(ids).toEqual(UUID_KEYS.map((key) => `id_${key}`));
  });

  it('Kysely shows a parent with the child that gave it its place', async () => {
    const query = withItems().select('qty').orderBy('qty', 'desc');
    const rows = await reader(() => fromKysely(query, { key: 'id' })).rows<{
      id: number;
      qty: number;
    }>();
    expect(rows).toHaveLength(24);
    expect(rows.map((row) => row.qty)).toEqual(rows.map((row) => row.id % 5));
  });

  it('Kysely pages by a computed key, and from a WITH clause', async () => {
    const query = db
      .with('small', (it) => it.selectFrom('orders').selectAll().where('id', '<', 15))
      .selectFrom('small')
      .select(sql<number>`min(id)`.as('first'))
      .groupBy('customerId')
      .orderBy('first');
    expect(await reader(() => fromKysely(query, { key: 'first' })).ids()).toEqual([
      1, 2, 3, 4, 5, 6, 7,
    ]);
  });

  it('Kysely bounds a DISTINCT query by its distinct rows', async () => {
    const query = withItems().distinct().orderBy('orders.id').limit(7).offset(2);
    expect(await reader(() => fromKysely(query)).ids()).toEqual(
      (await query.execute()).map((row) => row.id),
    );
  });

  it('Kysely breaks ties so that the index of a descending sort still serves', async () => {
    const query = db
      .selectFrom('tickets')
      .selectAll()
      .where('state', '=', 'open')
      .orderBy('sortOrder', 'desc');
    const [sent] = await sentBy(async () => fromKysely(query, { key: 'ticketNo' }).ids(21));
    const steps = await slowSteps(engine, sent as NonNullable<typeof sent>);
    expect(steps.join()).toMatch(/tickets_by_order/);
    expect(steps.join()).not.toMatch(/filesort|TEMP B-TREE|Seq Scan/);
  });
}
