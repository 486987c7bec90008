import { SourceError } from '@dogear/core';
import knex, { type Knex } from 'knex';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { fromKnex } from '../../src/knex.ts';
import {
  type Engine,
  knexConfigFor,
  type Sent,
  sentBy,
  slowSteps,
} from '../conformance/engines.ts';
import { reader } from '../conformance/reader.ts';
import { upTo } from '../conformance/tables.ts';

/** The rules are shared, so one builder stands for all. */
export function testOrderAndRows(engine: Engine): void {
  describe('a query', () => {
    let db: Knex;
    beforeAll(() => {
      db = knex(knexConfigFor(engine));
    });
    afterAll(() => db.destroy());

    async function expectOwnRows(query: () => Knex.QueryBuilder, key?: string | string[]) {
      const source = () => fromKnex(query(), key ? { key } : {});
      const whole = await query();
      expect(whole.length).toBeGreaterThan(5);
      expect(await reader(source, { perPage: Math.min(100, whole.length >> 1) }).rows()).toEqual(
        whole,
      );
      expect(await source().count()).toBe(whole.length);
    }
    async function expectRefusal(query: Knex.QueryBuilder, message: RegExp, options = {}) {
      const rows = reader(() => fromKnex(query), options).rows();
      await expect(rows).rejects.toThrow(SourceError);
      await expect(rows).rejects.toThrow(message);
    }
    const flat = () => db('orders').join('items', 'order_id', 'orders.id');
    const random = engine.name === 'mariadb' ? 'rand()' : 'random()';

    it("that selects a to-many join's columns is refused until it names its key", async () => {
      const query = () => flat().select('orders.*', 'sku').orderBy(['orders.id', 'sku']);
      await expectRefusal(query(), /Set the option "key"/);
      await expectOwnRows(query, ['id', 'sku']);
      expect(await reader(() => fromKnex(query(), { key: 'id' })).rows()).toHaveLength(32);
    });

    it('keeps the order of a subquery, when it has none of its own', () =>
      expectOwnRows(() => db(db('orders').orderBy('name', 'desc').limit(30).as('newest'))));

    it('keeps the order of the arms of a UNION ALL', () =>
      expectOwnRows(() =>
        db('orders')
          .where('id', '>', 35)
          .unionAll(db('orders').where('id', '<', 6)),
      ));

    it('keeps a sort by alias over thousands of wide rows', () =>
      expectOwnRows(
        () =>
          db('tickets')
            .select(
              '*',
              db.raw('(ticket_no * 37) % 8009 as place'),
              db.raw('? as note', 'x'.repeat(3000)),
            )
            .where('ticket_no', '<', 2500)
            .orderBy('place'),
        'ticket_no',
      ));

    it('is paged and counted though a star brings a second column of a name', async () => {
      const join = () => db('orders').join('customers', 'customers.id', 'customer_id');
      const query = () =>
        join().select('orders.*', 'customers.name', db.raw('0 - orders.id as place'));
      await expectOwnRows(() => query().orderBy('place'));
      const ranked = () => query().rank('ranked', 'total').orderBy('place');
      if (engine.name === 'postgres') await expectOwnRows(ranked);
      else await expectRefusal(ranked(), /two columns called "name"/);
    });

    it('in a random order with a limit is paged whole, and never grown', async () => {
      const query = db('tickets').select('ticket_no as id').orderByRaw(random).limit(300);
      expect(new Set(await reader(() => fromKnex(query), { perPage: 50 }).ids()).size).toBe(300);
      await expectRefusal(query, /random order/, { snapshot: 'lazy' });
      const all = reader(() => fromKnex(db('orders').orderByRaw(random)), {
        snapshot: 'lazy',
        perPage: 1,
      });
      expect((await all.ids()).sort()).toEqual(upTo(40).sort());
    });

    it('that picks rows at random is refused', async () => {
      await expectRefusal(db('orders').whereRaw(`${random} < 0.5`), /at random/);
      await expectRefusal(db(db('orders').orderByRaw(random).limit(9).as('some')), /at random/);
    });

    if (engine.name === 'mariadb') {
      it('keeps the order that GROUP BY gives it', () =>
        expectOwnRows(() => db('orders').select('name').min('id as id').groupBy('name')));

      it('keeps a timeout hint where MySQL heeds it', async () => {
        const source = fromKnex(
          db('orders').hintComment('MAX_EXECUTION_TIME(9000)').select('id').rank('place', 'total'),
        );
        const sent = await sentBy(() =>
          Promise.all([source.ids(5), source.count(), source.load([1])]),
        );
        expect(
          sent.map(({ sql }) => sql.startsWith('select /*+ MAX_EXECUTION_TIME(9000) */')),
        ).toEqual([true, true, true]);
      });

      it('keeps the relevance order of MATCH', async () => {
        await engine.run('create table notes (id integer primary key, body text, fulltext (body))');
        const body = (id: number) =>
          id > 12 ? 'other words' : 'pump '.repeat(((id * 5) % 13) + 1);
        await db('notes').insert(upTo(40).map((id) => ({ id, body: body(id) })));
        const query = () => db('notes').whereRaw('match (body) against (?)', 'pump');
        expect((await query())[0].id).toBe(5);
        await expectOwnRows(query);
      });
    }

    if (engine.name === 'postgres') {
      it('keeps the order of a function in FROM', () =>
        expectOwnRows(() => db.from(db.raw('generate_series(9, 1, -1) as id'))));

      it('keeps the index of a sort by distance', async () => {
        await engine.run(
          'create table places as select id, point(id, id * id % 997) p from generate_series(1, 9000) id',
        );
        await engine.run('create index nearest on places using gist (p)');
        await engine.run('analyze places');
        const query = () => db('places').orderByRaw('p <-> point(?, ?)', [0.3, 0.1]).limit(30);
        const [sent] = await sentBy(async () => fromKnex(query()).ids(21));
        expect(await slowSteps(engine, sent as Sent)).toEqual([
          expect.stringMatching(/using nearest/),
        ]);
        await expectOwnRows(query);
      });

      it.each([
        'generate_series(1, id % 2)',
        "unnest(case when id > 9 then array['a'] end)",
        "jsonb_array_elements(case when id > 9 then jsonb '[1]' end)",
      ])('leaves out the rows for which %s gives none', async (call) => {
        const query = () =>
          db('orders')
            .select('id', db.raw(`${call} as n`))
            .orderBy('id');
        await expectOwnRows(query);
        expect((await reader(() => fromKnex(query())).next()).totalCount).toBe(
          (await query()).length,
        );
      });

      it('counts a row once though a function in its select list repeats it', async () => {
        const query = db('orders').select('id', db.raw('unnest(array[1, 1]) as n'));
        expect([await fromKnex(query).count(), await fromKnex(query).ids(3)]).toEqual([
          40,
          [1, 2, 3],
        ]);
      });

      it('counts the rows that a function in its select list leaves out of a limit', () =>
        expectOwnRows(() =>
          db('orders')
            .select('id', db.raw('generate_series(1, id % 2) as n'))
            .orderBy('id')
            .limit(9),
        ));
    }
  });
}
