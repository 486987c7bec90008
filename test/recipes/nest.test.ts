import { Logger } from '@nestjs/common';
import supertest from 'supertest';
import { afterAll, expect, test } from 'vitest';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

Logger.overrideLogger(['error']);
const { load } = await writeRecipes();
const invoices = (await load('data')).invoicesOf(1);
const app = await (await load('nest')).app.init();
afterAll(() => app.close());

const get = (url, user = 'ann') => supertest(app.getHttpServer()).get(url).set(as(user));

test('the guard decides whose rows are listed', async () => {
  await get('/invoices', 'eve').expect(403);
  invoices[0].title = 'First tenant';
  expect((await get('/invoices')).text).toContain('First tenant');
  expect((await get('/invoices', 'cy').expect(200)).text).not.toContain('First tenant');
});

test('the pipe converts filters and lets the paging keys by', async () => {
  const { links } = (await get('/invoices?minTotal=975').expect(200)).body;
  insert(invoices);
  expect(idsOf((await get(links.next).expect(200)).body)).toEqual(series(21, 6));
});

test.each([
  ['colour=red', 'property colour should not exist'],
  ['minTotal=much', 'minTotal must be an integer number'],
])('the pipe refuses %s', async (query, message) => {
  expect((await get(`/invoices?${query}`).expect(400)).body.message).toEqual([message]);
});

test('the serializer hides a column, and shows no handle', async () => {
  const { body } = await get('/invoices', 'cy');
  expect(body.items[0]).toEqual({ id: 1, title: 'Invoice 1', total: 1000, paid: false });
  expect(body).toMatchObject({ totalCount: 100, meta: { page: 1 } });
  expect(body).not.toHaveProperty('handle');
});

test("Dogear's errors keep their status and code", async () => {
  const { next } = (await get('/invoices')).body.links;
  expect((await get(`${next}&minTotal=1`).expect(400)).body.code).toBe('DOGEAR_SEARCH_CHANGED');
  (await load('data')).invoicesOf(2).length = 0;
  expect((await get(next, 'cy').expect(410)).body).toMatchObject({
    code: 'DOGEAR_CURSOR_EXPIRED',
    restartUrl: '/invoices',
  });
});
