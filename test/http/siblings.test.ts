import { describe, expect, test } from 'vitest';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { createTable, idsOf, range } from '../support/table.ts';

describe.each(useStacks())('$name', ({ serve }) => {
  async function serveBoth(forOrders, forUsers, apart = false) {
    const [ordersTable, usersTable] = [createTable(50), createTable(25)];
    const client = await serve({}, ({ paginate, route, useFirst }) => {
      const orders = paginate(() => ordersTable.source(), forOrders);
      const users = paginate(() => usersTable.source(), { name: 'users', ...forUsers });
      if (apart) for (const list of [orders, users]) useFirst(list);
      route('get', '/order', [], (req) => ({ back: orders.returnUrl(req) }));
      route('get', '/home', apart ? [] : [orders, users], (req, locals) => {
        expect(req.pages.users).toBe(users.page(req));
        expect(locals.pages.users).toBe(users.page(req));
        const sortUsers = locals.pagers.users.sortLink('id');
        const toUser = locals.pagers.users.urlFor('/user');
        return {
          orders: { ...orders.page(req) },
          users: { ...users.page(req) },
          toUser,
          sortUsers,
        };
      });
    });
    return {
      ...client,
      ordersTable,
      open: async (url) => (await client.fetch(url).expect(200)).body,
    };
  }

  test.each([
    ['both named', { name: 'orders' }, {}, false],
    ['one unnamed', {}, {}, false],
    [
      'other parameter names',
      { params: { cursorId: 'c' } },
      { params: { page: 'users_p', cursorId: 'users_c' } },
      false,
    ],
    ['mounted apart', {}, {}, true],
  ])('moving one list leaves the other where it is: %s', async (_, forOrders, forUsers, apart) => {
    const { open } = await serveBoth(forOrders, forUsers, apart);
    const first = await open('/home');
    let both = first;
    for (const name of ['orders', 'users', 'orders', 'users'])
      both = await open(both[name].links.next);
    expect(both.orders).toMatchObject({ number: 3, cursorId: first.orders.cursorId });
    expect(both.users).toMatchObject({ number: 3, cursorId: first.users.cursorId });
  });

  test('keys with no prefix work too, once the earlier list is told to ignore them', async () => {
    const { open } = await serveBoth(
      { ignoreParams: ['up', 'uc'] },
      { params: { page: 'up', cursorId: 'uc' } },
      true,
    );
    const first = await open('/home');
    const both = await open((await open(first.users.links.next)).orders.links.next);
    expect([both.orders.number, both.users.number]).toEqual([2, 2]);
    expect(both.orders.cursorId).toBe(first.orders.cursorId);
  });

  test.each([false, true])(
    'a later list’s page in a typed URL is no part of an earlier list’s search (mounted apart: %s)',
    async (apart) => {
      const { open } = await serveBoth({}, {}, apart);
      const first = await open('/home?users_page=2&users_per_page=5');
      const both = await open(first.orders.links.next);
      expect([both.orders.cursorId, idsOf(both.users)]).toEqual([
        first.orders.cursorId,
        range(6, 10),
      ]);
      expect(
        (await open(`/home?cursor_id=${first.orders.cursorId}&page=2&users_page=3`)).orders.from,
      ).toBe(11);
      expect(queryOf(both.toUser).cursor_id).toBe(first.orders.cursorId);
    },
  );

  test('one list’s cursor sent as the other’s is another search', async () => {
    const { open } = await serveBoth({}, {});
    const { cursorId } = (await open('/home')).orders;
    const both = await open(`/home?cursor_id=${cursorId}&page=4&users_cursor_id=${cursorId}`);
    expect(both.users.cursorId).not.toBe(cursorId);
    expect([idsOf(both.orders), both.orders.totalCount]).toEqual([range(31, 40), 50]);
  });

  test.each([{}, { sortParams: { column: 'users_by' } }])(
    'sorting one list with %o leaves the other',
    async (own) => {
      const { open } = await serveBoth({}, own);
      const both = await open((await open('/home')).orders.links.next);
      const sorted = await open(/href="(.*?)"/.exec(both.sortUsers)[1].replaceAll('&amp;', '&'));
      expect(sorted.orders).toMatchObject({ cursorId: both.orders.cursorId, number: 2 });
      expect(sorted.users.cursorId).not.toBe(both.users.cursorId);
      const next = await open(sorted.orders.links.next);
      expect([next.orders.number, next.users.cursorId]).toEqual([3, sorted.users.cursorId]);
    },
  );

  test('links keep a key that only one list ignores', async () => {
    const { open } = await serveBoth(
      { ignoreParams: ['role', 'notice'] },
      { ignoreParams: ['notice'] },
    );
    const first = await open('/home?role=admin&notice=Saved');
    expect(first.orders.links.next).not.toContain('notice');
    expect((await open(first.orders.links.next)).users.cursorId).toBe(first.users.cursorId);
  });

  test('a return URL keeps the other list’s filter and place', async () => {
    const { open } = await serveBoth({ path: '/home', ignoreParams: ['role'] }, {});
    const { orders, users } = await open('/home?role=admin&users_page=2');
    const { back } = await open(orders.links.self.replace('/home', '/order'));
    expect((await open(back)).users).toMatchObject({ cursorId: users.cursorId, number: 2 });
  });

  test('lists that cannot be told apart are an error', async () => {
    await (await serveBoth({ name: 'users' }, {}))
      .fetch('/home')
      .expect(500, /same name or query keys/);
    const { fetch } = await serve({}, ({ paginate, route, useFirst }) => {
      for (const own of [{ name: 'users' }, { params: { page: 'up' } }])
        useFirst(paginate(() => createTable(5).source(), own));
      route('get', '/home', [], () => 'reached');
    });
    await fetch('/home').expect(500, /same route/);
  });
});
