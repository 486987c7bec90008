import { dogear, errorHandler } from 'dogear/fastify';
import fastify from 'fastify';
import { MEMORY_PATH, OFFSET_PATH } from '../site.ts';
import { config, offsetPage, options, render, routes, sourceFor } from './shared.ts';

const app = fastify();
await app.register(dogear, options);
app.setErrorHandler(errorHandler());

for (const { path, own } of routes) {
  const list = app.paginate(sourceFor, own);
  app.get(path, { preHandler: list }, (request, reply) => {
    const { type, body } = render(request, list.page(request), Reflect.get(reply, 'locals'));
    return reply.type(type).send(body);
  });
}
app.get(OFFSET_PATH, offsetPage);
app.get(MEMORY_PATH, async () => process.memoryUsage.rss());

await app.listen(config.address);
console.log('listening');
