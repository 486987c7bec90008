import { expect, test } from 'vitest';
import { all } from '../../test/dom.ts';
import { pagerAt, queryOf, site } from '../../test/site.ts';

test.for([
  ['', {}, 'asc', undefined],
  ['sort=name&dir=asc', {}, 'desc', 'Name, sorted ascending'],
  ['sort=name&dir=DESC', {}, 'asc', 'Name, sorted descending'],
  ['sort=name&dir=sideways', {}, 'desc', 'Name, sorted ascending'],
  ['sort=name&sort=id&dir=asc', {}, 'asc', undefined],
  ['sort=id&dir=desc', { first: 'desc', isDefault: true }, 'desc', undefined],
  ['', { first: 'desc', isDefault: true }, 'asc', 'Name, sorted descending'],
])('at "%s" with %j, a click sorts %s', async ([query, options, dir, spoken]) => {
  const { sortLink } = await pagerAt(`/orders?q=a&page=2&${query}`, 30);
  const [link] = all(sortLink('name', 'Name', options));
  expect(queryOf(link.href)).toEqual({ q: 'a', sort: 'name', dir });
  expect(link['aria-label']).toBe(spoken);
  expect(/[▲▼]/.test(link.text)).toBe(spoken !== undefined);
});

test.for([
  [{ name: 'users' }, { users_sort: 'id', users_dir: 'asc' }],
  [
    { name: 'users', sortParams: { column: 'by' } },
    { by: 'id', users_dir: 'asc' },
  ],
])('%j sorts by its own keys', async ([options, query]) => {
  const { pagers } = await (await site(5, options)).open();
  const [link] = all(pagers.users.sortLink('id'));
  expect([link.text, queryOf(link.href)]).toEqual(['id', query]);
});

test('searchUrl drops the cursor, page and seam, and keeps the rest', async () => {
  const { open } = await site(30);
  const { pager } = await open((await open('/orders?q=a&x=1&per_page=5')).pager.url(2));
  expect(pager.searchUrl()).toBe('/orders?q=a&x=1&per_page=5');
  expect(pager.searchUrl({ x: null, tag: [1, 2] })).toBe('/orders?q=a&per_page=5&tag=1&tag=2');
  expect(queryOf(pager.searchUrl({ hash: 'a', loc: 'b' }))).toMatchObject({ hash: 'a', loc: 'b' });
});
