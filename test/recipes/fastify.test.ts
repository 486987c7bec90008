import { afterAll, expect, test } from 'vitest';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

const { load } = await writeRecipes();
const invoices = (await load('data')).invoicesOf(1);
const { app } = await load('fastify');
afterAll(() => app.close());

const get = async (url) => (await app.inject({ url, headers: as('ann') })).json();

test('the factory sees the query as the schema made it', async () => {
  expect(idsOf(await get('/invoices?paid=true'))).toEqual(series(91, 10));
  expect((await get('/invoices')).meta.total_count).toBe(90);
  expect(await get('/invoices?paid=maybe')).toMatchObject({ statusCode: 400 });
});

test('Next and Last pass a schema that wants an integer page and no cursor', async () => {
  const { links } = await get('/invoices?paid=false');
  insert(invoices);
  expect(idsOf(await get(links.next))).toEqual(series(21, 20));
  expect(idsOf(await get(links.last))).toEqual(series(81, 10));
});

test("a cursor is unknown to another tenant's user of the same id", async () => {
  const { next } = (await get('/invoices')).links;
  const { meta } = (await app.inject({ url: next, headers: as('cy') })).json();
  expect(meta.rebuilt).toBe(true);
  expect((await app.inject(next)).statusCode).toBe(401);
});
