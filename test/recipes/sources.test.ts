import { MikroORM } from '@mikro-orm/postgresql';
import { createPaginator, memoryStore } from 'dogear';
import express from 'express';
import { createPool } from 'mysql2/promise';
import pg from 'pg';
import supertest from 'supertest';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startMariaDb, startPostgres } from '../servers/databases.ts';
import { idsOf } from '../support/table.ts';
import { as, series, serve, writeRecipes } from './project.ts';

const { load } = await writeRecipes();
const [postgres, mariaDb] = await Promise.all([startPostgres(), startMariaDb()]);
const admin = new pg.Client(postgres.url);
await admin.connect();
afterAll(() => admin.end().finally(() => Promise.all([postgres.stop(), mariaDb.stop()])));

/** Follows Next to the end, with a change to the rows after the first page. */
async function readAll(sourceOf, options, change = async () => {}) {
  const paginator = createPaginator({ store: memoryStore(), perPage: 100, ...options });
  let page = await paginator.page(sourceOf, { search: 'all' });
  const [seen, { totalCount }] = [idsOf(page), page];
  await change();
  while (page.nextPage) {
    const { cursorId, nextPage, nextSeam: seam } = page;
    page = await paginator.page(sourceOf, { search: 'all', cursorId, page: nextPage, seam });
    seen.push(...idsOf(page));
  }
  return { seen, totalCount };
}

describe.each([{}, { headIds: 150, count: true }])('with the options %j', (options) => {
  /** Tenant 1 has the odd ids, whose totals all tie. */
  async function checkPaging(query, sourceOf) {
    await query('drop table if exists invoices');
    await query('create table invoices (id int primary key, tenant_id int, total int)');
    await query(
      `insert into invoices values ${series(1, 600).map((id) => `(${id}, ${id % 2}, 5)`)}`,
    );
    const found = await readAll(sourceOf, options, async () => {
      await query('delete from invoices where id = 1');
      await query('update invoices set tenant_id = 0 where id = 3');
      await query('update invoices set total = 9 where id = 351');
      await query('insert into invoices values (601, 1, 0)');
    });
    expect(found).toEqual({ seen: series(599, 298, -2), totalCount: 300 });
  }

  test('MikroORM gives each row of the tenant once', async () => {
    const { Invoices, invoicesWhere } = await load('mikro-orm');
    const orm = await MikroORM.init({ entities: [Invoices], clientUrl: postgres.url });
    onTestFinished(() => orm.close());
    await checkPaging(
      (text) => admin.query(text),
      () => invoicesWhere(orm.em.fork(), { tenantId: 1 }),
    );
  });

  test('mysql2 gives each row of the tenant once', async () => {
    const { invoicesIn } = await load('mysql2');
    const pool = createPool(mariaDb.url);
    onTestFinished(() => pool.end());
    await checkPaging(
      (text) => pool.query(text),
      () => invoicesIn(pool, 1),
    );
  });
});

test('each request reads in its own transaction, also with more requests than connections', async () => {
  await admin.query(`
    create role app login;
    create schema app authorization app;
    create table app.invoices as select id, id % 2 + 1 as tenant from generate_series(1, 100) id;
    grant select on app.invoices to app;
    alter table app.invoices enable row level security;
    create policy own on app.invoices using (tenant = current_setting('app.tenant')::int)`);
  vi.stubEnv('DATABASE_URL', postgres.url.replace('postgres@', 'app@'));
  const { app, db } = await load('transaction');
  onTestFinished(() => db.destroy());
  async function secondPage(user) {
    const get = async (url) => (await supertest(app).get(url).set(as(user)).expect(200)).body;
    const page = await get((await get('/invoices')).links.next);
    return [idsOf(page), page.meta.rebuilt];
  }
  const users = series(0, 24).map((at) => (at % 2 ? 'cy' : 'ann'));
  expect(await Promise.all(users.map(secondPage))).toEqual(
    users.map((user) => [series(user === 'cy' ? 41 : 42, 20, 2), false]),
  );
});

describe('an API that answers for 100 ids at most', async () => {
  const api = await serve(
    express()
      .use((req, res, next) =>
        req.headers.authorization === 'Bearer key' ? next() : res.status(401).json([]),
      )
      .get('/invoice-ids', (req, res) => res.json(series(1, 1000).slice(0, req.query.limit)))
      .get('/invoices', (req, res) =>
        res.json(req.query.ids.split(',', 100).map((id) => ({ id: Number(id) }))),
      ),
  );
  const { invoicesAt } = await load('api-source');

  test('gives all its rows, which it does not without loadLimit', async () => {
    const source = invoicesAt(api, 'key', '');
    expect((await readAll(source)).seen).toEqual(series(1, 1000));
    const { seen } = await readAll({ ...source, loadLimit: undefined }, { perPage: 200 });
    expect(seen.length).toBeLessThan(1000);
  });

  test('fails the page when it fails', async () => {
    await expect(readAll(invoicesAt(api, 'wrong', ''))).rejects.toThrow('answered 401');
  });
});
