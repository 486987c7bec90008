import supertest from 'supertest';
import { expect, test } from 'vitest';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

const { load } = await writeRecipes();
const invoices = (await load('data')).invoicesOf(1);
const { app } = await load('nested');

const get = async (url, status = 200) =>
  (await supertest(app).get(url).set(as('ann')).expect(status)).body;

test('a reader steps through the records of one customer, and back to their list', async () => {
  const { items } = await get('/customers/1/invoices');
  insert(invoices);
  const record = await get(items.at(-1).url);
  expect(record).toMatchObject({ invoice: { id: 39 }, number: 20 });
  expect(idsOf(await get(record.back))).toEqual(series(1, 20, 2));

  const next = await get(record.next);
  expect(next).toMatchObject({ invoice: { id: 41 }, number: 21 });
  expect(idsOf(await get(next.back))).toEqual(series(41, 20, 2));
});

test("one customer's links do not work under another", async () => {
  const { items, links } = await get('/customers/1/invoices');
  await get(links.next.replace('/1/', '/2/'), 400);
  await get(items[0].url.replace('/1/', '/2/'), 404);
});

test('a record opens with no list behind it', async () => {
  expect(await get('/customers/2/invoices/4')).toEqual({
    invoice: expect.objectContaining({ id: 4 }),
    back: '/customers/2/invoices',
  });
});
