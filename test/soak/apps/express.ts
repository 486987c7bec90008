import { once } from 'node:events';
import { dogear, errorHandler } from 'dogear/express';
import express from 'express';
import { MEMORY_PATH, OFFSET_PATH } from '../site.ts';
import { config, offsetPage, options, render, routes, sourceFor } from './shared.ts';

const app = express();
const paginate = dogear(options);

for (const { path, own } of routes) {
  const list = paginate(sourceFor, own);
  app.get(path, list, (req, res) => {
    const { type, body } = render(req, list.page(req), res.locals);
    res.type(type).send(body);
  });
}
app.get(OFFSET_PATH, async (req, res) => res.json(await offsetPage(req)));
app.get(MEMORY_PATH, (_, res) => res.json(process.memoryUsage.rss()));
app.use(errorHandler());

const server = app.listen(config.address);
// An idle socket that closed just as a reader reused it would look like a dead process.
server.keepAliveTimeout = 0;
await once(server, 'listening');
console.log('listening');
