import { memoryStore } from 'dogear';
import { dogear } from 'dogear/fastify';
import fastify, { type FastifyRequest } from 'fastify';

type Route = { Querystring: { label: string } };

async function main(): Promise<void> {
  const app = fastify();
  await app.register(dogear, { store: memoryStore(), owner: (request) => request.ip, perPage: 2 });
  const orders = app.paginate((request: FastifyRequest<Route>) => ({
    ids: async () => ['1', '2', '3', '4', '5'],
    load: async (ids) => ids.map((id) => ({ id, title: `${request.query.label} ${id.trim()}` })),
  }));

  app.get<Route>('/orders', { preHandler: orders }, async (request) => {
    // @ts-expect-error The row type is inferred, and has no such column.
    orders.page(request).items[0]?.missing;
    return {
      next: request.page.links.next,
      titles: orders.page(request).items.map((order) => order.title),
    };
  });

  const { next } = (await app.inject('/orders?label=Order')).json();
  console.log(JSON.stringify((await app.inject(next)).json().titles));
}

main();
