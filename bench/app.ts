// Serves the same rows at /dogear with the middleware and nav(), at /fixed with neither, and at
// /ping with neither but after one bare Redis round trip.
import type { AddressInfo, Server } from 'node:net';
import * as forExpress from 'dogear/express';
import * as forFastify from 'dogear/fastify';
import { redisStore } from 'dogear/redis';
import type { Pager } from 'dogear/views';
import { Eta } from 'eta';
import express from 'express';
import fastify from 'fastify';
import { Redis } from 'ioredis';
import { searchOn } from './search.ts';
import { connectPostgres, PER_PAGE, type Row } from './tables.ts';

const [framework, postgresUrl = '', redisUrl = '', page] = process.argv.slice(2);
const search = searchOn(connectPostgres(postgresUrl), 'integer', 'indexed');
const fixedIds = (await search.ids(Number(page) * PER_PAGE)).slice(-PER_PAGE);
const redis = new Redis(redisUrl);
const options = {
  store: redisStore(redis),
  owner: () => 'all',
  onExpired: 'strict' as const,
};
const address = { host: '127.0.0.1', port: 0 };

const eta = new Eta();
const template = eta.compile(`<table>
<% for (const row of it.rows) { %>
  <tr><td><%= row.id %></td><td><%= row.customer %></td><td><%= row.total %></td><td><%= row.state %></td><td><%= row.note %></td></tr>
<% } %>
</table><%~ it.pager ? it.pager.nav() : '' %>`);
const render = (rows: Row[], pager?: Pager): string => eta.render(template, { rows, pager });

const fixed = async (): Promise<string> => render(await search.load(fixedIds));
const afterPing = (): Promise<string> => redis.ping().then(fixed);

const announce = (server: Server): void =>
  console.log(`port ${(server.address() as AddressInfo).port}.`);

if (framework === 'Express') {
  const list = forExpress.dogear(options)(() => search);
  const server = express()
    .get('/dogear', list, (req, res) => res.send(render(list.page(req).items, res.locals.pager)))
    .get('/fixed', async (_, res) => res.send(await fixed()))
    .get('/ping', async (_, res) => res.send(await afterPing()))
    .listen(address, () => announce(server));
} else {
  const app = fastify();
  await app.register(forFastify.dogear, options);
  const list = app.paginate(() => search);
  app.get('/dogear', { preHandler: list }, (request, reply) =>
    reply
      .type('text/html')
      .send(render(list.page(request).items, Reflect.get(reply, 'locals').pager)),
  );
  app.get('/fixed', async (_, reply) => reply.type('text/html').send(await fixed()));
  app.get('/ping', async (_, reply) => reply.type('text/html').send(await afterPing()));
  await app.listen(address);
  announce(app.server);
}
