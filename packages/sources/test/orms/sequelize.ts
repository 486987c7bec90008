import { inspect } from 'node:util';
import {
  col,
  DataTypes,
  type FindOptions,
  fn,
  literal,
  type Model,
  Op,
  Sequelize,
} from 'sequelize';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromSequelize } from '../../src/sequelize/index.ts';
import { commonCases, idsFrom, refused } from '../conformance/cases.ts';
import { BIG_NUMBERS, type Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { conforms } from '../conformance/suite.ts';
import { TEXT_KEYS } from '../conformance/tables.ts';
import { type Order, skusOfItems } from './rows.ts';

const { BIGINT, INTEGER, STRING, UUID } = DataTypes;

export function connect(url: string) {
  const define = { underscored: true, timestamps: false };
  const db = new Sequelize(url, { logging: false, define, dialectOptions: BIG_NUMBERS });
  const key = (type: DataTypes.DataType) => ({ type, primaryKey: true });
  const keyed = (name: string, attributes: object) =>
    db.define(name, { ...attributes, sortOrder: INTEGER });
  const orders = db.define<Model<Order> & Order, Partial<Order>>(
    'order',
    { id: key(INTEGER), name: STRING, state: STRING, total: INTEGER, priority: INTEGER },
    { timestamps: true, createdAt: false, updatedAt: false, paranoid: true },
  );
  orders.belongsTo(db.define('customer', { name: STRING, tier: STRING }));
  const items = db.define('item', { sku: STRING, qty: INTEGER });
  orders.hasMany(items);
  return {
    db,
    orders,
    items,
    bigKeys: keyed('bigKey', { id: key(BIGINT) }),
    uuidKeys: keyed('uuidKey', { id: key(UUID) }),
    textKeys: keyed('textKey', { code: key(STRING) }),
    tickets: keyed('ticket', { ticketNo: key(INTEGER), state: STRING }),
    seats: keyed('seat', { hallCode: key(STRING), seatNo: key(INTEGER) }),
  };
}

export function testSequelize(engine: Engine): void {
  let models: ReturnType<typeof connect>;
  beforeAll(() => {
    models = connect(engine.url);
  });
  afterAll(() => models.db.close());

  const find = (options?: FindOptions) => () => fromSequelize(models.orders, options);
  const open: FindOptions = { where: { state: 'open' }, order: [['total', 'DESC']] };
  const bounds = { limit: 11, offset: 3 };
  const inOrder: FindOptions = { order: ['sortOrder'] };
  const rawEither = literal("state = 'closed' or total > 30");

  conforms('Sequelize', engine, {
    common: {
      plain: find(open),
      unsorted: find(),
      or: find({
        where: { [Op.or]: [{ state: 'closed' }, { total: { [Op.gt]: 30 } }] },
        order: ['total'],
      }),
      // An added `Op.and` would replace the scope's.
      scoped: () =>
        fromSequelize(
          models.orders.scope({ ...open, where: { [Op.and]: [{ state: 'open' }] } } as never),
        ),
      nulls: find({ order: ['priority'] }),
      byRelation: find({
        include: 'customer',
        where: { '$customer.tier$': 'gold' },
        order: [['customer', 'name', 'ASC']],
      }),
      toMany: find({
        include: { association: 'items', where: { qty: { [Op.gt]: 1 } } },
        order: ['total'],
      }),
      eager: find({ ...open, include: ['items', 'customer'] }),
      limited: () => fromSequelize(models.orders.scope(bounds as never), open),
      eagerLimited: find({ ...open, ...bounds, include: 'items' }),
    },
    further: {
      rawOr: find({ where: rawEither, order: ['total'] }),
      expression: find({ order: literal('abs(total - :middle)'), replacements: { middle: 30 } }),
      alias: find({
        attributes: { include: [[literal('total * 2'), 'twice']] },
        order: [['twice', 'DESC']],
      }),
      shadowingAlias: find({
        attributes: ['id', [literal('-total'), 'total']],
        order: literal('total'),
      }),
      positional: find({ attributes: ['id', 'total'], order: literal('2') }),
      groupBy: find({
        attributes: { include: [[fn('count', col('items.id')), 'n']] },
        include: { association: 'items', attributes: [] },
        group: ['order.id'],
        order: [['n', 'DESC']],
      }),
      having: () =>
        fromSequelize(
          models.items,
          { attributes: ['orderId'], group: ['order_id'], having: literal('sum(qty) > 3') },
          { key: 'orderId' },
        ),
      totals: () =>
        fromSequelize(
          models.orders,
          {
            attributes: ['customerId', [fn('sum', col('total')), 'spent']],
            group: ['customer_id'],
            order: ['spent'],
            raw: true,
          },
          { key: 'customerId' },
        ),
      distinct: refused(
        /alias|window/,
        find({ attributes: [[fn('distinct', col('state')), 'id']] }),
      ),
      window: refused(
        /window function/,
        find({ attributes: ['id', [literal('rank() over (order by total)'), 'place']] }),
      ),
    },
    keys: {
      bigint: () => fromSequelize(models.bigKeys, inOrder),
      uuid: () => fromSequelize(models.uuidKeys, inOrder),
      text: () => fromSequelize(models.textKeys, inOrder),
      camelCase: () => fromSequelize(models.tickets, { ...inOrder, where: { state: 'open' } }),
      composite: () => fromSequelize(models.seats, inOrder),
    },
    refusals: {
      'rows in place of a model': refused(/Sequelize model/, () => fromSequelize([] as never)),
      'no key': refused(/no key "id"/, find({ attributes: ['total'] })),
      'no key, with an include': refused(
        /no key "id"/,
        find({ attributes: ['total'], include: 'items' }),
      ),
      'groups without the key': refused(/GROUP BY/, find({ group: ['state'] })),
      'a findAll that sends nothing': refused(/overrides findAll/, () =>
        fromSequelize(Object.create(models.orders, { findAll: { value: async () => [] } })),
      ),
    },
    skusOf: skusOfItems,
    watched() {
      const options = { ...open, ...bounds, include: [{ association: 'items' }] };
      const before = inspect(options, { depth: 5 });
      return { source: find(options)(), state: () => [before, inspect(options, { depth: 5 })] };
    },
    allowing: (allow) => fromSequelize(models.orders, open, { allow }),
    inTransaction: (write, work) =>
      models.db.transaction(async (transaction) => {
        await models.db.query(write, { transaction });
        await work(find({ ...open, transaction })());
      }),
  });

  it('Sequelize gives what findAll gives', async () => {
    const cases: FindOptions[] = [
      { include: 'items', order: ['id', ['items', 'qty', 'DESC']] },
      {
        include: { association: 'items', separate: true, order: ['id'] },
        order: ['id'],
        ...bounds,
      },
      { include: 'customer', order: ['customerId', 'id'], raw: true, nest: true, paranoid: false },
      { include: 'customer', order: ['id'], subQuery: false, ...bounds },
      { limit: 0 },
      { attributes: ['id', [literal('total * $1'), 'twice']], bind: [2], order: ['id'] },
      { include: 'items', where: literal('qty > 2'), order: ['id', ['items', 'id', 'ASC']] },
      { include: ['items', 'customer'], where: { '$items.qty$': 4 }, order: ['id'] },
      { include: 'customer', where: literal("tier = 'gold'"), order: ['id'] },
    ];
    for (const options of cases) {
      const rows = await reader(find(options)).rows();
      expect(JSON.stringify(rows)).toBe(JSON.stringify(await models.orders.findAll(options)));
      expect(rows.every((row) => options.raw || Object(row).constructor === models.orders)).toBe(
        true,
      );
    }
  });

  it("Sequelize heeds a scope's subQuery, and a group by the key's attribute", async () => {
    const scope = { include: ['items'], subQuery: false, limit: 9, order: ['id'] };
    const scoped = models.orders.scope(scope as never);
    const parents = (await scoped.findAll()).map((row) => row.id);
    expect(await reader(() => fromSequelize(scoped)).ids()).toEqual(parents);
    const totals = { attributes: ['customerId'], group: ['customerId'], raw: true };
    const list = reader(() => fromSequelize(models.orders, totals, { key: 'customerId' }));
    expect(await list.ids()).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it('Sequelize applies a hook that replaces the conditions, and shows hooks only whole rows', async () => {
    const { db, orders } = connect(engine.url);
    const names: unknown[] = [];
    orders.beforeFind((options) => void Object.assign(options, { where: { state: 'open' } }));
    orders.afterFind((rows) => void names.push(...[rows].flat().map((row) => Object(row).name)));
    const ids = await reader(() =>
      fromSequelize(orders, { order: open.order, rejectOnEmpty: true } as FindOptions),
    )
      .ids()
      .finally(() => db.close());
    expect(ids).toEqual(await idsFrom(engine, commonCases.plain.sql));
    expect(new Set(names.map((name) => typeof name))).toEqual(new Set(['string']));
  });

  it('Sequelize hides soft-deleted rows from a literal OR', async () => {
    await engine.run('update orders set deleted_at = current_timestamp where id = 1');
    const rows = await find({ where: rawEither })().load([1, 4]);
    await engine.run('update orders set deleted_at = null');
    expect(rows.map((row) => row.id)).toEqual([4]);
  });

  it('Sequelize finds keys that look like parameters', async () => {
    for (const options of [
      { where: literal('sort_order >= $least'), bind: { least: 0 } },
      { where: literal('sort_order >= :name'), replacements: { name: 0 } },
    ]) {
      const list = reader(() => fromSequelize(models.textKeys, { ...inOrder, ...options }));
      expect(await list.ids()).toEqual(TEXT_KEYS);
    }
  });
}
