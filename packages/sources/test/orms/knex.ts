import knex, { type Knex } from 'knex';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { fromKnex } from '../../src/knex.ts';
import { commonCases, idsFrom, refused } from '../conformance/cases.ts';
import { type Engine, knexConfigFor } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import { toSnakeCase } from './rows.ts';

function toCamelCase(row: object): object {
  const rename = (name: string): string =>
    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [rename(name), value]));
}

function connect(engine: Engine): Knex {
  return knex({
    ...knexConfigFor(engine),
    wrapIdentifier: (value, quote) => quote(toSnakeCase(value)),
    postProcessResponse: (result) => (result?.every?.(Boolean) ? result.map(toCamelCase) : result),
  });
}

export function testKnex(engine: Engine): void {
  let db: Knex;
  beforeAll(() => {
    db = connect(engine);
  });
  afterAll(() => db.destroy());

  const open = (from = db) => from('orders').where({ state: 'open' }).orderBy('total', 'desc');
  const withCustomer = () => db('orders').join('customers', 'customers.id', 'customerId');
  const withItems = () => db('orders as o').join('items', 'orderId', 'o.id').where('qty', '>', 1);
  const skus = engine.name === 'postgres' ? "string_agg(sku, ',')" : 'group_concat(sku)';
  const eager = () =>
    open().select(
      '*',
      db('items').select(db.raw(skus)).whereRaw('order_id = orders.id').as('skus'),
    );
  const pairs = () => db('orders').select('id', 'total');

  conforms('Knex', engine, {
    common: {
      plain: () => fromKnex(open()),
      unsorted: () => fromKnex(db('orders')),
      or: () =>
        fromKnex(db('orders').where('state', 'closed').orWhere('total', '>', 30).orderBy('total')),
      scoped: () => fromKnex(open().modify((query) => query.whereNull('deletedAt'))),
      nulls: () => fromKnex(db('orders').orderBy('priority')),
      byRelation: () =>
        fromKnex(
          withCustomer()
            .select('orders.*', { buyer: 'customers.name', tier: 'tier' })
            .where('tier', 'gold')
            .orderBy('customers.name'),
        ),
      toMany: () => fromKnex(withItems().select('o.*').orderBy('o.total')),
      eager: () => fromKnex(eager()),
      limited: () => fromKnex(open().limit(11).offset(3)),
      eagerLimited: () => fromKnex(eager().limit(11).offset(3)),
    },
    further: {
      rawOr: () =>
        fromKnex(db('orders').whereRaw("state = 'closed' or total > ?", [30]).orderBy('total')),
      expression: () => fromKnex(db('orders').orderByRaw('abs(total - ?)', [30])),
      alias: () =>
        fromKnex(
          db('orders')
            .select('*', db.raw('total * ? as twice_total', [2]))
            .orderBy('twiceTotal', 'desc'),
        ),
      // One raw entry with two columns, the second named without AS.
      shadowingAlias: () =>
        fromKnex(db('orders').select(db.raw('id, -total total')).orderBy('total')),
      ambiguousSort: () =>
        fromKnex(
          withCustomer()
            .select(engine.name === 'sqlite' ? ['orders.id', 'orders.name as name'] : 'orders.*')
            .orderBy('name'),
        ),
      positional: () => fromKnex(pairs().orderByRaw('2')),
      groupBy: () =>
        fromKnex(
          db('orders')
            .leftJoin('items', 'orderId', 'orders.id')
            .select('orders.*')
            .count('items.id as itemCount')
            .groupBy('orders.id')
            .orderBy('itemCount', 'desc'),
        ),
      having: () =>
        fromKnex(db('items').select('orderId').groupBy('orderId').havingRaw('sum(qty) > 3'), {
          key: 'orderId',
        }),
      totals: () =>
        fromKnex(
          db('orders')
            .select('customerId')
            .sum({ spent: 'total' })
            .groupBy('customerId')
            .orderBy('spent'),
          { key: 'customerId' },
        ),
      distinct: () => fromKnex(withItems().distinct('o.*').orderBy('o.total')),
      union: () =>
        fromKnex(
          pairs()
            .where('state', 'closed')
            .union(pairs().where('total', '>', 30))
            .orderBy('total'),
        ),
      window: () => fromKnex(db('orders').select('*').rank('place', 'total').orderBy('place')),
      ...(engine.name === 'postgres' && {
        distinctOn: () =>
          fromKnex(
            db('orders')
              .select(db.raw('distinct on (customer_id) *'))
              .orderByRaw('customer_id, total desc'),
          ),
      }),
    },
    keys: {
      bigint: () => fromKnex(db('bigKeys').orderBy('sortOrder')),
      uuid: () => fromKnex(db('uuidKeys').orderBy('sortOrder')),
      text: () => fromKnex(db('textKeys').orderBy('sortOrder'), { key: 'code' }),
      camelCase: () =>
        fromKnex(db('tickets').where('state', 'open').orderBy('sortOrder'), { key: 'ticketNo' }),
      composite: () => fromKnex(db('seats').orderBy('sortOrder'), { key: ['hallCode', 'seatNo'] }),
    },
    refusals: {
      'rows in place of a query': refused(/before it is awaited/, () => fromKnex([] as never)),
      'first()': refused(/select query/, () => fromKnex(open().first())),
      'pluck()': refused(/select query/, () => fromKnex(open().pluck('id'))),
      'a delete': refused(/select query/, () => fromKnex<Knex.QueryBuilder>(db('orders').delete())),
      'no key': refused(/no key "id"/, () => fromKnex(db('orders').select('total'))),
      'a star over a join': refused(/ambiguous/, () => fromKnex(withCustomer())),
      'a table with no id': refused(/no key "id"/, () => fromKnex(db('tickets'))),
      'a join onto rows that share a key': refused(/same key/, () =>
        fromKnex(
          db(db('orders').select('customerId as id', 'total').as('f'))
            .join('customers', 'customers.id', 'f.id')
            .select('f.*', 'tier'),
        ),
      ),
      'a raw limit': refused(/plain number/, () =>
        fromKnex(db('orders').orderByRaw('total limit 5')),
      ),
      'two columns of one name in a subquery': refused(/two columns called "name"/, () =>
        fromKnex(
          withCustomer()
            .select('orders.id', 'orders.name', 'customers.name')
            .rank('place', 'total'),
        ),
      ),
    },
    skusOf: (row: { skus?: string }) => (row.skus ? row.skus.split(',') : []),
    watched() {
      const query = open().limit(11).offset(3);
      return { source: fromKnex(query), state: () => query.toString() };
    },
    allowing: (allow) => fromKnex(open(), { allow }),
    inTransaction: (write, work) =>
      db.transaction(async (trx) => {
        await trx.raw(write);
        await work(fromKnex(open().transacting(trx)));
      }),
  });

  it('Knex is not run by an async factory, nor swayed by later changes to the builder', async () => {
    const query = open();
    const source = await (async () => fromKnex(query))();
    query.where('total', 0).limit(1);
    expect(await reader(() => source).ids()).toEqual(await idsFrom(engine, commonCases.plain.sql));
  });

  it('Knex keeps the timeout, the context and the listeners in every query', async () => {
    const seen: unknown[] = [];
    const listen = (query: { timeout: number; queryContext: unknown }) =>
      seen.push([query.timeout, query.queryContext]);
    const heard = vi.fn();
    db.on('query', listen);
    const source = fromKnex(open().timeout(50_000).queryContext({ tenant: 1 }).on('query', heard));
    await reader(() => source).next();
    await source.count();
    db.removeListener('query', listen);
    expect(heard).toHaveBeenCalledTimes(4);
    expect(seen).toEqual(Array(4).fill([50_000, { tenant: 1 }]));
  });

  it("Knex keeps a raw DISTINCT's meaning, and a HAVING on a selected column", async () => {
    const queries = [
      withItems().select(db.raw('distinct o.id'), 'o.total').orderBy('o.id'),
      pairs().groupBy('id').having('total', '>', 20).orderBy('id'),
      db
        .union([pairs().where('id', '<', 9), pairs().where('id', '>', 35)])
        .orderBy('id')
        .limit(11),
    ];
    for (const query of queries) {
      expect(await reader(() => fromKnex(query)).rows()).toEqual(await query.clone());
    }
  });
}
