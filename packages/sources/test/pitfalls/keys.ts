import { SourceError } from '@dogear/core';
import knex, { type Knex } from 'knex';
import { Kysely } from 'kysely';
import { DataTypes, Sequelize } from 'sequelize';
import { DataSource, EntitySchema } from 'typeorm';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { fromKnex } from '../../src/knex.ts';
import { fromKysely } from '../../src/kysely.ts';
import { fromSequelize } from '../../src/sequelize/index.ts';
import { fromTypeorm } from '../../src/typeorm.ts';
import {
  dialectFor,
  type Engine,
  knexConfigFor,
  type Sent,
  sentBy,
  slowSteps,
} from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { upTo } from '../conformance/tables.ts';

/** A key finds its own row again, or is refused. */
export function testKeyTypes(engine: Engine): void {
  describe('a key', () => {
    let db: Knex;
    let tables = 0;
    beforeAll(async () => {
      db = knex(knexConfigFor(engine));
      if (engine.name === 'postgres') await engine.run('create extension citext');
    });
    afterAll(() => db.destroy());

    /** A new table of these keys, given as SQL, in the order of `n`. */
    async function tableOf(type: string, keys: string[]): Promise<string> {
      const table = `keyed${tables++}`;
      await engine.run(`create table ${table} (id ${type}, n integer, primary key (id, n))`);
      await engine.run(`insert into ${table} values ${keys.map((key, n) => `(${key}, ${n})`)}`);
      return table;
    }
    const typeormWith = (entity: EntitySchema) =>
      new DataSource({
        type: engine.name as 'postgres',
        url: engine.url,
        entities: [entity],
      }).initialize();
    const sorted = (table: string) => db(table).orderBy('n');
    const days = upTo(12).map((day) => `'2024-03-${day + 19}'`);
    const moments = (fraction: string) =>
      days.map((day) => day.replace(/'$/, ` 01:30:00.${fraction}'`));
    const timestamp = engine.name === 'mariadb' ? 'datetime(6)' : 'timestamp';

    const exact: Record<string, string[]> = {
      ...(engine.name !== 'sqlite' && {
        'decimal(20, 0)': upTo(20).map((n) => String(1300000000000000000n + BigInt(n))),
        'decimal(25, 20)': upTo(12).map((n) => `1.000000000000000000${n + 10}`),
      }),
      'double precision': upTo(12).map((n) => String(n / 7)),
      'char(8)': upTo(12).map((n) => `'a${n}'`),
      'varchar(30)': upTo(12).map((n) => `'${'0'.repeat(n)}1300000000000000'`),
      date: days,
      [timestamp]: moments('123'),
    };
    it.each(Object.entries(exact))(
      'of type %s is paged, alone and as a part',
      async (type, keys) => {
        const table = await tableOf(type, keys);
        for (const key of ['id', ['id', 'n']]) {
          expect(await reader(() => fromKnex(sorted(table), { key })).rows()).toEqual(
            await sorted(table),
          );
        }
      },
    );

    const lossy: Record<Engine['name'], Record<string, string[]>> = {
      postgres: { timestamp: [...moments('123').slice(1), moments('123456')[0] as string] },
      mariadb: {
        'bit(8)': upTo(20).map(String),
        'datetime(6)': moments('123456'),
        float: upTo(12).map((n) => `${n}.1`),
      },
      sqlite: {},
    };
    for (const [type, keys] of Object.entries(lossy[engine.name])) {
      it(`of type ${type} is refused if JavaScript has changed it`, async () => {
        const table = await tableOf(type, keys);
        const first = reader(() => fromKnex(sorted(table))).next();
        await expect(first).rejects.toThrow(SourceError);
        await expect(first).rejects.toThrow(/does not find its own row/);
      });
    }

    it('is not blamed for rows that the app removes from each result', async () => {
      const postProcessResponse = (rows: { total?: number }[]) => rows.filter((row) => !row.total);
      const hiding = knex({ ...knexConfigFor(engine), postProcessResponse });
      onTestFinished(() => hiding.destroy());
      for (const query of [
        hiding('orders'),
        hiding('orders').distinct('id', 'total'),
        hiding('orders').select('id', 'total').rank('place', 'total'),
      ])
        expect(await reader(() => fromKnex(query)).rows()).toEqual([]);
    });

    it('is refused if the app converts it on the way out only', async () => {
      const table = await tableOf(
        'varchar(9)',
        upTo(12).map((n) => `'a${n}'`),
      );
      const postProcessResponse = (rows: { id?: string }[]) =>
        rows.map((row) => ({ ...row, id: `x-${row.id}` }));
      const converting = knex({ ...knexConfigFor(engine), postProcessResponse });
      onTestFinished(() => converting.destroy());
      await expect(reader(() => fromKnex(converting(table))).next()).rejects.toThrow(/its own row/);
    });

    it.each([
      [timestamp, moments('123'), 1],
      ['double precision', upTo(12).map((n) => `${n}.5`), 1],
      ['integer', upTo(12).map(String), 9],
    ])(
      'of type %s is not blamed for rows deleted just after the ids query',
      async (type, keys, gone) => {
        const table = await tableOf(type, keys);
        const racing = new Kysely<Record<string, { id: unknown; n: number }>>({
          dialect: dialectFor(engine),
        }).withPlugin({
          transformQuery: ({ node }) => node,
          async transformResult({ result }) {
            await engine.run(`delete from ${table} where n < ${gone}`);
            return result;
          },
        });
        onTestFinished(() => racing.destroy());
        const source = () => fromKysely(racing.selectFrom(table).selectAll().orderBy('n'));
        expect(await reader(source, { snapshot: 'eager' }).rows()).toHaveLength(12 - gone);
      },
    );

    const caseless = { postgres: 'citext', mariadb: 'varchar(20)', sqlite: 'text collate nocase' }[
      engine.name
    ];
    it('that ignores case finds its row after an edit of its case', async () => {
      const table = await tableOf(
        caseless,
        upTo(12).map((n) => `'User${n}'`),
      );
      const list = reader(() => fromKnex(sorted(table)));
      await list.next();
      await engine.run(`update ${table} set id = 'user10' where id = 'User10'`);
      expect(await list.rows()).toEqual(await sorted(table));
    });

    it('that ignores case does not bring along a row that differs in case', async () => {
      const table = await tableOf(caseless, [...upTo(11).map((n) => `'User${n}'`), "'user1'"]);
      expect(await reader(() => fromKnex(sorted(table))).rows()).toEqual(await sorted(table));
    });

    if (engine.name === 'mariadb') {
      it('of many digits is looked up in the index', async () => {
        const table = await tableOf(
          'decimal(20, 0)',
          upTo(3000).map((n) => `1300000000000000000 + ${n}`),
        );
        const list = reader(() => fromKnex(sorted(table)));
        await list.next();
        expect(await slowSteps(engine, (await sentBy(list.next))[0] as Sent)).toEqual([]);
      });
    }

    if (engine.name === 'sqlite') {
      it('is loaded in pieces beside as many other values as SQLite takes', async () => {
        const others = upTo(32_700).map((n) => -n);
        const source = fromKnex(db('tickets').whereNotIn('ticket_no', others), {
          key: 'ticket_no',
        });
        expect(await source.load(upTo(200))).toHaveLength(200);
      });
      return;
    }

    it('is refused by every kind of ORM if JavaScript has rounded it', async () => {
      const name = await tableOf(timestamp, moments('123456'));
      const sequelize = new Sequelize(engine.url, { logging: false });
      const attributes = { id: { type: DataTypes.DATE, primaryKey: true } };
      const model = sequelize.define(name, attributes, {
        timestamps: false,
        freezeTableName: true,
      });
      const entity = new EntitySchema<{ id: Date }>({
        name,
        columns: { id: { type: Date, primary: true } },
      });
      const typeorm = await typeormWith(entity);
      const kysely = new Kysely<Record<string, { id: Date }>>({ dialect: dialectFor(engine) });
      onTestFinished(
        async () =>
          void (await Promise.all([sequelize.close(), typeorm.destroy(), kysely.destroy()])),
      );
      for (const source of [
        fromSequelize(model),
        fromTypeorm(typeorm.getRepository(entity)),
        fromKysely(kysely.selectFrom(name).selectAll()),
        fromKnex(db(name).select('id').rank('place', 'n')),
      ])
        await expect(source.ids(5)).rejects.toThrow(/its own row/);
    });

    it('may have a boolean part, in every kind of ORM', async () => {
      const name = await tableOf(
        'boolean',
        upTo(12).map((n) => String(n % 2 === 0)),
      );
      const sequelize = new Sequelize(engine.url, { logging: false });
      const part = (type: DataTypes.DataType) => ({ type, primaryKey: true });
      const model = sequelize.define(
        name,
        { id: part(DataTypes.BOOLEAN), n: part(DataTypes.INTEGER) },
        { timestamps: false, freezeTableName: true },
      );
      const entity = new EntitySchema<{ id: boolean; n: number }>({
        name,
        columns: { id: { type: Boolean, primary: true }, n: { type: Number, primary: true } },
      });
      const typeorm = await typeormWith(entity);
      onTestFinished(() => sequelize.close().then(() => typeorm.destroy()));
      for (const query of [
        () => fromKnex(sorted(name), { key: ['id', 'n'] }),
        () => fromSequelize(model, { order: ['n'] }),
        () => fromSequelize(model, { order: ['n'], raw: true }),
        () => fromTypeorm(typeorm.getRepository(entity), { order: { n: 'ASC' } }),
      ]) {
        const rows = await reader(query).rows<{ n: number }>();
        expect(rows.map((row) => row.n + 1)).toEqual(upTo(12));
      }
    });
  });
}
