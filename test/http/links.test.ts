import { describe, expect, test } from 'vitest';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

describe.each(useStacks())('$name', ({ name, serve }) => {
  test('reads any page as a number, the default or past the end', async () => {
    const { open, fetch } = await serveOrders(serve, 50);
    const pages = {
      1: [
        'page=0',
        'page=-1',
        'page=NaN',
        'page=2.5',
        'page=',
        'page[]=2',
        'page[x]=1',
        'page=1e1',
        'page=%',
        'page=2&page=x',
      ],
      2: [
        'page=+2%20',
        `page=${encodeURIComponent('　２')}`,
        'page=9&page=2',
        'page=002',
        'page=%D9%A2',
      ],
      5: ['page=last', 'page=+Last'],
    };
    for (const [number, queries] of Object.entries(pages)) {
      for (const query of queries) {
        expect(await open(`/orders?${query}`), query).toMatchObject({
          number: Number(number),
          outOfRange: false,
        });
      }
    }
    for (const huge of ['99999999999999999999', '9'.repeat(400)]) {
      expect(await open(`/orders?page=${huge}`)).toMatchObject({ number: 5, outOfRange: true });
      expect((await fetch(`/orders?page=${huge}`).expect(200)).body).toMatchObject({
        items: [],
        nextPage: null,
      });
    }
  });

  test('reads any per_page as a number, the default or the maximum', async () => {
    const { open } = await serveOrders(serve, 150);
    for (const [given, size] of [
      [0, 10],
      [-5, 10],
      ['abc', 10],
      [1000000, 100],
      ['%EF%BC%93', 3],
    ]) {
      expect((await open(`/orders?per_page=${given}`)).items).toHaveLength(size);
    }
  });

  test('keeps every other pair exactly as it came, and never writes to req.query', async () => {
    const { raw } = await serveOrders(serve, 50);
    const search = 'tag=a&tag=b&f[state]=open&q=R%26D+%2B+%E6%9D%B1%E4%BA%AC%23&per_page=20&flag';
    const first = await raw(`/orders?${search}&page=1`);
    expect(first.links.next).toBe(
      `/orders?${search}&cursor_id=${first.cursorId}&page=2&seam=${first.nextSeam}`,
    );
    expect(first.query).not.toHaveProperty('cursor_id');
    const second = await raw(first.links.next);
    expect(second.query).toMatchObject({ ...first.query, q: 'R&D + 東京#', page: '2' });
    expect(idsOf(second)).toEqual(range(21, 40));
  });

  test('query data stays data', async () => {
    const { raw } = await serveOrders(serve, 50);
    const { links, nav } = await raw('/orders?host=other.example&q="><b>');
    expect(links.next).toMatch(
      /^\/orders\?host=other\.example&q=(?:"><b>|%22%3E%3Cb%3E)&cursor_id=/,
    );
    expect(nav).toMatch(/q=(?:&quot;&gt;&lt;b&gt;|%22%3E%3Cb%3E)&amp;/);
    expect(nav).not.toContain('<b>');
  });

  test.each([
    '//other.example/x',
    // Hono's server refuses this one itself.
    ...(name.startsWith('Hono') ? [] : ['/\\other.example/x']),
    'http://other.example/orders',
    '/.//other.example/x',
    '///other.example',
    'http://a.test//other.example/x',
  ])('links for the target %s stay on this site', async (target) => {
    const { raw } = await serveOrders(serve, 50, {}, { path: '*' });
    const first = await raw(`${target}?page=2`);
    for (const link of Object.values(first.links)) {
      expect(new URL(link, 'https://site.test/here').origin).toBe('https://site.test');
    }
    const origin = /^http:\/\/[^/]*/.exec(target)?.[0] ?? '';
    expect((await raw(origin + first.links.next)).cursorId).toBe(first.cursorId);
  });

  test('a path made from visitors’ text stays a path', async () => {
    const { open } = await serveOrders(serve, 50, { path: (req) => `/${req.query.shop}/orders` });
    const { links } = await open(`/orders?shop=${encodeURIComponent('\t/other.example?é#')}`);
    expect(links.next).toMatch(/^\/%09\/other\.example%3F%C3%A9%23\/orders\?shop=/);
  });

  test('keeps the mount prefix', async () => {
    const { open } = await serveOrders(serve, 50, {}, { prefix: '/admin' });
    const { links } = await open('/admin/orders');
    expect(links.next).toMatch(/^\/admin\/orders\?/);
    expect((await open(links.next)).from).toBe(11);
  });

  test('ignoreParams are no part of the search or of links', async () => {
    const { open } = await serveOrders(serve, 50, { ignoreParams: ['notice'] });
    const first = await open('/orders');
    const second = await open(`${first.links.next}&notice=Saved`);
    expect(second.cursorId).toBe(first.cursorId);
    expect(JSON.stringify([second.links, second.nav])).not.toContain('notice');
  });

  test('reads and writes other parameter names', async () => {
    const { open } = await serveOrders(serve, 50, { params: { page: 'p[n]', cursorId: 'c' } });
    const first = await open('/orders?page=about');
    expect(queryOf(first.links.next)).toEqual({
      page: 'about',
      'p[n]': '2',
      c: first.cursorId,
      seam: first.nextSeam,
    });
    expect((await open(first.links.next)).from).toBe(11);
  });

  const bulk = ({ route, orders }) =>
    route('post', '/orders/bulk', [orders], (req) => ({ ...req.page }));

  test('a POST re-renders a list that has a path', async () => {
    const { open, post } = await serveOrders(serve, 50, { path: '/orders' }, { more: bulk });
    const second = await open('/orders?state=open&page=2');
    const { body } = await post(second.links.self.replace('/orders', '/orders/bulk')).send({
      secret: 'x',
    });
    expect([body.cursorId, body.links]).toEqual([second.cursorId, second.links]);
  });

  test('a POST to a list without a path advises a redirect', async () => {
    const { post } = await serveOrders(serve, 50, {}, { more: bulk });
    await post('/orders/bulk').expect(500, /Redirect this form to a GET/);
  });

  test('choosing another page size keeps the first row in view', async () => {
    const more = ({ route, orders }) =>
      route('get', '/model', [orders], (_, { pager }) => ({ form: pager.perPageForm() }));
    const { open } = await serveOrders(serve, 90, { path: '/orders' }, { more });
    const seventh = await open('/orders?page=7');
    const { form } = await open(seventh.links.self.replace('/orders', '/model'));
    const fields = [...form.matchAll(/type="hidden" name="(.*?)" value="(.*?)"/g)].map((match) =>
      match.slice(1),
    );
    const page = await open(`/orders?${new URLSearchParams([...fields, ['per_page', '50']])}`);
    expect(page).toMatchObject({
      cursorId: seventh.cursorId,
      number: 2,
      from: 51,
      outOfRange: false,
    });
  });
});
