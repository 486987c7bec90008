import { crc32 } from 'node:zlib';
import {
  checkOptions,
  DEFAULT_MAX_BYTES,
  DEFAULT_TIMEOUT_MS,
  type Rules,
  type Store,
  serverRules,
} from '@dogear/core';
import { driverFor, type RedisClient } from './client.ts';
import { PRELUDE } from './ledger-lua.ts';
import { readSlice, writeRecord } from './record.ts';
import { scripts } from './scripts.ts';
import { createShard, type Shard, type ShardOptions } from './shard.ts';

export type { IoRedisClient, NodeRedisClient, RedisClient } from './client.ts';

export interface RedisStoreOptions {
  /** Starts every key, after the client's own `keyPrefix`. Default `'dogear:'`. */
  prefix?: string;
  /**
   * The budget for everything under the prefix, across processes. By default it follows the server:
   * at most 256 MB, a quarter of `maxmemory`, and half of the room that others leave.
   */
  maxBytes?: number;
  /** How long to wait for Redis before failing with 503. Default 2,000. */
  timeoutMs?: number;
}

const rules: Rules<RedisStoreOptions> = {
  prefix: {
    expected: 'a string of at most 64 characters',
    accepts: (value) => typeof value === 'string' && /^.{0,64}$/.test(value),
  },
  ...serverRules,
};

/** One hash tag in each twelfth of Cluster's slots, which divides evenly among 2, 3, 4 or 6 masters. */
const CLUSTER_TAGS = 'lb kz yx cb zx hz mz jb wa sy nz ib'.split(' ');

/** The sorted sets of a ledger while they are nearly empty. */
const LEDGER_BYTES = 4096;

/**
 * Keeps snapshots in Redis, for an app that runs as more than one process. `client` is from ioredis
 * or node-redis, for one server, Cluster or Sentinel.
 *
 * @example
 * const store = redisStore(new Redis(process.env.REDIS_URL));
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  const driver = driverFor(client);
  checkOptions(options, rules);
  const { prefix = 'dogear:', maxBytes, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const starts = driver.isCluster ? CLUSTER_TAGS.map((tag) => `${prefix}{${tag}}:`) : [prefix];
  const isInOneSlot = /\{[^}]+\}/.test(prefix);
  const servers = (): number => (isInOneSlot ? 1 : Math.max(1, driver.masters()));
  const shared: Omit<ShardOptions, 'start'> = {
    driver,
    scripts: Object.fromEntries(
      Object.entries(scripts).map(([name, lua]) => [name, driver.define(PRELUDE + lua)]),
    ) as ShardOptions['scripts'],
    timeoutMs,
    most: Math.max(0, Math.floor((maxBytes ?? DEFAULT_MAX_BYTES) / starts.length) - LEDGER_BYTES),
    sharing: () => (maxBytes ? 0 : Math.ceil(starts.length / servers())),
  };
  const shards = starts.map((start) => createShard({ ...shared, start }));
  const shardOf = (key: string): Shard =>
    shards[shards.length > 1 ? crc32(key) % shards.length : 0] as Shard;

  return {
    async create({ key, binding }, snapshot) {
      const args = [snapshot.owner, `${snapshot.ttlMs}`, `${snapshot.maxAgeMs}`];
      return shardOf(key).write('create', key, writeRecord(binding, snapshot), args);
    },

    async read({ key, binding }, reading) {
      const { ids, marks, padded, holdMs = 0 } = reading;
      let asked = `${holdMs},${Number(padded)},${marks.start},${marks.end}`;
      for (const { start, end } of ids) asked += `,${start},${end}`;
      const reply = await shardOf(key).run('read', key, [binding, `[${asked}]`]);
      return reply ? readSlice(reading, reply as Buffer[]) : undefined;
    },

    async mark({ key, binding }, positions, isSet) {
      const args = [binding, isSet ? '1' : '0', ...positions.map(String)];
      return Boolean(await shardOf(key).run('mark', key, args));
    },

    async append({ key, binding }, seen, content) {
      const record = writeRecord(binding, content);
      return shardOf(key).write('append', key, record, [binding, seen, `${record.marksAt}`]);
    },

    async delete({ key, binding }) {
      await shardOf(key).run('remove', key, [binding]);
    },
  };
}
