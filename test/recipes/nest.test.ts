import { Logger } from '@nestjs/common';
import supertest from 'supertest';
import { afterAll, expect, test } from 'vitest';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

Logger.overrideLogger(['error']);
const { load } = await writeRecipes();
const { invoices } = await load('data');
const app = await (await load('nest')).app.init();
afterAll(() => app.close());

const get = (url, customer = 'ann') => supertest(app.getHttpServer()).get(url).set(as(customer));

test('the guard decides whose rows are listed', async () => {
  await get('/invoices', 'eve').expect(403);
  expect(idsOf((await get('/invoices', 'bob')).body)).toEqual(series(2, 20, 2));
});

test('the pipe converts filters and lets the paging keys by', async () => {
  const { links } = (await get('/invoices?minTotal=950').expect(200)).body;
  insert(invoices);
  expect(idsOf((await get(links.next).expect(200)).body)).toEqual(series(41, 6, 2));
});

test.each([
  ['colour=red', 'property colour should not exist'],
  ['minTotal=much', 'minTotal must be an integer number'],
])('the pipe refuses %s', async (query, message) => {
  expect((await get(`/invoices?${query}`).expect(400)).body.message).toEqual([message]);
});

test('the serializer hides a column, and shows no handle', async () => {
  const { body } = await get('/invoices', 'bob');
  expect(body.items[0]).toEqual({ id: 2, title: 'Invoice 2', total: 999, paid: false });
  expect(body).toMatchObject({ totalCount: 50, meta: { page: 1 } });
  expect(body).not.toHaveProperty('handle');
});

test("Dogear's errors keep their status and code", async () => {
  const { next } = (await get('/invoices')).body.links;
  expect((await get(`${next}&minTotal=1`).expect(400)).body.code).toBe('DOGEAR_SEARCH_CHANGED');
  expect((await get(next, 'bob').expect(410)).body).toMatchObject({
    code: 'DOGEAR_CURSOR_EXPIRED',
    restartUrl: '/invoices',
  });
});
