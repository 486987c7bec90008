import { once } from 'node:events';
import { request } from 'node:http';
import { createSchema, createYoga } from 'graphql-yoga';
import supertest from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { until } from '../servers/process.ts';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsIn } from '../support/paging.ts';
import { createTable, idsOf, range } from '../support/table.ts';

describe.each(useStacks())('$name', ({ serve, expire }) => {
  const withRoutes = (count, options, more) => serveOrders(serve, count, options, { more });

  test('run() serves a page from any handler, and pager() gives its pager', async () => {
    const { fetch } = await withRoutes(50, {}, ({ route, orders }) =>
      route('get', '/own', [], async (req) => {
        const { page, pager } = await orders.run(req);
        expect([orders.page(req), orders.pager(req)]).toEqual([page, pager]);
        return { ...structuredClone(page), totals: 7, nav: pager.nav() };
      }),
    );
    const { body } = await fetch((await fetch('/own')).body.links.next).expect('vary', /Accept/);
    expect(body).toMatchObject({ from: 11, totals: 7, nav: expect.stringContaining('/own?') });
  });

  test("batches() in the list's own handler gives the rows of its page's snapshot", async () => {
    const sum = (orders) => async (req) => ({ ids: await idsIn(orders.batches(req)) });
    const { fetch, post, open } = await withRoutes(25, { path: '/orders' }, ({ route, orders }) => {
      for (const method of ['get', 'post']) route(method, '/sum', [orders], sum(orders));
    });
    await fetch('/sum').expect(200, { ids: range(1, 25) });
    const url = (await open('/orders')).links.self.replace('/orders', '/sum');
    await expire();
    await fetch(url).expect(200, { ids: range(1, 25) });
    // The middleware takes a new snapshot for these, whose rows nobody has seen.
    for (const target of [url, '/sum']) await post(target).expect(410);
  });

  test('a handle lets a job read the rows later', async () => {
    const { open, post, store, table } = await withRoutes(
      25,
      { path: '/orders' },
      ({ route, orders }) =>
        route('post', '/enqueue', [], async (req) => ({ handle: await orders.handle(req) })),
    );
    const page = await open('/orders?page=2');
    const url = page.links.self.replace('/orders', '/enqueue');
    await post(url, { 'x-user': 'bob' }).expect(410);
    const { handle } = (await post(url)).body;
    expect(JSON.stringify(page)).not.toContain(handle.split('.')[1]);
    table.insert(26);
    const batches = createPaginator({ store }).batches(table.source(), { handle });
    expect(await idsIn(batches)).toEqual(range(1, 25));
  });

  test('a handle for more than the reader saw is refused at once, unless it is allowed', async () => {
    const options = { path: '/orders', snapshot: 'lazy' };
    const { open, post } = await withRoutes(500, options, ({ route, orders }) => {
      route('post', '/close', [], async (req) => [await orders.handle(req)]);
      route('post', '/export', [], async (req) => [
        await orders.handle(req, { allowUnfinished: true }),
      ]);
    });
    const { self } = (await open('/orders')).links;
    await post(self.replace('/orders', '/close')).expect(409);
    await post(self.replace('/orders', '/export')).expect(200);
  });

  test('the way back keeps its page when a tag joins one that the search has', async () => {
    const { open, fetch } = await withRoutes(50, { path: '/orders' }, ({ route, orders }) =>
      route('get', '/back', [], (req) => [orders.returnUrl(req)]),
    );
    const { self } = (await open('/orders?utm_source=mail&page=2')).links;
    const [back] = (await fetch(`${self.replace('/orders', '/back')}&fbclid=x`)).body;
    expect((await open(back)).number).toBe(2);
  });

  test('an offset stands in for the page, in requests and in links', async () => {
    const { fetch, table } = await serveOrders(serve, 50, {
      params: { offset: 'skip', perPage: 'limit' },
    });
    const get = async (url) => (await fetch(url).expect(200)).body;
    const first = await get('/orders?skip=3&limit=7');
    expect(idsOf(first)).toEqual(range(4, 10));
    table.insert(0);
    const at = (skip) => get(`/orders?cursor_id=${first.cursorId}&skip=${skip}&limit=7`);
    expect([idsOf(await at(10)), idsOf(await at(0)), idsOf(await at(50))]).toEqual([
      range(11, 17),
      range(1, 7),
      [],
    ]);
    const skips = Object.values(first.links).map((url) => queryOf(url).skip);
    expect(skips).toEqual(['3', '0', '0', '10', '45']);
    const ids = async (link) => idsOf(await get(first.links[link]));
    expect([await ids('prev'), await ids('next'), await ids('last')]).toEqual([
      range(1, 3),
      range(11, 17),
      range(46, 50),
    ]);
    expect(idsOf(await get(`${first.jump}&page=4`))).toEqual(range(18, 24));
  });

  test('a long filter leaves a Link header that fetch can follow', async () => {
    const { origin } = await withRoutes(25, {}, ({ route, orders }) =>
      route(
        'get',
        '/api',
        [orders],
        (req, _, response) => req.page.setLinkHeader(response) ?? req.page,
      ),
    );
    const response = await fetch(`${origin}/api?page=2&ids=${'1234,'.repeat(600)}`);
    const [, next] = /^<([^>]*)>; rel="next"$/.exec(response.headers.get('link'));
    expect(idsOf(await (await fetch(origin + next)).json())).toEqual(range(21, 25));
  });

  test('a negative page size is refused', async () => {
    const { fetch } = await withRoutes(25, {}, ({ route, orders }) =>
      route('get', '/tokens', [], (req) => orders.tokenPage(req)),
    );
    await fetch('/tokens?page_size=-1').expect(400, /negative/);
    await fetch('/tokens?page_size=0').expect(200);
  });

  test('GraphQL Yoga tells its client the code of an expired cursor, and both ways on', async () => {
    const typeDefs = `type PageInfo { hasNextPage: Boolean, hasPreviousPage: Boolean, startCursor: String, endCursor: String }
      type Connection { pageInfo: PageInfo }
      type Query { orders(first: Int, after: String, last: Int, before: String): Connection }`;
    const { fetch } = await withRoutes(25, { path: '/orders' }, ({ route, orders }) => {
      const Query = { orders: (_, args, { req }) => orders.connection(req, args) };
      const yoga = createYoga({
        schema: createSchema({ typeDefs, resolvers: { Query } }),
        logging: false,
      });
      route('get', '/graphql', [], async (req) => {
        const url = `http://site.test/graphql?${new URLSearchParams(req.query)}`;
        return (await yoga.fetch(url, {}, { req })).json();
      });
    });
    async function ask(args) {
      const query = `{ orders(${args}) { pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }`;
      const { data, errors } = (await fetch(`/graphql?query=${encodeURIComponent(query)}`)).body;
      return data.orders?.pageInfo ?? errors[0].extensions.code;
    }
    const after = `first: 5, after: "${(await ask('first: 5')).endCursor}"`;
    const second = await ask(after);
    const back = await ask(`last: 5, before: "${second.startCursor}"`);
    expect([second.hasPreviousPage, back.hasNextPage, back.hasPreviousPage]).toEqual([
      true,
      true,
      false,
    ]);
    await expire();
    expect(await ask(after)).toBe('DOGEAR_CURSOR_EXPIRED');
  });

  test('a HEAD request, or a client that has left, stores no snapshot', async () => {
    const state = { served: [], hold: undefined };
    const { origin, store } = await serve({}, ({ paginate, route }) => {
      const list = paginate(async () => (await state.hold?.()) ?? createTable(50).source());
      route('get', '/orders', [list], (req) => state.served.push(req.page));
    });
    const create = vi.spyOn(store, 'create');
    await supertest(origin).head('/orders').expect(200);
    const sent = request(`${origin}/orders`).on('error', () => {});
    // The server has seen the first connection close by the time it answers on another.
    state.hold = async () => {
      await once(sent.destroy().socket, 'close');
      await supertest(origin).get('/missing');
    };
    sent.end();
    await until('both requests to be served', () => state.served.length === 2);
    expect(state.served).toMatchObject(
      Array(2).fill({ totalCount: 50, cursorId: null, degraded: false }),
    );
    expect(create).not.toHaveBeenCalled();
  });
});
