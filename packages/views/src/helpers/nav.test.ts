import { expect, test } from 'vitest';
import { idsOf, range } from '../../../../test/support/table.ts';
import { all, linkNamed, textOf } from '../../test/dom.ts';
import { pagerAt, queryOf, site } from '../../test/site.ts';

test.for([
  ['/orders', {}, '[1] 2 3 4 5 6 7 … 40'],
  ['/orders?page=8', {}, '1 … 6 7 [8] 9 10 … 40'],
  ['/orders?page=40', {}, '1 … 34 35 36 37 38 39 [40]'],
  ['/orders', { snapshot: 'lazy' }, '[1] 2 3 4 5 6 7 8 …'],
])('%s with %j shows %s', async ([url, options, numbers]) => {
  const { pages } = (await pagerAt(url, 400, options)).model();
  const shown = pages.map(({ label, current }) => (current ? `[${label}]` : label));
  expect(shown.join(' ')).toBe(numbers);
});

test.for([
  [{}, 'First Previous 1 … 6 7 8 9 10 … 40 Next Last'],
  [{ innerWindow: 0, outerWindow: 2 }, 'First Previous 1 2 … 8 … 39 40 Next Last'],
  [{ innerWindow: 1, outerWindow: 0, ends: false }, 'Previous … 7 8 9 … Next'],
  [{ numbers: false }, 'Previous Next'],
  [{ numbers: false, ends: true }, 'First Previous Next Last'],
])('nav(%j)', async ([options, text]) => {
  expect(textOf((await pagerAt('/orders?page=8', 400)).nav(options))).toBe(text);
});

test.for(['default', 'bootstrap', 'tailwind', 'bulma'])(
  'page 8 of 40 in %s: its own label, aria-current, silent gaps, and no id, style or script',
  async (theme) => {
    const pager = await pagerAt('/orders?page=8', 400, { theme });
    const navs = pager.nav({ label: 'Above' }) + pager.nav({ label: 'Below' });
    expect(all(navs, 'nav').map((nav) => nav['aria-label'])).toEqual(['Above', 'Below']);
    const elements = all(pager.nav());
    expect(elements.filter((element) => element['aria-current'])).toMatchObject([
      { text: '8', 'aria-current': 'page' },
    ]);
    const gaps = all(pager.nav(), 'li').filter(({ text }) => text === '…');
    expect(gaps.map((gap) => gap['aria-hidden'])).toEqual(['true', 'true']);
    const everything = navs + pager.info() + pager.perPageForm() + pager.jumpForm();
    expect(everything).not.toMatch(/ (id|style|on\w+)=|<(script|style)/);
  },
);

test('every link has the cursor and the filters, and leads to its page', async () => {
  const { open } = await site(400);
  const { pager, page } = await open('/orders?state=open&page=8');
  for (const item of pager.model().items.filter(({ url }) => url)) {
    const query = queryOf(item.url);
    expect(query).toMatchObject({ state: 'open', cursor_id: page.cursorId });
    expect('seam' in query).toBe(Math.abs(item.number - 8) <= 1 || item.number === 40);
    expect((await open(item.url)).page.number).toBe(item.number);
  }
});

test('Next skips no row after another tab drops one', async () => {
  const { open, table } = await site(50);
  const { pager } = await open('/orders?page=2');
  table.remove([3]);
  await open(pager.url('first'));
  for (const markup of [pager.nav(), pager.nextLink()]) {
    expect(idsOf((await open(linkNamed(markup, 'Next').href)).page)).toEqual(range(21, 30));
  }
});

test.for([
  ['/orders', ['First', 'Previous']],
  ['/orders?page=2', []],
  ['/orders?page=3', ['Next', 'Last']],
])('%s disables %j', async ([url, disabled]) => {
  const links = all((await pagerAt(url, 30)).nav(), 'a');
  expect(links.filter((link) => link['aria-disabled']).map(({ text }) => text)).toEqual(disabled);
  expect(links.filter((link) => !link.href).map(({ text }) => text)).toEqual(disabled);
});

test.for([0, 1, 10])('%i rows have nothing to page through', async (count) => {
  const pager = await pagerAt('/orders', count);
  const { nav, prevLink, nextLink, relLinks, jumpForm } = pager;
  expect([nav(), prevLink(), nextLink(), relLinks(), jumpForm()]).toEqual(['', '', '', '', '']);
  expect(pager.model()).toMatchObject({ visible: false, items: [], jumpForm: null });
});

test('a lazy head has a Last link, which completes the list', async () => {
  const { open } = await site(400, { snapshot: 'lazy' });
  const { pager } = await open();
  expect(pager.model().trailing[1]).toMatchObject({ kind: 'last', number: null, disabled: false });
  const last = await open(linkNamed(pager.nav(), 'Last').href);
  expect(textOf(last.pager.nav())).toBe('First Previous 1 … 34 35 36 37 38 39 40 Next Last');
});

