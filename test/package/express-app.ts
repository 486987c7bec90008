import type { AddressInfo } from 'node:net';
import { memoryStore } from 'dogear';
import { dogear } from 'dogear/express';
import express from 'express';

export const paginate = dogear({ store: memoryStore(), owner: (req) => req.hostname, perPage: 2 });
export const orders = paginate(() => ({
  ids: (limit) => [1, 2, 3, 4, 5].slice(0, limit),
  load: (ids) => ids.map((id) => ({ id, title: `Order ${id.toFixed()}` })),
}));

const app = express().get('/shops/:shop', orders, (req, res) => {
  const { items } = orders.page(req);
  // @ts-expect-error The row type is inferred, and has no such column.
  items[0]?.missing;
  res.links({ next: req.page.links.next ?? '' }).json(items.map((order) => order.title));
});

const server = app.listen(0, '127.0.0.1', async () => {
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const next = (await fetch(`${origin}/shops/a`)).headers.get('link')?.split(/[<>]/)[1];
  console.log(await (await fetch(origin + next)).text());
  server.close();
});
