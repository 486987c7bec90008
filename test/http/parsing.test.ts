import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import qs from 'qs';
import supertest from 'supertest';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import * as forExpress from '../../packages/express/src/index.ts';
import * as forFastify from '../../packages/fastify/src/index.ts';
import { useStores } from '../support/stores.ts';
import { createTable, idsOf, range } from '../support/table.ts';

const CAUSE = /all routes of the list parse its query alike/;

describe.each(useStores())('on the $name store', ({ createStore }) => {
  const logger = { warn: vi.fn() };
  beforeEach(() => void logger.warn.mockClear());
  const options = () => ({ store: createStore(), owner: () => 'ada', path: '/orders', logger });

  async function onFastify(listProperties, otherProperties) {
    const app = fastify();
    await app.register(forFastify.dogear, options());
    const table = createTable(1000);
    const orders = app.paginate(({ query }) =>
      table.source({ state: query.overdue ? 'x' : 'open' }),
    );
    const schema = (properties) => properties && { querystring: { type: 'object', properties } };
    app.get(
      '/orders',
      { schema: schema(listProperties), preHandler: orders },
      async ({ page }) => ({
        ...page.toJSON(),
        place: page.urlFor('/order', page.items[0]),
        all: page.urlFor('/all'),
      }),
    );
    const other = { schema: schema(otherProperties) };
    app.get('/order', other, (request) => orders.place(request));
    app.post('/all', other, async (request) => (await orders.batches(request)).totalCount);
    const first = (await app.inject('/orders?overdue=false')).json();
    const answers = [
      await app.inject(first.place),
      await app.inject({ method: 'POST', url: first.all }),
    ];
    const { meta } = (await app.inject(first.links.next)).json();
    return { bodies: answers.map(({ body }) => body), total: meta.total_count };
  }

  const overdue = { type: 'boolean' };
  const page = { type: 'integer', default: 1 };

  test.each([
    ['coerces a filter', { overdue }, undefined],
    ['fills in a filter', { overdue, state: { type: 'string', default: 'open' } }, { overdue }],
  ])('a schema that %s on one route only is named, and costs no row', async (_, own, other) => {
    const bodies = ['null', expect.stringContaining('DOGEAR_SEARCH_CHANGED')];
    expect(await onFastify(own, other)).toEqual({ bodies, total: 1000 });
    expect(logger.warn.mock.lastCall[1]).toMatch(CAUSE);
  });

  test('schemas may differ in their paging keys', async () => {
    const { bodies } = await onFastify({ overdue, page }, { overdue });
    expect(bodies).toEqual([expect.stringContaining('"totalCount":1000'), '1000']);
  });

  function onExpress(app, sourceFor) {
    const orders = forExpress.dogear(options())((req) => sourceFor(req.query));
    app.get('/orders', orders, (req, res) => {
      req.page.setLinkHeader(res);
      res.json(req.page);
    });
    return (url) => supertest(app).get(url);
  }

  test('a parser that tells a comma from its escape is named', async () => {
    const table = createTable(100);
    const app = express5().set('query parser', (text) => qs.parse(text, { comma: true }));
    const get = onExpress(app, ({ state }) => table.source({ state: [state].flat()[0] }));
    const { body, links } = await get('/orders?state=open,b');
    await get(links.next).expect(400);
    expect(logger.warn.mock.lastCall[1]).toMatch(CAUSE);
    expect(idsOf((await get(body.links.next)).body)).toEqual(range(21, 40));
  });

  test('nested keys in another order are another search', async () => {
    const get = onExpress(express4(), () => createTable(100).source());
    const { cursor_id } = (await get('/orders?q=1&sort[id]=asc&sort[x]=asc')).body.meta;
    const tail = `cursor_id=${cursor_id}&page=2`;
    await get(`/orders?sort[id]=asc&sort[x]=asc&q=1&${tail}`).expect(200);
    await get(`/orders?q=1&sort[x]=asc&sort[id]=asc&${tail}`).expect(400, /another search/);
  });

  test('a factory may fill in defaults', async () => {
    const orders = forExpress.dogear(options())(({ query }) => {
      query.sort ??= 'name';
      return createTable(100).source();
    });
    const app = express4()
      .get('/orders', orders, ({ page }, res) => res.json(page.urlFor('/order', page.items[4])))
      .get('/order', (req, res, next) => orders.place(req).then((it) => res.json(it.number), next));
    await supertest(app)
      .get((await supertest(app).get('/orders')).body)
      .expect(200, '5');
  });

  test('a tag that is added to a link is not in the URL that the source sees', async () => {
    const seen = [];
    const orders = forExpress.dogear(options())(({ url, originalUrl }) => {
      seen.push(url, originalUrl);
      return createTable(100).source();
    });
    const shop = express5.Router().get('/orders', orders, (req, res) => res.json(req.page.links));
    const app = express5().use('/shop', shop);
    const { next } = (await supertest(app).get('/shop/orders')).body;
    await supertest(app).get(`/shop${next}&utm_source=x`).expect(200);
    expect(seen.slice(2)).toEqual([next, `/shop${next}`]);
  });

  test('a route may add values that change from request to request', async () => {
    let requests = 0;
    const app = express4().use((req, _, next) => {
      req.query.nth = ++requests;
      next();
    });
    const get = onExpress(app, () => createTable(100).source());
    await get((await get('/orders?q=1')).body.links.next).expect(200);
  });
});
