import { once } from 'node:events';
import { request } from 'node:http';
import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import supertest from 'supertest';
import { onTestFinished } from 'vitest';
import * as forExpress from '../../packages/express/src/index.ts';
import * as forFastify from '../../packages/fastify/src/index.ts';
import { HOST } from '../servers/process.ts';
import { useStores } from './stores.ts';

// Each starts an app from `define({ paginate, route })`. A route's handler gets the request, the
// template locals and the response, and returns what to send as JSON.

const onExpress =
  (express) =>
  async (options, define, { prefix = '/', errorPages }) => {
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
    const app = express().use(prefix, router);
    if (errorPages) app.use(forExpress.errorHandler());
    const server = app.listen(0, HOST);
    await once(server, 'listening');
    return server;
  };

async function onFastify(options, define, { prefix, errorPages }) {
  const app = fastify();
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

const frameworks = {
  'Express 5': onExpress(express5),
  'Express 4': onExpress(express4),
  Fastify: onFastify,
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

/** Every framework on every store, for `describe.each`. */
export function useStacks(stores?) {
  return useStores(stores).flatMap(({ name, createStore, advance }) =>
    Object.entries(frameworks).map(([framework, start]) => ({
      name: `${framework} on the ${name} store`,
      expire: () => advance(31 * 60_000),
      async serve(options, define, settings = {}) {
        const owner = (req) => req.headers['x-user'] ?? 'ada';
        const store = createStore();
        const server = await start({ store, owner, perPage: 10, ...options }, define, settings);
        onTestFinished(() => void server.close().closeAllConnections());
        return { ...clientFor(server), store };
      },
    })),
  );
}

/** A page with all its fields, where its own JSON has only three. */
export const whole = ({ toJSON, ...page }) => page;

export const queryOf = (url) => Object.fromEntries(new URL(url, 'http://site.test').searchParams);
