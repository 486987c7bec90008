import { describe, expect, test, vi } from 'vitest';
import { memoryStore } from '../../packages/core/src/index.ts';
import { useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

const strict = { onExpired: 'strict' };

function watchedStore() {
  const store = memoryStore();
  return { store, read: vi.spyOn(store, 'read') };
}

describe.each(useStacks())('$name', ({ serve, expire }) => {
  test('another search starts at page 1, or is a 400, also after expiry', async () => {
    const { open, fetch, table } = await serveOrders(serve, 80, strict);
    for (const id of range(61, 80)) table.rows.get(id).state = 'closed';
    const { cursorId, links } = await open('/orders?state=open');
    const changed = `/orders?state=closed&cursor_id=${cursorId}`;
    async function check() {
      const page = await open(`${changed}&page=5`);
      expect([page.number, idsOf(page), page.rebuilt]).toEqual([1, range(61, 70), false]);
      await fetch(`${changed}&page=5`).expect(400, /another search/);
      await fetch(`${changed}&page=last`).expect(400);
      expect((await fetch(changed).expect(200)).body.cursorId).not.toBe(cursorId);
    }
    await check();
    expect(await open(links.next)).toMatchObject({ cursorId, totalCount: 60, from: 11 });
    await expire();
    await check();
  });

  test('another user or host name finds the cursor unknown', async () => {
    const rowsOf = { ada: range(1, 50), bob: range(101, 115) };
    const lists = (options) =>
      serve(options, ({ paginate, route }) => {
        const list = paginate((req) => ({
          ids: () => rowsOf[req.headers['x-user'] ?? 'ada'],
          load: (ids) => ids.map((id) => ({ id })),
        }));
        route('get', '/orders', [list], (req) => req.page);
      });
    const auto = await lists({});
    const { next } = (await auto.fetch('/orders')).body.links;
    await auto.fetch(next, { 'x-user': 'bob' }).expect(410);
    const { body } = await auto.browse(next, { 'x-user': 'bob' });
    expect([idsOf(body), body.meta.total_count, body.meta.rebuilt]).toEqual([
      range(101, 110),
      15,
      true,
    ]);

    const { fetch } = await lists(strict);
    const url = (await fetch('/orders', { host: 'a.test' })).body.links.next;
    await fetch(url, { host: 'b.test' }).expect(410);
    await fetch(url, { host: 'a.test', 'x-user': 'bob' }).expect(410);
    await fetch(url, { host: 'A.test:8080' }).expect(200);
  });

  test.each([
    ['a=1&b=x+y', 'b=x%20y&a=1', true],
    ['q=%c3%a9&f[a]=1', 'f%5Ba%5D=1&%71=%C3%A9', true],
    ['q=100%&flag', 'q=100%25&&flag=', true],
    ['tag=a&tag=b', 'tag=b&tag=a', false],
    ['q=a%26b%3Dc', 'q=a&b=c', false],
    ['q=a%2Bb', 'q=a+b', false],
    ['q=%FF', 'q=%FE', false],
    ['landing_page=a', 'landing_page=b', false],
    ['old_cursor_id=5', 'old_cursor_id=6', false],
  ])('?%s and ?%s are one search: %s', async (one, other, same) => {
    const { raw } = await serveOrders(serve, 30);
    const { cursorId } = await raw(`/orders?${one}`);
    expect((await raw(`/orders?${other}&cursor_id=${cursorId}`)).cursorId === cursorId).toBe(same);
  });

  test('the path and search(req) are part of the search', async () => {
    const search = (req) => ({ team: req.headers.cookie });
    const { open } = await serveOrders(serve, 30, { search }, { path: '/:shop/orders' });
    const { cursorId } = await open('/a/orders', { cookie: 'red' });
    const cursorAt = async (path, cookie) =>
      (await open(`${path}?cursor_id=${cursorId}`, { cookie })).cursorId;
    expect(await cursorAt('/%61/orders', 'red')).toBe(cursorId);
    expect(await cursorAt('/b/orders', 'red')).not.toBe(cursorId);
    expect(await cursorAt('/a/orders', 'blue')).not.toBe(cursorId);
  });

  test('a malformed cursor gets the expiry policy without reaching the store', async () => {
    const { store, read } = watchedStore();
    const [auto, refusing] = [
      await serveOrders(serve, 30, { store }),
      await serveOrders(serve, 30, { store, ...strict }),
    ];
    for (const cursor of ['*', '{a}', 'x'.repeat(5000), '%00', `2${'a'.repeat(30)}`]) {
      expect(await auto.open(`/orders?cursor_id=${cursor}&page=2`)).toMatchObject({
        rebuilt: true,
        from: 11,
      });
      await refusing.fetch(`/orders?cursor_id=${cursor}`).expect(410);
    }
    expect((await refusing.open('/orders?cursor_id=&page=2')).rebuilt).toBe(false);
    expect(read).not.toHaveBeenCalled();
  });

  test.each([undefined, '', null, { id: 1 }, ['acme', undefined]])(
    'the owner %o is an error',
    async (value) => {
      const { fetch, table } = await serveOrders(serve, 30, { owner: () => value });
      await fetch('/orders').expect(500, /The owner must be/);
      expect(table.limits).toEqual([]);
    },
  );

  test('the error handler gives browsers a page in their language, also under htmx', async () => {
    const options = {
      ...strict,
      maxIds: 40,
      onMaxIds: 'raise',
      locale: (req) => req.headers['accept-language'],
    };
    const { open, browse, fetch, table } = await serveOrders(serve, 30, options, {
      errorPages: true,
    });
    const { links } = await open('/orders?q=%22%3E&per_page=5');
    await expire();
    const { text } = await browse(links.next, { 'accept-language': 'de-AT' })
      .expect(410)
      .expect('content-type', /html/);
    expect(text).toContain('lang="de');
    expect(text).toContain('href="/orders?q=%22%3E&amp;per_page=5"');
    const swapped = await fetch(links.next, { 'hx-request': 'true' })
      .expect(200)
      .expect('hx-reselect', '.dogear-error');
    expect(swapped.text).toMatch(/^<\w+ [^>]*dogear-error/);
    expect((await fetch(links.next).expect(410)).text).not.toContain('dogear-error');
    table.insert(...range(31, 41));
    await browse('/orders').expect(422, /dogear-error/);
  });
});
