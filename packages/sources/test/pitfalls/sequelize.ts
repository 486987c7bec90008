import { type FindOptions, literal } from 'sequelize';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fromSequelize } from '../../src/sequelize/index.ts';
import type { Engine } from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { connect } from '../orms/sequelize.ts';

export function testSequelizeValues(engine: Engine): void {
  describe('Sequelize', () => {
    let models: ReturnType<typeof connect>;
    beforeAll(() => {
      models = connect(engine.url);
    });
    afterAll(() => models.db.close());

    it.each<[string, FindOptions]>([
      [
        'a ? in the attributes and another in the conditions',
        {
          attributes: ['id', [literal('total * ?'), 'cost']],
          where: literal('id > ?'),
          replacements: [15, 5],
          order: ['id'],
        },
      ],
      ['a $1 in the order alone', { order: [literal('abs(total - $1)'), 'id'], bind: [30] }],
      [
        'a ? in an include that only loads',
        {
          include: { association: 'customer', required: false, where: literal('customer.id > ?') },
          where: literal('total > ?'),
          replacements: [3, 20],
          order: ['id'],
        },
      ],
      [
        'a value called $from, a required include and a limit',
        {
          include: { association: 'items', required: true, attributes: [] },
          where: literal('total > $from'),
          bind: { from: 0 },
          order: ['id'],
          limit: 10,
        },
      ],
    ])('gives what findAll gives with %s', async (_, options) => {
      const source = () => fromSequelize(models.orders, options);
      const whole = await models.orders.findAll(options);
      expect(JSON.stringify(await reader(source).rows())).toBe(JSON.stringify(whole));
      expect(await source().count()).toBe(whole.length);
    });

    it('refuses a ? that its subquery would move', async () => {
      const include = { association: 'items', required: false, where: literal('qty > ?') };
      const options = { include, where: literal('total > ?'), replacements: [20, 1], limit: 9 };
      await expect(fromSequelize(models.orders, options).ids(5)).rejects.toThrow(
        /named replacements/,
      );
    });

    it('gives an empty page when an afterFind hook removes every row', async () => {
      models.orders.addHook('afterFind', 'hide', (rows) => void (rows as unknown[]).splice(0));
      const rows = reader(() => fromSequelize(models.orders)).rows();
      expect(await rows.finally(() => models.orders.removeHook('afterFind', 'hide'))).toEqual([]);
    });

    it('logs every query as the options say', async () => {
      const logged: string[] = [];
      const source = fromSequelize(models.orders, { logging: (sql) => logged.push(sql) });
      await Promise.all([source.ids(5000), source.count(), source.load([1])]);
      expect(logged).toHaveLength(3);
    });
  });
}
