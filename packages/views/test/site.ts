import { once } from 'node:events';
import { get } from 'node:http';
import express from 'express';
import { onTestFinished } from 'vitest';
import { createTable } from '../../../test/support/table.ts';
import { memoryStore } from '../../core/src/index.ts';
import { dogear, errorHandler } from '../../express/src/index.ts';

/** Serves an app on loopback until the test ends. */
export async function listen(app) {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address();

  // Unlike fetch, this sends quotes and angle brackets as they are.
  async function request(path, headers = {}) {
    const options = { host: '127.0.0.1', port, path, headers: { accept: 'text/html', ...headers } };
    const [response] = await once(get(options), 'response');
    return {
      status: response.statusCode,
      body: (await response.setEncoding('utf8').toArray()).join(''),
    };
  }
  return { origin: `http://127.0.0.1:${port}`, request };
}

export const paginateWith = (options = {}) =>
  dogear({
    store: memoryStore(),
    owner: () => 'public',
    perPage: 10,
    locale: (req) => req.get('accept-language'),
    ...options,
  });

/** Rows 1 to `count` at /orders, ten to a page. `open` gives the locals that a template would get. */
export async function site(count, options = {}) {
  const table = createTable(count);
  const app = express();
  let locals: object;
  app.get(
    '/orders',
    paginateWith(options)(() => table.source()),
    (_, res) => {
      locals = res.locals;
      res.end();
    },
  );
  app.use(errorHandler());
  const { request } = await listen(app);

  async function open(url = '/orders', headers = {}) {
    const { status, body } = await request(url, headers);
    if (status !== 200) throw new Error(`${url} answered ${status}: ${body}`);
    return locals;
  }
  return { table, request, open };
}

export async function pagerAt(url, count, options = {}, headers = {}) {
  return (await (await site(count, options)).open(url, headers)).pager;
}

export const queryOf = (url) => Object.fromEntries(new URL(url, 'http://localhost').searchParams);