test('a client that is served no rows past the end gets a way back', async () => {
  const pager = await pagerAt('/orders?page=9', 30, {}, { accept: '*/*' });
  expect(pager.model().items.map(({ number }) => number)).toEqual([1, 3, 1, 2, 3, null, 3]);
  expect(pager.model().items.some(({ current }) => current)).toBe(false);
});

test('a fragment and attributes, fixed or computed, reach every live link', async () => {
  const pager = await pagerAt('/orders', 400);
  const fixed = { 'data-turbo': false, CLASS: 'mine', rel: 'nofollow', title: null };
  expect(linkNamed(pager.nav({ attributes: fixed }), 'Next')).toEqual({
    tag: 'a',
    text: 'Next',
    class: 'dogear-control mine',
    rel: 'next nofollow',
    href: pager.url(2),
    'data-turbo': 'false',
  });
  const nav = pager.nav({ fragment: '#the list', attributes: (url) => ({ 'hx-get': url }) });
  const links = all(nav, 'a');
  expect(links.map((link) => link['hx-get'])).toEqual(links.map((link) => link.href));
  expect(links.filter(({ href }) => href?.endsWith('#the%20list'))).toHaveLength(10);
  expect(pager.url(3, { fragment: 'top' })).toBe(`${pager.url(3)}#top`);
});

test('prevLink, nextLink and relLinks name the adjacent pages', async () => {
  const { prevLink, nextLink, relLinks, url } = await pagerAt('/orders?page=2', 30);
  expect(all(prevLink() + nextLink({ label: 'Older' }) + relLinks())).toMatchObject([
    { tag: 'a', rel: 'prev', href: url(1), text: 'Previous' },
    { tag: 'a', rel: 'next', href: url(3), text: 'Older' },
    { tag: 'link', rel: 'prev', href: url(1) },
    { tag: 'link', rel: 'next', href: url(3) },
  ]);
});

const numbersIn = (pager, options = {}) =>
  pager
    .model(options)
    .pages.map((item) => item.label)
    .join(' ');

test.for([
  [1, 400, '1 2 3 4 5'],
  [8, 400, '6 7 8 9 10'],
  [40, 400, '36 37 38 39 40'],
  [2, 30, '1 2 3'],
])('with no gaps, page %i of %i rows shows %s', async ([page, count, numbers]) => {
  expect(numbersIn(await pagerAt(`/orders?page=${page}`, count), { gaps: false })).toBe(numbers);
});

test('a phone keeps the outer numbers when there is no First or Last', async () => {
  const pager = await pagerAt('/orders?page=8', 400);
  const far = (options) => pager.model(options).pages.filter((item) => item.far).length;
  expect([far({}), far({ ends: false })]).toEqual([4, 0]);
});

test.for([
  [{}, 100],
  [{ maxIds: 500 }, 50],
])('a counted head offers every page there is, with %j', async ([options, last]) => {
  const { open } = await site(995, { snapshot: 'lazy', count: true, ...options });
  const { pager, page } = await open();
  expect(page.complete).toBe(false);
  expect(numbersIn(pager)).toBe(`1 2 3 4 5 6 7 … ${last}`);
  const { jumpForm, trailing } = pager.model();
  expect([jumpForm.max, trailing[1].number]).toEqual([last, last]);
  const end = await open(trailing[1].url);
  expect([end.page.number, end.pager.model().trailing[1].disabled]).toEqual([last, true]);
});

test.for([{}, { count: true }, { headIds: 95 }, { headIds: 400 }])(
  'Turbo may prefetch exactly the links that query no ids, with %j',
  async (options) => {
    const { open, table } = await site(400, { snapshot: 'lazy', ...options });
    const linksOf = async () => {
      const first = await open();
      const { pager, page } = await open(first.pager.url(9));
      page.takenAt = new Date(0);
      return all(pager.nav() + pager.info() + pager.sortLink('id') + pager.moreLink(), 'a');
    };
    for (const index of (await linksOf()).keys()) {
      const link = (await linksOf())[index];
      const before = table.limits.length;
      await open(link.href);
      expect(link['data-turbo-prefetch'] === 'false', link.text).toBe(table.limits.length > before);
    }
  },
);

test('moreLink is a plain link to the next page, and nothing on the last', async () => {
  const pager = await pagerAt('/orders', 15);
  expect(all(pager.moreLink())).toMatchObject([{ href: pager.url(2), text: 'Load more' }]);
  expect((await pagerAt('/orders?page=2', 15)).moreLink()).toBe('');
});
