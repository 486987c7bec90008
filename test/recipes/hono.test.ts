import { expect, test } from 'vitest';
import { as, insert, nextIn, series, writeRecipes } from './project.ts';

const { load } = await writeRecipes();
const invoices = (await load('data')).invoicesOf(1);
const { app } = await load('hono');

const get = (url, user) => app.request(url, { headers: { ...as(user), accept: 'text/html' } });
const idsIn = (html) => [...html.matchAll(/<li>Invoice (\d+)</g)].map(([, id]) => Number(id));

test('the source reads the context, and the pager leads on', async () => {
  const first = await get('/invoices', 'ann');
  expect(first.headers.get('vary')).toContain('Accept');
  const next = nextIn(await first.text());
  insert(invoices);
  const html = await (await get(next, 'ann')).text();
  expect(idsIn(html)).toEqual(series(21, 20));
  expect(html).toContain('21–40 of 100');
});

test("the owner reads the context, so another's link gets the error page", async () => {
  const next = nextIn(await (await get('/invoices', 'ann')).text());
  const response = await get(next, 'bob');
  expect(response.status).toBe(410);
  expect(await response.text()).toContain('href="/invoices"');
  expect((await get(next, 'cy')).status).toBe(410);
  expect((await get(next, 'eve')).status).toBe(401);
});
