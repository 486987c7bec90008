import supertest from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

vi.stubEnv('SESSION_SECRET', 'for the test');
const { load } = await writeRecipes();
const { invoicesOf } = await load('data');
const { app: tenants } = await load('tenants');
const { app: share } = await load('share');
const { app: nested } = await load('nested');

test('a form from one tenant does nothing in another, and works once its user is back', async () => {
  const ann = supertest.agent(tenants).set(as('ann'));
  const paid = () => [1, 2].map((id) => invoicesOf(id).filter((row) => row.paid).length);
  const { payAll } = (await ann.get('/invoices').expect(200)).body;
  await ann.post('/switch/2').expect(204);
  await ann.post(payAll).expect(410);
  expect(paid()).toEqual([10, 10]);
  await ann.post('/switch/1').expect(204);
  await ann.post(payAll).expect(204);
  expect(paid()).toEqual([100, 10]);
});

describe('a shared link', () => {
  const get = async (app, url, user) =>
    (await supertest(app).get(url).set(as(user)).expect(200)).body;

  test("shows a colleague the same page, or the same search on today's rows", async () => {
    const { items, thisPage, thisSearch } = await get(share, '/invoices?q=x&page=2', 'ann');
    insert(invoicesOf(1));
    expect(await get(share, thisPage, 'bob')).toEqual({ items, thisPage, thisSearch });
    expect(thisSearch).toBe('/invoices?q=x');
    expect(idsOf(await get(share, thisSearch, 'bob'))).toEqual([101, ...series(1, 19)]);
  });

  test('gives another tenant a snapshot of its own', async () => {
    const { thisPage } = await get(share, '/invoices', 'ann');
    insert(invoicesOf(2));
    const cursorOf = (url) => new URL(url, 'http://localhost').searchParams.get('cursor_id');
    expect(cursorOf((await get(share, thisPage, 'cy')).thisPage)).not.toBe(cursorOf(thisPage));
  });

  test("from one user's own list takes a colleague to the same rows in a new snapshot", async () => {
    const { next } = (await get(nested, '/customers/2/invoices', 'ann')).links;
    const [own, other] = [await get(nested, next, 'ann'), await get(nested, next, 'bob')];
    expect(idsOf(other)).toEqual(idsOf(own));
    expect(other.links.self).not.toBe(own.links.self);
  });
});
