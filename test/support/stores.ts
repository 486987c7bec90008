import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, inject, vi } from 'vitest';
import { memoryStore } from '../../packages/core/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { startRedis } from '../servers/redis.ts';

// Redis's clock cannot be moved, so this moves every stored time back instead.
const AGE = `
for _, key in ipairs(redis.call('KEYS', '*')) do
  local left = redis.call('PTTL', key) - ARGV[1]
  if string.find(key, 'expiries$') then
    for _, member in ipairs(redis.call('ZRANGE', key, 0, -1)) do redis.call('ZINCRBY', key, -ARGV[1], member) end
  elseif not string.find(key, 'order$') then
    local deadline = struct.unpack('>d', redis.call('GETRANGE', key, 20, 27))
    redis.call('SETRANGE', key, 20, struct.pack('>d', deadline - ARGV[1]))
  end
  redis.call('PEXPIRE', key, left)
end`;

export const ageRedis = (server, ms) => server.call('eval', AGE, 0, Math.round(ms));

export const uniquePrefix = () => `${randomUUID().slice(0, 8)}:`;

/** A real Redis for the calling test file. */
export function useRedis(config?) {
  const redis = { server: undefined, client: undefined };
  beforeAll(async () => {
    redis.server = await startRedis(config);
    redis.client = new Redis(redis.server.url);
    await redis.client.ping();
  });
  afterAll(async () => {
    redis.client.disconnect();
    await redis.server.stop();
  });
  return redis;
}

const stores = {
  memory() {
    afterEach(() => void vi.useRealTimers());
    return {
      createStore: () => memoryStore(),
      advance: async (ms) => void vi.setSystemTime(Date.now() + ms),
    };
  },
  Redis() {
    const redis = useRedis();
    return {
      createStore: () => redisStore(redis.client, { prefix: uniquePrefix() }),
      advance: (ms) => ageRedis(redis.server, ms),
    };
  },
};

/** The stores of this test tier, each with a way to let time pass, for `describe.each`. */
export const useStores = (names = inject('stores')) =>
  names.map((name) => ({ name, ...stores[name]() }));
