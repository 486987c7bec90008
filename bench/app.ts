// One table of rows on several routes: /later with the middleware and nav(), /fixed with neither,
// and the first page of a smaller search by each way to page.
import type { AddressInfo, Server } from 'node:net';
import * as forExpress from 'dogear/express';
import * as forFastify from 'dogear/fastify';
import { redisStore } from 'dogear/redis';
import type { Pager } from 'dogear/views';
import { Eta } from 'eta';
import express from 'express';
import fastify from 'fastify';
import { Redis } from 'ioredis';
import { byHand } from './clients/by-hand.ts';
import { bucketsFor, PER_PAGE, ROWS, type Row } from './tables.ts';

const [framework, postgresUrl = '', redisUrl = '', page] = process.argv.slice(2);
const sql = byHand(postgresUrl);
const [all, some] = [bucketsFor(ROWS), bucketsFor(50_000)];
const fixedIds = (await sql.idsAsRows(all, Number(page) * PER_PAGE)).slice(-PER_PAGE);
const options = {
  store: redisStore(new Redis(redisUrl)),
  owner: () => 'all',
  onExpired: 'strict' as const,
};
const address = { host: '127.0.0.1', port: 0 };

const eta = new Eta();
const template = eta.compile(`<table>
<% for (const row of it.rows) { %>
  <tr><td><%= row.id %></td><td><%= row.name %></td><td><%= row.total %></td><td><%= row.bucket %></td><td><%= row.note %></td></tr>
<% } %>
</table><%~ it.pager ? it.pager.nav() : '' %>`);
const render = (rows: Row[], pager?: Pager): string => eta.render(template, { rows, pager });

const plain = Object.entries({
  '/fixed': async () => render(await sql.byKey(all, fixedIds)),
  '/offset': async () => sql.count(some).then(async () => render(await sql.offset(some, 0))),
});
const lists = [
  { path: '/later', buckets: all, own: {} },
  { path: '/default', buckets: some, own: {} },
  { path: '/lazy', buckets: some, own: { snapshot: 'lazy' } },
] as const;

const announce = (server: Server): void =>
  console.log(`port ${(server.address() as AddressInfo).port}.`);

if (framework === 'Express') {
  const app = express();
  for (const { path, buckets, own } of lists) {
    const list = forExpress.dogear(options)(() => sql.source(buckets), own);
    app.get(path, list, (req, res) => res.send(render(req.page.items as Row[], res.locals.pager)));
  }
  for (const [path, html] of plain) app.get(path, async (_, res) => res.send(await html()));
  const server = app.listen(address, () => announce(server));
} else {
  const app = fastify();
  await app.register(forFastify.dogear, options);
  for (const { path, buckets, own } of lists) {
    const list = app.paginate(() => sql.source(buckets), own);
    app.get(path, { preHandler: list }, (request, reply) =>
      reply.type('text/html').send(render(request.page.items as Row[], list.pager(request))),
    );
  }
  for (const [path, html] of plain)
    app.get(path, async (_, reply) => reply.type('text/html').send(await html()));
  await app.listen(address);
  announce(app.server);
}
