import { describe, expect, test } from 'vitest';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

describe.each(useStacks())('$name', ({ serve, expire }) => {
  const byNumber = (page, number) => `/orders?cursor_id=${page.cursorId}&page=${number}`;

  test('backfills pages asked for by number', async () => {
    const { open, table } = await serveOrders(serve, 50);
    const first = await open('/orders');
    table.remove([13, 15]);
    expect(idsOf(await open(byNumber(first, 2)))).toEqual([11, 12, 14, ...range(16, 22)]);
    const third = await open(byNumber(first, 3));
    expect([idsOf(third), third.totalCount]).toEqual([range(23, 32), 48]);
  });

  test('Next, self and Last keep their place when another tab drops a row', async () => {
    const { open, table } = await serveOrders(serve, 51);
    const first = await open('/orders');
    const second = await open(first.links.next);
    table.remove([3]);
    await open(first.links.self);
    expect(idsOf(await open(second.links.self))).toEqual(range(11, 20));
    const third = await open(second.links.next);
    expect([idsOf(third), third.totalPages]).toEqual([range(21, 30), 6]);
    const last = await open(third.links.last);
    expect([idsOf(last), last.number, last.links.next]).toEqual([[51], 6, null]);
  });

  test('Previous fills toward the start', async () => {
    const { open, table } = await serveOrders(serve, 50);
    const fifth = await open('/orders?page=5');
    table.remove([35]);
    expect(idsOf(await open(fifth.links.prev))).toEqual([...range(30, 34), ...range(36, 40)]);
  });

  test('an insert does not shift the pages', async () => {
    const { open, table } = await serveOrders(serve, 6, { perPage: 3 });
    const first = await open('/orders?order=desc');
    table.insert(7);
    expect(idsOf(await open(first.links.next))).toEqual([3, 2, 1]);
  });

  test('a browser past the end gets the nearest page', async () => {
    const { open, table } = await serveOrders(serve, 21);
    const third = await open('/orders?page=3');
    table.remove([21]);
    expect(await open(third.links.self)).toMatchObject({
      number: 2,
      outOfRange: true,
      totalCount: 20,
    });
  });

  test('after a mass delete a browser gets the last page, and any other client nothing', async () => {
    const { open, fetch, table } = await serveOrders(serve, 500);
    const [inBrowser, inClient] = [await open('/orders?page=50'), await open('/orders?page=50')];
    table.remove(range(101, 500));
    const nearest = await open(inBrowser.links.self);
    expect([nearest.number, idsOf(nearest), nearest.outOfRange]).toEqual([
      10,
      range(91, 100),
      true,
    ]);
    const { body } = await fetch(inClient.links.self).expect(200);
    expect(body).toMatchObject({
      items: [],
      nextPage: null,
      outOfRange: true,
      links: { next: null },
    });
    expect((await fetch(inClient.links.self, { 'hx-request': 'true' })).body.number).toBe(10);
    expect((await fetch(inClient.links.self, { accept: 'text/html;q=0, */*' })).body.items).toEqual(
      [],
    );
  });

  test('Previous with nothing before it gives a browser the first page', async () => {
    const { open, fetch, table } = await serveOrders(serve, 50);
    const third = await open('/orders?page=3');
    table.remove(range(1, 20));
    expect((await fetch(third.links.prev)).body).toMatchObject({
      items: [],
      links: { prev: null },
    });
    expect(await open(third.links.prev)).toMatchObject({
      from: 1,
      totalCount: 30,
      outOfRange: true,
    });
  });

  test('a drained snapshot gives a browser a new one', async () => {
    const { open, fetch, table } = await serveOrders(serve, 30, { onExpired: 'strict' });
    const second = await open('/orders?page=2');
    table.remove(range(1, 30));
    table.insert(...range(31, 35));
    expect((await fetch(second.links.self)).body).toMatchObject({
      items: [],
      cursorId: second.cursorId,
    });
    const fresh = await open(second.links.self);
    expect([idsOf(fresh), fresh.number]).toEqual([range(31, 35), 1]);
    expect(fresh.cursorId).not.toBe(second.cursorId);
  });

  test('Next on an expired snapshot continues from its row', async () => {
    const { open, table } = await serveOrders(serve, 100);
    const third = await open('/orders?page=3');
    table.remove(range(1, 30));
    await expire();
    const page = await open(third.links.next);
    expect([idsOf(page), page.rebuilt]).toEqual([range(31, 40), true]);
    expect(queryOf(page.links.next).cursor_id).toBe(page.cursorId);
  });

  test('a truncated list says so, and a raising one is a 422', async () => {
    const { open } = await serveOrders(serve, 150, { maxIds: 100 });
    expect(await open('/orders')).toMatchObject({
      totalPages: 10,
      info: expect.stringMatching(/of 150 items.*Narrow your search/),
    });
    await (await serveOrders(serve, 150, { maxIds: 100, onMaxIds: 'raise' }))
      .fetch('/orders')
      .expect(422);
  });

  test('a lazy list shows its head, "200+" and a Last link that completes it', async () => {
    const { open } = await serveOrders(serve, 1234, { snapshot: 'lazy', perPage: 20 });
    const first = await open('/orders');
    expect([first.info, first.lastPage]).toEqual([expect.stringContaining('200+'), 'last']);
    expect(first.nav).toContain('page=8"');
    expect(await open(first.links.last)).toMatchObject({
      number: 62,
      totalCount: 1234,
      complete: true,
    });
  });

  test('a source that fails is a 500 through the default handler', async () => {
    const { fetch } = await serve({}, ({ paginate, route }) => {
      route('get', '/a', [paginate(() => Promise.reject(new Error('down')))], () => 'reached');
      route(
        'get',
        '/b',
        [paginate(() => ({ ids: () => [7], load: () => [{ id: '7' }] }))],
        () => 'reached',
      );
    });
    await fetch('/a').expect(500, /down/);
    await fetch('/b').expect(500, /key is a string/);
  });
});
