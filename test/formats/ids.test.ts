import { isDeepStrictEqual } from 'node:util';
import express from 'express';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { dogear } from '../../packages/express/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { useRedis } from '../support/stores.ts';
import { restore } from './restore.ts';
import samples from './v1-ids.json' with { type: 'json' };

// v1-ids.json holds what format version 1 left in Redis and in open tabs: for each kind of id, a
// completed lazy snapshot whose second row was dropped. Never write it again: add a version.

const kinds = {
  int32: (n) => n,
  uint32: (n) => 2 ** 31 + n,
  float64: (n) => 2 ** 50 + n,
  int64: (n) => BigInt(-n),
  uint64: (n) => 2n ** 63n + BigInt(n),
  decimal: (n) => String(n),
  udecimal: (n) => String(2n ** 63n + BigInt(n)),
  uuid: (n) => `abcdef00-0000-4000-8000-${String(n).padStart(12, '0')}`,
  UUID: (n) => `ABCDEF00-0000-4000-8000-${String(n).padStart(12, '0')}`,
  any: (n) => [n, BigInt(n), 'é'.repeat(n), '\ud800', Buffer.of(n), Uint8Array.of(n)],
};

/** The numbers that start a record, any byte of which may be a brace. The marks follow the info. */
const FIXED_BYTES = 36;

const redis = useRedis();

function appFor(toId) {
  const numbers = Array.from({ length: 14 }, (_, index) => index + 1);
  const rows = numbers.map((n) => ({ n, id: toId(n) }));
  const paginate = dogear({
    store: redisStore(redis.client),
    owner: () => ['acme', 7],
    search: () => ({ team: new Set(['red']), since: new Date(0) }),
    name: 'orders',
    path: '/orders',
    perPage: 1,
    snapshot: 'lazy',
    onExpired: 'strict',
  });
  const orders = paginate(() => ({
    ids: (limit) => rows.slice(0, limit).map((row) => row.id),
    load: (ids) => rows.filter((row) => ids.some((id) => isDeepStrictEqual(id, row.id))),
  }));
  return express()
    .get('/orders', orders, (req, res) => {
      const { items, totalCount, links, urlFor } = orders.page(req);
      res.json({ n: items[0].n, totalCount, links, place: urlFor('/order', items[0]) });
    })
    .get('/order', async (req, res) => res.json((await orders.place(req)).next.n))
    .get('/tokens', async (req, res) => {
      const { items, next_page_token } = await orders.tokenPage(req);
      res.json({ n: items[0].n, next_page_token });
    });
}

test.each(Object.entries(kinds))(
  'opens a version 1 snapshot of %s ids, and its links',
  async (kind, toId) => {
    const { key, record, next, prev, place, token } = samples[kind];
    const value = await restore(redis.client, key, record);
    const get = async (url) =>
      (await supertest(appFor(toId)).get(url).set('host', 'shop.test').expect(200)).body;
    // Another tab drops the first row, so that the right rows can come only from the seams.
    await redis.client.setbit(key, (value.indexOf('}', FIXED_BYTES) + 1) * 8, 1);
    await redis.client.setrange(key, 19, Buffer.of(2));
    expect(await get(next)).toMatchObject({ n: 13, totalCount: 12 });
    expect([(await get(prev)).n, await get(place), (await get(token)).n]).toEqual([11, 13, 3]);
  },
);
