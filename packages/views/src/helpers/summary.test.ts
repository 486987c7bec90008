import { afterEach, expect, test, vi } from 'vitest';
import { idsOf, range } from '../../../../test/support/table.ts';
import { memoryStore, StoreUnavailableError } from '../../../core/src/index.ts';
import { all, linkNamed, submit, textOf } from '../../test/dom.ts';
import { pagerAt, queryOf, site } from '../../test/site.ts';

afterEach(() => vi.useRealTimers());

test.for([
  [1234, '?page=2&per_page=20', {}, 'Showing 21–40 of 1,234 items.'],
  [0, '', {}, 'No items found.'],
  [1, '', {}, '1 item in all.'],
  [5, '', { itemName: { one: 'order', other: 'orders' } }, '5 orders in all.'],
  [
    150,
    '',
    { maxIds: 100, snapshot: 'eager' },
    'Showing 1–10 of 100+ items. Narrow your search to see the rest.',
  ],
  [100, '', { maxIds: 100 }, 'Showing 1–10 of 100 items.'],
  [9, '', { maxIds: 5 }, 'Showing 1–5 of 9 items. Narrow your search to see the rest.'],
  [999, '?per_page=20', { snapshot: 'lazy' }, 'Showing 1–20 of 200+ items.'],
  [25, '?page=9', {}, 'Showing 21–25 of 25 items. The page you asked for does not exist.'],
  [999, '', { snapshot: 'lazy', count: true }, 'Showing 1–10 of 999 items.'],
  [
    150,
    '',
    { maxIds: 100, count: true },
    'Showing 1–10 of 150 items. Narrow your search to see the rest.',
  ],
  [
    5,
    '?cursor_id=gone',
    {},
    '5 items in all. This list was loaded afresh, so rows may have moved.',
  ],
])('%i rows at "%s" with %j', async ([count, query, options, text]) => {
  expect(textOf((await pagerAt(`/orders${query}`, count, options)).info())).toBe(text);
});

test('a page with no rows gives the total and no range', async () => {
  const { info } = await pagerAt('/orders?page=9', 25, {}, { accept: '*/*' });
  expect(textOf(info())).toBe('25 items in all. The page you asked for does not exist.');
});

test("an item name follows the locale, and a call's replaces the list's", async () => {
  const itemName = { en: { one: 'order', other: 'orders' }, 'DE-de': 'Aufträge' };
  const { open } = await site(5, { itemName });
  const infoIn = async (locale, options) =>
    textOf((await open('/orders', { 'accept-language': locale })).pager.info(options));
  expect(await infoIn('en')).toBe('5 orders in all.');
  expect(await infoIn('de')).toBe('Insgesamt 5 Aufträge.');
  expect(await infoIn('fr')).toBe('5 éléments au total.');
  expect(await infoIn('en', { itemName: '{total}' })).toBe('5 {total} in all.');
});

test.for([
  [60_000, null],
  [60_001, '1 minute ago'],
  [3_599_999, '59 minutes ago'],
  [7_200_000, '2 hours ago'],
  [3 * 86_400_000, '3 days ago'],
  [-300_000, null],
])('a snapshot %i ms old is from %s', async ([age, ago]) => {
  const { pager, page } = await (await site(5)).open();
  vi.setSystemTime(page.takenAt.getTime() + age);
  const notice = ago ? ` This list is from ${ago}. Refresh` : '';
  expect(textOf(pager.info())).toBe(`5 items in all.${notice}`);
});

test('Refresh shows new rows, on the same page of the same search', async () => {
  const { open, table } = await site(15);
  const { pager, page } = await open('/orders?q=a&page=2');
  table.insert(16);
  vi.setSystemTime(page.takenAt.getTime() + 120_000);
  const refresh = linkNamed(pager.info({ attributes: { 'hx-boost': true } }), 'Refresh');
  expect(refresh).toMatchObject({ href: pager.refreshUrl(), 'hx-boost': 'true' });
  expect(queryOf(refresh.href)).toEqual({ q: 'a', page: '2' });
  expect(idsOf((await open(refresh.href)).page)).toEqual(range(11, 16));
});

test('page 1 offers a refresh at once to a reader who comes back to it', async () => {
  const { open, table } = await site(25);
  const first = await open();
  vi.setSystemTime(first.page.takenAt);
  const second = await open(first.page.links.next);
  table.insert(0);
  const again = await open(second.page.links.first);
  expect([first, second].map(({ pager }) => all(pager.info(), 'a'))).toEqual([[], []]);
  const refreshed = await open(linkNamed(again.pager.info(), 'Refresh').href);
  expect([idsOf(again.page)[0], idsOf(refreshed.page)[0]]).toEqual([1, 0]);
});

test.for([
  [0, ''],
  [1, ' 1 new order. Show what is new'],
  [1234, ' 1,234 new orders. Show what is new'],
])('a newCount of %i takes the place of the age', async ([newCount, notice]) => {
  const itemName = { one: 'order', other: 'orders' };
  const { pager, page } = await (await site(5, { itemName })).open();
  vi.setSystemTime(page.takenAt.getTime() + 120_000);
  expect(textOf(pager.info({ newCount }))).toBe(`5 orders in all.${notice}`);
});

test('a newCount that was not awaited is refused', async () => {
  const { info } = await pagerAt('/orders', 5);
  expect(() => info({ newCount: Promise.resolve(3) })).toThrow('"newCount" must be');
});

test.for([
  [0.5, '1'],
  [20.5, '3'],
  [99, '5'],
])('the link to a new row that sorts at %d leads to page %s', async ([id, number]) => {
  const { open, table } = await site(45);
  const { pager, page } = await open('/orders?q=a&page=2');
  table.insert(id);
  const { href } = linkNamed(pager.info({ newCount: await page.newCount() }), 'Show what is new');
  expect(queryOf(href)).toEqual({ q: 'a', page: number });
  expect(idsOf((await open(href)).page)).toContain(id);
});

test('a degraded page says so, and its forms work with no cursor', async () => {
  const down = () => Promise.reject(new StoreUnavailableError(new Error('down')));
  const store = {
    ...memoryStore(),
    create: down,
    read: down,
    drop: down,
    head: down,
    finish: down,
  };
  const { open } = await site(90, { store, onStoreError: 'degrade' });
  const { pager } = await open('/orders?page=7');
  expect(textOf(pager.info())).toContain('Your place cannot be kept right now');
  expect(pager.cursorField()).toBe('');
  expect(all(pager.jumpForm(), 'input').map(({ name }) => name)).toEqual(['page']);
  expect((await open(submit(pager.perPageForm(), { per_page: 50 }))).page.from).toBe(51);
});
