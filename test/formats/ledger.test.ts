import { expect, test } from 'vitest';
import { put } from '../../packages/core/src/store/contract-parts.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { PATIENT, useRedis } from '../support/stores.ts';
import { restore } from './restore.ts';
import samples from './v1-lists.json' with { type: 'json' };

const redis = useRedis();

test('snapshots in a version 1 ledger, which knows no owners, are counted and evicted', async () => {
  const { records, order } = samples.whole;
  for (const [key, record] of Object.entries(records)) await restore(redis.client, key, record);
  await redis.client.zadd('dogear:order', ...order.toReversed());
  const used = async () => -(await redis.client.zscore('dogear:order', 'used'));

  const store = redisStore(redis.client, { ...PATIENT, maxBytes: 20_000 });
  await put(store, [1]);
  expect(await used()).toBeGreaterThan(4224);
  const list = { count: 3300, width: 4, bytes: Buffer.alloc(13_200) };
  expect((await put(store, [], { list })).evicted).toBe(4);
  expect(await redis.client.exists(...Object.keys(records))).toBe(0);
  expect(await used()).toBe(
    Number.parseInt((await redis.client.zrange('dogear:expiries', 0, -1))[0], 10),
  );
});
