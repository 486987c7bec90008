import formbody from '@fastify/formbody';
import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import { describe, expect, onTestFinished, test } from 'vitest';
import { memoryStore } from '../../packages/core/src/index.ts';
import * as forExpress from '../../packages/express/src/index.ts';
import * as forFastify from '../../packages/fastify/src/index.ts';
import * as forFetch from '../../packages/fetch/src/index.ts';
import { all, textOf } from '../../packages/views/test/dom.ts';
import { listen } from '../../packages/views/test/site.ts';
import { createTable } from '../support/table.ts';

const options = () => ({
  store: memoryStore(),
  owner: () => 'public',
  onExpired: 'strict',
  snapshot: 'lazy',
  path: '/orders',
});
const source = () => createTable(300).source();
const draw = ({ title, html, lang }) =>
  `<html lang="${lang}"><title>${title}</title><header>Shop</header>${html}</html>`;

// Each starts a shop, and gives the function that sends it a request.
const onExpress = (express) => async (layout) => {
  const orders = forExpress.dogear(options())(source);
  const app = express()
    .use(express.urlencoded({ extended: false }))
    .get('/orders', orders, (req, res) => res.send(req.page.urlFor('/close')))
    .post('/close', (req, res, next) => orders.batches(req).then(() => res.send('done'), next))
    .use(forExpress.errorHandler({ layout }));
  const { origin } = await listen(app);
  return (url, init) => fetch(origin + url, init);
};

async function onFastify(layout) {
  const app = fastify();
  await app.register(formbody).register(forFastify.dogear, options());
  app.setErrorHandler(forFastify.errorHandler({ layout }));
  const orders = app.paginate(source);
  app.get('/orders', { preHandler: orders }, async (request) => request.page.urlFor('/close'));
  app.post('/close', (request) => orders.batches(request).then(() => 'done'));
  const origin = await app.listen({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => void app.server.close().closeAllConnections());
  return (url, init) => fetch(origin + url, init);
}

function onFetch(layout) {
  const orders = forFetch.dogear(options())(source);
  const answer = async (request) =>
    request.method === 'GET'
      ? new Response((await orders.run(request)).page.urlFor('/close'))
      : orders.batches(request).then(() => new Response('done'));
  return (url, init) => {
    const request = new Request(`http://shop.test${url}`, init);
    return answer(request)
      .catch((error) => forFetch.errorResponse(error, request, { layout }))
      .catch((error) => new Response(error.message));
  };
}

describe.for([
  ['Express 5', onExpress(express5)],
  ['Express 4', onExpress(express4)],
  ['Fastify', onFastify],
  ['fetch', onFetch],
])('an error layout on %s', ([, start]) => {
  async function shop(layout = draw) {
    const send = await start(layout);
    return async (url, headers = {}, form?) => {
      const post = form && { method: 'POST', body: new URLSearchParams(form) };
      const response = await send(url, { headers: { accept: 'text/html', ...headers }, ...post });
      const { status } = response;
      return { status, headers: Object.fromEntries(response.headers), text: await response.text() };
    };
  }
  const EXPIRED = '/orders?cursor_id=gone';

  test.for([draw, async (page) => draw(page)])(
    'keeps the status and headers (%#)',
    async (layout) => {
      expect(await (await shop(layout))(EXPIRED)).toMatchObject({
        status: 410,
        headers: { 'cache-control': 'no-store', 'content-type': 'text/html; charset=utf-8' },
        text: expect.stringMatching(
          /^<html lang="en"><title>This list has expired.*Shop.*Search again/,
        ),
      });
    },
  );

  test.for([
    [{}, 409],
    [{ 'hx-request': 'true' }, 200],
  ])('holds the refusal, for %j', async ([headers, status]) => {
    const send = await shop();
    const asked = await send((await send('/orders')).text, headers, { note: '"><b>' });
    expect([asked.status, textOf(asked.text)]).toEqual([
      status,
      expect.stringMatching(/Shop.*300 items/),
    ]);
    expect(all(asked.text, 'form')).toEqual([]);
    const form = await send(all(asked.text, 'a')[0].href);
    expect((await send(form.text, {}, {})).text).toBe('done');
  });

  test.for([
    [{ 'hx-request': 'true' }, false],
    [{ 'hx-request': 'true', 'hx-boosted': 'true', 'hx-target': 'orders' }, false],
    [{ 'hx-request': 'true', 'hx-boosted': 'true' }, true],
    [{ 'turbo-frame': 'orders' }, false],
  ])('for %j, being a whole page is %s', async ([headers, isWhole]) => {
    const { text } = await (await shop())(EXPIRED, headers);
    expect([text.includes('Search again'), text.includes('Shop')]).toEqual([true, isWhole]);
  });

  test.for([() => JSON.parse(''), async () => JSON.parse('')])(
    'that fails has its error passed on (%#)',
    async (layout) => {
      expect((await (await shop(layout))(EXPIRED)).text).toContain('end of JSON');
    },
  );
});

test('a misspelt option is refused', () => {
  const wrong = { layuot: draw };
  for (const { errorHandler } of [forExpress, forFastify])
    expect(() => errorHandler(wrong)).toThrow('layuot');
  expect(() => forFetch.errorResponse(null, new Request('http://shop.test'), wrong)).toThrow(
    'layuot',
  );
});
