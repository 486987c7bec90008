import express from 'express';
import supertest from 'supertest';
import { describe, expect, test } from 'vitest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { dogear } from '../../packages/express/src/index.ts';
import { postgresSchema, postgresStore } from '../../packages/postgres/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { idsIn } from '../support/paging.ts';
import { PATIENT, useRedis, useSharedPostgres } from '../support/stores.ts';
import { range } from '../support/table.ts';
import { restore } from './restore.ts';
import v1 from './v1-lists.json' with { type: 'json' };
import v2 from './v2-lists.json' with { type: 'json' };

// Each file holds what its format version left in the store and in an open tab, for lists of 50 rows
// under a query with repeated and nested keys. Never write one again: add a version.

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
  { name: 'grown', shown: 14, total: 22, toId: asText, options: { headIds: 6 } },
  { name: 'postgres', shown: 38, total: 46, toId: asText, options: { snapshot: 'lazy' } },
];
const sampled = [v1, v2].flatMap((samples, index) =>
  Object.entries(samples).map(([name, sample]) => ({
    ...lists.find((list) => list.name === name),
    ...sample,
    version: index + 1,
  })),
);

const [redis, postgres] = [useRedis(), useSharedPostgres()];

async function inRedis({ records, order }) {
  await redis.client.flushall();
  for (const [key, record] of Object.entries(records)) await restore(redis.client, key, record);
  await redis.client.zadd('dogear:order', ...order.toReversed());
  return redisStore(redis.client, PATIENT);
}

async function inPostgres({ table }) {
  const { pool } = postgres;
  await pool.query(`${postgresSchema()} TRUNCATE dogear_snapshots`);
  const later = new Date(Date.now() + 30 * 60_000);
  const rows = table.map((row) => ({ ...row, expires_at: later, deadline: row.deadline && later }));
  await pool.query(
    'INSERT INTO dogear_snapshots SELECT * FROM json_populate_recordset(NULL::dogear_snapshots, $1)',
    [JSON.stringify(rows)],
  );
  return postgresStore(pool, PATIENT);
}

describe.each(sampled)('a version $version list: $name', (list) => {
  const { name, links, shown, total, gone = GONE, toId = (n) => n, options } = list;
  const isHead = name === 'head' || name === 'grown';
  const surviving = range(1, options?.maxIds ?? 50).filter((n) => !gone.includes(n));
  const numbers = (rows) => rows.map((row) => row.n);

  const rows = range(1, 50)
    .filter((n) => !gone.includes(n))
    .map((n) => ({ n, id: toId(n) }));
  const source = {
    ids: (limit) => rows.slice(0, limit).map((row) => row.id),
    load: (ids) => rows.filter((row) => ids.includes(row.id)),
  };
  const restored = () => (list.table ? inPostgres(list) : inRedis(list));

  async function openApp() {
    const orders = dogear({
      store: await restored(),
      owner: () => 'ada',
      path: '/orders',
      perPage: 3,
      ...options,
    })(() => source);
    const app = express()
      .get('/orders', orders, (req, res) => res.json(req.page))
      .get('/orders/:id', async (req, res) =>
        res.json({ ...(await orders.place(req, req.params.id)), back: orders.returnUrl(req) }),
      )
      .post('/all', async (req, res) => {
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
      (
        await supertest(app)
          [url.startsWith('/all') ? 'post' : 'get'](url)
          .set('host', 'shop.test')
          .expect(status)
      ).body;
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
    if (isHead) await get(links.all, 409);
    else expect(await get(links.all)).toEqual(surviving);
  });

  if (links.handle) {
    test('its handle gives a job its rows', async () => {
      const paginator = createPaginator({ store: await restored(), ...options });
      const allowed = { allowTruncated: true, allowUnfinished: isHead };
      const batches = paginator.batches(source, { handle: links.handle, ...allowed });
      expect(await idsIn(batches)).toEqual(surviving.map(toId));
    });
  }

  test('its page token and its connection cursor go on', async () => {
    const get = await openApp();
    const onward = surviving.filter((n) => n > 3).slice(0, 3);
    expect(numbers((await get(links.token)).items)).toEqual(onward);
    expect((await get('/graphql')).edges.map((edge) => edge.node.n)).toEqual(onward);
  });
});
