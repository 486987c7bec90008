import { request } from 'node:http';
import got from 'got';
import { buildSchema, graphql } from 'graphql';
import parseLinkHeader from 'parse-link-header';
import { describe, expect, test } from 'vitest';
import { useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

const schema = buildSchema(`
  type Order { id: Int }
  type Edge { node: Order, cursor: String }
  type Connection { edges: [Edge] }
  type Query { orders(first: Int, after: String, state: String): Connection }`);

describe.each(useStacks())('$name', ({ serve, expire }) => {
  function more({ route, orders }) {
    route('get', '/api', [orders], (req, _, response) => {
      response.header('link', '</docs>; rel="help"');
      req.page.setLinkHeader(response);
      return req.page;
    });
    route('get', '/tokens', [], (req) => orders.tokenPage(req));
    route('get', '/graphql', [], (req) =>
      graphql({
        schema,
        source: req.query.query,
        rootValue: { orders: (args) => orders.connection(req, args) },
      }),
    );
  }
  const setUp = (count, options?) => serveOrders(serve, count, options, { more });

  test('a page serialises as items, meta and links', async () => {
    const { body, headers } = await (await setUp(25)).fetch('/api');
    expect(Object.keys(body)).toEqual(['items', 'meta', 'links']);
    const { first, prev, next, last } = body.links;
    expect(prev).toBeNull();
    expect(headers.link).toBe(
      `</docs>; rel="help", <${first}>; rel="first", <${next}>; rel="next", <${last}>; rel="last"`,
    );
  });

  test('got follows the Link header to the end while rows are deleted', async () => {
    const { origin, table } = await setUp(95);
    const pagination = { transform: (response) => response.body.items };
    const seen = [];
    for await (const { id } of got.paginate(`${origin}/api?tags=a,b;c&q=東京`, {
      responseType: 'json',
      pagination,
    })) {
      seen.push(id);
      table.remove([id, 50]);
    }
    expect(seen).toEqual([...range(1, 49), ...range(51, 95)]);
    expect(table.limits).toHaveLength(1);
  });

  test.for([380, 420, 580, 900, 1700])(
    'parse-link-header finds every row with a filter of %i characters',
    async (length) => {
      const { fetch } = await setUp(35);
      const seen = [];
      for (let url = `/api?q=${'x'.repeat(length)}`; url; ) {
        const { body, headers } = await fetch(url);
        seen.push(...idsOf(body));
        url = parseLinkHeader(headers.link).next?.url;
      }
      expect(seen).toEqual(range(1, 35));
    },
  );

  test('text in the query cannot add a link to the header', async () => {
    const { origin } = await setUp(25);
    const { port, hostname } = new URL(origin);
    const path = '/api?q=>;rel="next",<//other.example';
    const response = await new Promise((resolve) =>
      request({ port, hostname, path }, resolve).end(),
    );
    expect(response.resume().headers.link.match(/[<>]/g)).toHaveLength(8);
  });

  test.each(['eager', 'lazy'])(
    'tokens walk a %s snapshot, and end exactly on the last page',
    async (snapshot) => {
      const { fetch, table } = await setUp(60, { snapshot });
      const pages = [(await fetch('/tokens?state=open&page_size=2&page_token=')).body];
      table.remove([1, 3, ...range(54, 60)]);
      for (let token = pages[0].next_page_token; token; token = pages.at(-1).next_page_token) {
        pages.push(
          (await fetch(`/tokens?page_size=25&page_token=${token}&state=open`).expect(200)).body,
        );
      }
      expect(pages.map(idsOf)).toEqual([[1, 2], range(4, 28), range(29, 53)]);
      expect(pages.at(-1)).toEqual({
        items: expect.any(Array),
        total_size: 52,
        truncated: false,
        complete: true,
      });
    },
  );

  test('a token is a 400 with other filters, and otherwise a 410, never a restart', async () => {
    const { fetch, browse, table } = await setUp(60);
    const token = (await fetch('/tokens?state=open')).body.next_page_token;
    await browse(`/tokens?state=closed&page_token=${token}`).expect(400);
    const url = `/tokens?state=open&page_token=${token}`;
    await fetch(url, { 'x-user': 'bob' }).expect(410);
    for (const cut of [1, 20, 40]) await fetch(url.slice(0, -cut)).expect(410);
    await fetch(url).expect(200);
    await expire();
    await browse(url).expect(410);
    expect(table.limits).toHaveLength(1);
  });

  test('a connection is bound to its arguments and its owner', async () => {
    const { fetch, table } = await setUp(30, { path: '/orders' });
    async function ask(args, headers?) {
      const query = encodeURIComponent(
        `{ orders(first: 2, ${args}) { edges { cursor node { id } } } }`,
      );
      const { data, errors } = (await fetch(`/graphql?query=${query}`, headers)).body;
      return data.orders?.edges ?? errors[0].extensions.status;
    }
    table.rows.get(9).state = 'closed';
    expect(await ask('state: "closed"')).toMatchObject([{ node: { id: 9 } }]);
    const after = `after: "${(await ask('state: "open"'))[1].cursor}"`;
    table.remove([2, 3]);
    expect(await ask(`state: "open", ${after}`)).toMatchObject([
      { node: { id: 4 } },
      { node: { id: 5 } },
    ]);
    expect(await ask(`state: "closed", ${after}`)).toBe(400);
    expect(await ask(`state: "open", ${after}`, { 'x-user': 'bob' })).toBe(410);
  });
});
