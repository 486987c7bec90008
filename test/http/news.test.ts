import { describe, expect, test, vi } from 'vitest';
import { all, textOf } from '../../packages/views/test/dom.ts';
import { useStacks } from '../support/frameworks.ts';
import { createTable, idsOf, range } from '../support/table.ts';

describe.each(useStacks())('news on $name', ({ serve, expire }) => {
  async function setUp(count, options = {}) {
    const table = createTable(count);
    const { browse, store } = await serve({}, ({ paginate, route }) => {
      const orders = paginate((req) => table.source(req.query), { path: '/orders', ...options });
      route('get', '/orders', [orders], (req, { pager }) => ({
        ...req.page,
        news: pager.news('/news'),
      }));
      route('get', '/news', [], async (req) => ({ html: await orders.news(req) }));
    });
    const open = async (url, headers?) => (await browse(url, headers).expect(200)).body;

    /** Also checks that the poll writes nothing to the store, and loads no row. */
    async function poll({ news }, told = 0, headers = {}) {
      const [poller, , region] = all(news);
      const writes = ['create', 'mark', 'append'].map((name) => vi.spyOn(store, name).mockClear());
      const loads = table.loads.length;
      const { html } = await open(`${poller['hx-get']}&dogear_told=${told}`, headers);
      expect([writes.flatMap(({ mock }) => mock.calls), table.loads.length]).toEqual([[], loads]);
      if (html) expect(all(html)[0].id).toBe(region.id);
      return html;
    }
    return { table, open, poll };
  }

  test.for([
    [0, {}],
    [25, {}],
    [25, { filters: (query) => query }],
    [6000, {}],
  ])('%i rows with %j: counts the matching rows that arrive, once', async ([count, options]) => {
    const { table, open, poll } = await setUp(count, options);
    const page = await open('/orders?state=open&order=desc&page=2');
    expect(await poll(page)).toBe('');
    table.remove(range(1, count));
    table.insert(7001, 7002, 7003);
    table.rows.get(7002).state = 'closed';
    const html = await poll(page);
    expect([textOf(html), await poll(page, 2)]).toEqual(['2 new items. Show what is new', '']);
    expect(idsOf(await open(all(html, 'a')[0].href))).toEqual([7003, 7001]);
    table.remove([7001, 7003]);
    expect(all(await poll(page, 2)).map(({ tag }) => tag)).toEqual(['div', 'input']);
  });

  test('a list that was drained and loaded again counts every row, after expiry too', async () => {
    const { table, open, poll } = await setUp(5);
    const { links } = await open('/orders?state=open');
    table.remove(range(1, 5));
    const drained = await open(links.self);
    await expire();
    table.insert(...range(1, 5500));
    expect(textOf(await poll(drained))).toBe('5,500 new items. Show what is new');
  });

  test("an expired list, or someone else's, is told no number", async () => {
    const { table, open, poll } = await setUp(25);
    const page = await open('/orders?state=open&page=2');
    table.insert(26);
    const stranger = await poll(page, 0, { 'x-user': 'eve' });
    await expire();
    for (const html of [stranger, await poll(page, 1)]) {
      expect(textOf(html)).toBe('This list has expired – Refresh');
      expect(all(html, 'a')[0].href).toBe('/orders?state=open&page=2');
    }
    expect(await poll(page, 'expired')).toBe('');
  });
});
