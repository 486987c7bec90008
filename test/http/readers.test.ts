import { describe, expect, test } from 'vitest';
import { all, linkNamed, textOf } from '../../packages/views/test/dom.ts';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

describe.each(useStacks(['memory']))('$name', ({ serve, expire }) => {
  test.for(['1', 'Previous'])(
    'after expiry, the link "%s" on page 2 gives page 1',
    async (name) => {
      const { open, fetch, table } = await serveOrders(serve, 1000, { perPage: 20 });
      const second = await open((await open('/orders?order=desc')).links.next);
      const { href } = linkNamed(second.nav, name);
      expect(queryOf(href)).toMatchObject({ page: '1', seam: second.prevSeam });
      table.insert(...range(1001, 1200));
      await expire();
      const page = await open(href);
      expect(page).toMatchObject({ number: 1, rebuilt: true, restarted: false });
      expect(idsOf(page)).toEqual(range(1181, 1200).reverse());
      // A program that walks backward must not skip the 200.
      expect(idsOf((await fetch(href)).body)).toEqual(range(981, 1000).reverse());
    },
  );

  test('a page that never existed is not said to have gone', async () => {
    const { open } = await serveOrders(serve, 25);
    expect(textOf((await open('/orders?page=99999')).info)).toMatch(/for does not exist\.$/);
  });

  test('every page says when its snapshot was taken', async () => {
    const { open } = await serveOrders(serve, 25);
    const first = await open('/orders');
    expect((await open(first.links.next)).meta.taken_at).toBe(first.takenAt);
  });

  test('newCount() keeps to the filters, and its failure has a way on', async () => {
    const more = ({ route, orders }) =>
      route('get', '/new', [orders], async ({ page, headers }) => {
        if (headers['x-expire']) await expire();
        return { count: await page.newCount() };
      });
    const settings = { more, errorPages: true };
    const { open, browse, table } = await serveOrders(serve, 25, { path: '/orders' }, settings);
    const url = (await open('/orders?state=open')).links.self.replace('/orders', '/new');
    table.insert(26, 27, 28);
    table.rows.get(27).state = 'closed';
    expect(await open(url)).toEqual({ count: 2 });
    const { text } = await browse(url, { 'x-expire': 'yes' }).expect(410);
    expect(all(text, 'a')).toMatchObject([{ href: '/orders?state=open' }]);
  });
});
