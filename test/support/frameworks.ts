import { once } from 'node:events';
import { request } from 'node:http';
import formbody from '@fastify/formbody';
import { serve as serveFetch } from '@hono/node-server';
import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import { Hono } from 'hono';
import supertest from 'supertest';
import { onTestFinished } from 'vitest';
import * as forExpress from '../../packages/express/src/index.ts';
import * as forFastify from '../../packages/fastify/src/index.ts';
import * as forFetch from '../../packages/fetch/src/index.ts';
import { HOST } from '../servers/process.ts';
import { withDelays } from './delays.ts';
import { useStores } from './stores.ts';

// Each starts an app from `define({ paginate, route })`. A route's handler gets the request, the
// template locals and the response, and returns what to send as JSON.

const onExpress =
  (express) =>
  async (options, define, { prefix = '/', errorPages, rewrite = (url) => url }) => {
    const router = express.Router();
    define({
      paginate: forExpress.dogear(options),
      useFirst: (list) => router.use(list),
      route: (method, path, lists, handler) =>
        router[method](path === '*' ? /.*/ : path, ...lists, (req, res, next) =>
          Promise.resolve()
            .then(() => handler(req, res.locals, res))
            .then((body) => res.headersSent || res.json(body), next),
        ),
    });
    const app = express()
      .use(express.urlencoded({ extended: true }), (req, _, next) => {
        req.url = rewrite(req.url);
        next();
      })
      .use(prefix, router);
    if (errorPages) app.use(forExpress.errorHandler());
    const server = app.listen(0, HOST);
    await once(server, 'listening');
    return server;
  };

async function onFastify(options, define, { prefix, errorPages, rewrite }) {
  const app = fastify({ rewriteUrl: rewrite && (({ url }) => rewrite(url)) });
  await app.register(formbody);
  app.addContentTypeParser('multipart/form-data', (_request, _body, done) => done(null));
  await app.register(forFastify.dogear, options);
  if (errorPages) app.setErrorHandler(forFastify.errorHandler());
  const routes = async (scope) =>
    define({
      paginate: scope.paginate,
      useFirst: (list) => scope.addHook('preHandler', list),
      route: (method, path, preHandler, handler) =>
        scope[method](path, { preHandler }, async (req, reply) =>
          handler(req, reply.locals, reply),
        ),
    });
  await app.register(routes, { prefix });
  await app.listen({ port: 0, host: HOST });
  return app.server;
}

/** The lists get a context that is shaped like the other frameworks' requests. */
async function onHono(options, define, { prefix = '/', errorPages }) {
  const app = new Hono().basePath(prefix);
  const paginate = forFetch.dogear({ ...options, request: (req) => req.raw });
  const [names, first] = [new Map(), []];
  const handle = (lists, handler) => async (c) => {
    const [raw, headers, params] = [c.req.raw, c.req.header(), c.req.param()];
    const req = { raw, headers, params, query: c.req.query(), pages: {} };
    if (/urlencoded/.test(headers['content-type'])) req.body = await raw.clone().formData();
    const locals = { pages: req.pages, pagers: {} };
    for (const list of [...first, ...lists]) {
      const [{ page, pager }, name] = [await list.run(req), names.get(list)];
      if (name) [req.pages[name], locals.pagers[name]] = [page, pager];
      else [req.page, locals.page, locals.pager] = [page, page, pager];
    }
    const sent = new Headers({ vary: forFetch.vary });
    sent.header = sent.set;
    return Response.json(await handler(req, locals, sent), { headers: sent });
  };
  define({
    paginate(source, own) {
      const list = paginate(source, own);
      names.set(list, own?.name ?? options.name);
      return list;
    },
    useFirst: (list) => first.push(list),
    route: (method, path, lists, handler) => app[method](path, handle(lists, handler)),
  });
  app.onError(
    (error, c) =>
      (errorPages && forFetch.errorResponse(error, c.req.raw)) ||
      c.text(error.message, error.status ?? 500),
  );
  const server = serveFetch({
    fetch: app.fetch,
    port: 0,
    hostname: HOST,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  return server;
}

const frameworks = {
  'Express 5': onExpress(express5),
  'Express 4': onExpress(express4),
  Fastify: onFastify,
  Hono: onHono,
};

function clientFor(server) {
  const { port } = server.address();
  const origin = `http://${HOST}:${port}`;
  const send =
    (method, accept) =>
    (url, headers = {}) =>
      supertest(origin)
        [method](url)
        .set({ accept, ...headers });
  return {
    origin,
    browse: send('get', 'text/html,*/*;q=0.8'),
    fetch: send('get', 'application/json'),
    post: send('post', 'text/html'),
    /** Sends a request target that a URL parser would tidy. */
    async raw(path) {
      const [response] = await once(request({ host: HOST, port, path }).end(), 'response');
      return JSON.parse(Buffer.concat(await response.toArray()).toString());
    },
  };
}

/** Every framework, for `describe.each`. None of them touches a store, so one store is enough. */
export function useStacks(stores = ['memory']) {
  return useStores(stores).flatMap(({ name, createStore, advance }) =>
    Object.entries(frameworks).map(([framework, start]) => ({
      name: `${framework} on the ${name} store`,
      expire: () => advance(31 * 60_000),
      async serve(options, define, settings = {}) {
        const owner = (req) => req.headers['x-user'] ?? 'ada';
        const store = withDelays(createStore());
        const server = await start({ store, owner, perPage: 10, ...options }, define, settings);
        onTestFinished(() => void server.close().closeAllConnections());
        return { ...clientFor(server), store };
      },
    })),
  );
}

export const queryOf = (url) => Object.fromEntries(new URL(url, 'http://site.test').searchParams);
