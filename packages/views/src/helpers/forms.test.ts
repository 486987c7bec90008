import { expect, test } from 'vitest';
import { idsOf, range } from '../../../../test/support/table.ts';
import { all, submit } from '../../test/dom.ts';
import { pagerAt, queryOf, site } from '../../test/site.ts';

const FILTERS = 'tag=a&tag=b&f[state]=open&q=R%26D+%2B+%E6%9D%B1%E4%BA%AC%23';

test('N=90, page 7; choose 50 a page: the same snapshot, page 2', async () => {
  const { open } = await site(90);
  const { pager, page } = await open(`/orders?${FILTERS}&per_page=10&page=7`);
  const url = submit(pager.perPageForm(), { per_page: 50 });
  expect(url.match(/per_page=/g)).toHaveLength(1);
  const after = (await open(url)).page;
  expect(after).toMatchObject({ cursorId: page.cursorId, number: 2, rebuilt: false });
  expect(idsOf(after)).toEqual(range(51, 90));
});

test.for([
  ['replaced', (page) => Object.assign(page, { items: ['text'] })],
  ['reversed', (page) => page.items.reverse()],
  ['emptied', (page) => page.items.splice(0)],
  ['edited', (page) => Object.assign(page.items[0], { id: undefined })],
])('the first row stays in view after the items are %s', async ([, change]) => {
  const { open, table } = await site(90);
  const { pager, page } = await open('/orders?page=7');
  change(page);
  table.insert(61);
  expect(idsOf((await open(submit(pager.perPageForm(), { per_page: 3 }))).page)).toEqual([
    61, 62, 63,
  ]);
});

test('the choices hold the current size and respect the maximum', async () => {
  const { perPageForm } = await pagerAt('/orders?per_page=15', 0, { maxPerPage: 50 });
  const choices = (options) =>
    all(perPageForm(options), 'option').map(
      (option) => option.value + ('selected' in option ? '*' : ''),
    );
  expect(choices()).toEqual(['10', '15*', '20', '50']);
  expect(choices({ choices: [30, 5, 15, 500] })).toEqual(['5', '15*', '30']);
});

test('a jump keeps the snapshot, the filters and the size, and sends no seam', async () => {
  const { open } = await site(90);
  const first = await open(`/orders?${FILTERS}&per_page=5`);
  const { pager } = await open(first.pager.url(2));
  expect(all(pager.jumpForm(), 'input').at(-1)).toMatchObject({ value: '2', min: '1', max: '18' });
  const url = submit(pager.jumpForm(), { page: 9 });
  expect(queryOf(url)).not.toHaveProperty('seam');
  expect((await open(url)).page).toMatchObject({ cursorId: first.page.cursorId, from: 41, to: 45 });
});

test('a jump may go beyond a lazy head', async () => {
  const { jumpForm } = await pagerAt('/orders', 400, { snapshot: 'lazy' });
  expect(all(jumpForm(), 'input').at(-1)).not.toHaveProperty('max');
});

test("a named list's forms use its own keys, and take the shared options", async () => {
  const { pagers, pages } = await (await site(90, { name: 'users' })).open('/orders?page=4');
  const { perPageForm, jumpForm, cursorField } = pagers.users;
  const names = (markup) => all(markup).flatMap(({ name }) => name ?? []);
  expect(names(perPageForm())).toEqual([
    'page',
    'users_cursor_id',
    'users_page',
    'users_seam',
    'users_per_page',
  ]);
  expect(names(jumpForm())).toEqual(['page', 'users_cursor_id', 'users_page']);
  expect(all(cursorField())).toMatchObject([
    { type: 'hidden', name: 'users_cursor_id', value: pages.users.cursorId },
  ]);
  const form = jumpForm({
    label: 'To',
    fragment: 'users',
    attributes: (url) => ({ 'hx-get': url }),
  });
  expect(all(form, 'form')).toMatchObject([
    { method: 'get', action: '/orders#users', 'hx-get': '/orders#users', text: 'To Go' },
  ]);
});
