import { inspect } from 'node:util';
import { type DataSource, type EntityManager, type FindManyOptions, MoreThan } from 'typeorm';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromTypeorm } from '../../src/typeorm.ts';
import { type Orm, refused } from '../conformance/cases.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import { skusOfItems } from './rows.ts';
import { connect, entities, type OrderEntity } from './typeorm-schema.ts';

function keysOf(db: () => EntityManager): Orm['keys'] {
  const order = { sortOrder: 'ASC' } as const;
  return {
    bigint: () => fromTypeorm(db().getRepository(entities.bigKeys)),
    uuid: () => fromTypeorm(db().getRepository(entities.uuidKeys), { order }),
    text: () => fromTypeorm(db().createQueryBuilder(entities.textKeys, 'k').orderBy('k.sortOrder')),
    camelCase: () =>
      fromTypeorm(db().getRepository(entities.tickets), { where: { state: 'open' }, order }),
    composite: () =>
      fromTypeorm(db().createQueryBuilder(entities.seats, 's').orderBy('s.sortOrder')),
  };
}

function testBuilder(engine: Engine, db: () => EntityManager): void {
  const orders = (from = db()) => from.createQueryBuilder(entities.orders, 'o');
  const open = (from = db()) =>
    orders(from).where('o.state = :state', { state: 'open' }).orderBy('o.total', 'DESC');
  const withItems = () => orders().innerJoin('o.items', 'i', 'i.qty > 1').orderBy('o.total');
  const eager = () => open().leftJoinAndSelect('o.items', 'i');

  conforms('TypeORM query builder', engine, {
    common: {
      plain: () => fromTypeorm(open()),
      unsorted: () => fromTypeorm(orders()),
      or: () =>
        fromTypeorm(orders().where({ state: 'closed' }).orWhere('o.total > 30').orderBy('o.total')),
      // With a cache id, both queries would get the first one's rows.
      scoped: () => fromTypeorm(open().cache('orders', 60_000)),
      nulls: () => fromTypeorm(orders().orderBy('o.priority')),
      byRelation: () =>
        fromTypeorm(
          orders().innerJoinAndSelect('o.customer', 'c').where("c.tier = 'gold'").orderBy('c.name'),
        ),
      toMany: () => fromTypeorm(withItems()),
      eager: () => fromTypeorm(eager()),
      limited: () => fromTypeorm(open().limit(11).offset(3).take(2)),
      eagerLimited: () => fromTypeorm(eager().take(11).skip(3)),
    },
    further: {
      rawOr: () =>
        fromTypeorm(
          orders().withDeleted().where("o.state = 'closed' OR o.total > 30").orderBy('o.total'),
        ),
      expression: () => fromTypeorm(orders().orderBy('abs(o.total - 30)')),
      alias: () =>
        fromTypeorm(
          orders().addSelect('o.total * :n', 'twice').setParameter('n', 2).orderBy('twice', 'DESC'),
        ),
      groupBy: () =>
        fromTypeorm(
          orders()
            .leftJoin('o.items', 'i')
            .addSelect('count(i.id)', 'n')
            .groupBy('o.id')
            .orderBy('n', 'DESC'),
        ),
      totals: refused(/GROUP BY/, () => fromTypeorm(orders().groupBy('o.customerId'))),
      distinct: () => fromTypeorm(withItems().distinct()),
      window: refused(/window function/, () =>
        fromTypeorm(orders().addSelect('rank() over (order by o.total)', 'place')),
      ),
      ...(engine.name === 'postgres' && {
        distinctOn: refused(/DISTINCT ON/, () =>
          fromTypeorm(orders().distinctOn(['o.customerId']).orderBy('o.customerId')),
        ),
      }),
    },
    keys: keysOf(db),
    refusals: {
      'rows in place of a query': refused(/before it is awaited/, () => fromTypeorm([] as never)),
      'a delete': refused(/select query builder/, () => fromTypeorm(orders().delete() as never)),
      'a table with no entity': refused(/entity's/, () =>
        fromTypeorm(db().createQueryBuilder().from('elsewhere', 'e')),
      ),
      'no key': refused(/no key "id"/, () => fromTypeorm(orders().select('o.total'))),
    },
    skusOf: skusOfItems,
    watched() {
      const query = open().take(11).skip(3);
      return { source: fromTypeorm(query), state: () => [query.getQuery(), query.getParameters()] };
    },
    allowing: (allow) => fromTypeorm(open(), { allow }),
    inTransaction: (write, work) =>
      db().transaction((tx) => tx.query(write).then(() => work(fromTypeorm(open(tx))))),
  });

  it('TypeORM gives what getMany gives', async () => {
    for (const query of [
      orders()
        .leftJoinAndSelect('o.items', 'i')
        .orderBy('o.id', 'DESC')
        .addOrderBy('i.qty', 'DESC'),
      orders().select(['o.id', 'o.name']).orderBy('o.name'),
      orders().orderBy('o_name'),
      orders().leftJoin('o.items', 'i').where('qty > 2').orderBy('o.id'),
      orders().leftJoin('o.items', 'i').innerJoin('i.order', 'same').orderBy('o.id'),
      orders().leftJoin('o.items', 'i').addSelect('i.qty + 0', 'n').where('o.id = 4').orderBy('n'),
    ]) {
      expect(await reader(() => fromTypeorm(query)).rows()).toEqual(await query.getMany());
    }
  });
}

function testFind(engine: Engine, db: () => EntityManager): void {
  type Options = FindManyOptions<OrderEntity>;
  const find =
    (options: Options, from = db) =>
    () =>
      fromTypeorm(from().getRepository(entities.orders), options);
  const open: Options = { where: { state: 'open' }, order: { total: 'DESC' } };
  const limited: Options = { ...open, take: 11, skip: 3 };

  conforms('TypeORM find', engine, {
    common: {
      plain: find(open),
      unsorted: find({}),
      or: find({ where: [{ state: 'closed' }, { total: MoreThan(30) }], order: { total: 'ASC' } }),
      scoped: find(open),
      nulls: find({ order: { priority: 'ASC' } }),
      byRelation: find({
        where: { customer: { tier: 'gold' } },
        order: { customer: { name: 'ASC' } },
      }),
      toMany: find({ where: { items: { qty: MoreThan(1) } }, order: { total: 'ASC' } }),
      // A clone of the builder would lose these relations.
      eager: find({ ...open, relations: { items: true }, relationLoadStrategy: 'query' }),
      limited: find(limited),
      eagerLimited: find({ ...limited, relations: { items: true, customer: true } }),
    },
    further: {},
    keys: keysOf(db),
    refusals: {
      'no key': refused(/no key "id"/, find({ select: { total: true } })),
      'a repository with its own find': refused(/overrides find/, () =>
        fromTypeorm(
          db()
            .getRepository(entities.orders)
            .extend({ find: async () => [] }),
        ),
      ),
    },
    skusOf: skusOfItems,
    watched: () => ({ state: () => inspect(limited), source: find(limited)() }),
    allowing: (allow) => fromTypeorm(db().getRepository(entities.orders), open, { allow }),
    inTransaction: (write, work) =>
      db().transaction(async (tx) => {
        await tx.query(write);
        await work(find(open, () => tx)());
      }),
  });
}

export function testTypeorm(engine: Engine): void {
  let db: DataSource;
  beforeAll(async () => {
    db = await connect(engine);
    await db.queryResultCache?.synchronize();
  });
  afterAll(() => db.destroy());
  testBuilder(engine, () => db.manager);
  testFind(engine, () => db.manager);
}
