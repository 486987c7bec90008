import express from 'express';
import supertest from 'supertest';
import { describe, expect, test } from 'vitest';
import { dogear } from '../../packages/express/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { useRedis } from '../support/stores.ts';
import { range } from '../support/table.ts';
import { restore } from './restore.ts';
import samples from './v1-lists.json' with { type: 'json' };

// v1-lists.json holds what format version 1 left in Redis and in an open tab, for lists of 50 rows
// under a query with repeated and nested keys. Never write it again: add a version.

const asText = (n) => `order-${'é'.repeat(n % 3)}${n}`;
const GONE = [2, 7, 8, 9];
const lists = [
  { name: 'whole', shown: 10, total: 50, gone: [] },
  { name: 'drops', shown: 14, total: 46 },
  { name: 'text', shown: 14, total: 46, toId: asText },
  { name: 'fixedText', shown: 14, total: 46, toId: (n) => `order-${String(n).padStart(3, '0')}` },
  { name: 'truncated', shown: 14, total: 36, options: { maxIds: 40 } },
  { name: 'head', shown: 14, total: 26, toId: asText, options: { snapshot: 'lazy' } },
  { name: 'completed', shown: 38, total: 46, toId: asText, options: { snapshot: 'lazy' } },
];

const redis = useRedis();

describe.each(lists)('a version 1 list: $name', (list) => {
  const { name, shown, total, gone = GONE, toId = (n) => n, options } = list;
  const { records, order, links } = samples[name];
  const surviving = range(1, options?.maxIds ?? 50).filter((n) => !gone.includes(n));
  const numbers = (rows) => rows.map((row) => row.n);

  async function openApp() {
    await redis.client.flushall();
    for (const [key, record] of Object.entries(records)) await restore(redis.client, key, record);
    await redis.client.zadd('dogear:order', ...order.toReversed());
    const rows = range(1, 50)
      .filter((n) => !gone.includes(n))
      .map((n) => ({ n, id: toId(n) }));
    const orders = dogear({
      store: redisStore(redis.client),
      owner: () => 'ada',
      path: '/orders',
      perPage: 3,
      ...options,
    })(() => ({
      ids: (limit) => rows.slice(0, limit).map((row) => row.id),
      load: (ids) => rows.filter((row) => ids.includes(row.id)),
    }));
    const app = express()
      .get('/orders', orders, (req, res) => res.json(req.page))
      .get('/orders/:id', async (req, res) =>
        res.json({ ...(await orders.place(req, req.params.id)), back: orders.returnUrl(req) }),
      )
      .get('/all', async (req, res) => {
        const seen = [];
        for await (const batch of await orders.batches(req, { allowTruncated: true }))
          seen.push(...numbers(batch));
        res.json(seen);
      })
      .get('/tokens', async (req, res) => res.json(await orders.tokenPage(req)))
      .get('/graphql', async (req, res) =>
        res.json(await orders.connection(req, { first: 3, after: links.edge, state: 'open' })),
      );
    return async (url, status = 200) =>
      (await supertest(app).get(url).set('host', 'shop.test').expect(status)).body;
  }

  test('its links lead to their rows, on the same snapshot', async () => {
    const get = await openApp();
    expect((await get(links.self)).meta.total_count).toBe(total);
    for (const [link, rows] of [
      [links.self, range(shown, shown + 2)],
      [links.next, range(shown + 3, shown + 5)],
      [links.prev, surviving.filter((n) => n < shown).slice(-3)],
      [links.first, surviving.slice(0, 3)],
      [links.last, surviving.slice(-(surviving.length % 3 || 3))],
    ]) {
      const { items, meta } = await get(link);
      expect([numbers(items), meta.rebuilt]).toEqual([rows, false]);
      expect(link).toContain(meta.cursor_id);
    }
  });

  test('a walk from its Next link goes on to the end', async () => {
    const get = await openApp();
    const seen = [];
    for (let link = links.next; link; ) {
      const page = await get(link);
      expect(links.next).toContain(page.meta.cursor_id);
      seen.push(...numbers(page.items));
      link = page.links.next;
    }
    expect(seen).toEqual(surviving.filter((n) => n >= shown + 3));
  });

  test('its place has its neighbours, and leads back to its page', async () => {
    const get = await openApp();
    const { prev, next, back } = await get(links.place);
    expect([prev.n, next.n]).toEqual([shown, shown + 2]);
    expect(numbers((await get(back)).items)).toEqual(range(shown, shown + 2));
  });

  test('its form acts on all rows, unless it was drawn from a head', async () => {
    const get = await openApp();
    if (name === 'head') await get(links.all, 409);
    else expect(await get(links.all)).toEqual(surviving);
  });

  test('its page token and its connection cursor go on', async () => {
    const get = await openApp();
    const onward = surviving.filter((n) => n > 3).slice(0, 3);
    expect(numbers((await get(links.token)).items)).toEqual(onward);
    expect((await get('/graphql')).edges.map((edge) => edge.node.n)).toEqual(onward);
  });
});
