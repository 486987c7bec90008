import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import {
  badOption,
  checkFits,
  checkOptions,
  type Rules,
  type SnapshotRef,
  type Store,
  wholeNumber,
} from '@dogear/core';
import { createGate } from './gate.ts';
import { readSlice, writeRecord } from './record.ts';
import { type ScriptName, scripts } from './scripts.ts';

/** The part of an ioredis `Redis` or `Cluster` that the store uses. */
export interface RedisClient {
  readonly status: string;
  readonly isCluster?: boolean;
  defineCommand(name: string, definition: { lua: string; numberOfKeys?: number }): void;
}

export interface RedisStoreOptions {
  /** Starts every key, after the client's own `keyPrefix`. Default `'dogear:'`. */
  prefix?: string;
  /** The budget for everything under the prefix, across processes. Default 256 MB. */
  maxBytes?: number;
  /** How long to wait for Redis before failing with 503. Default 2,000. */
  timeoutMs?: number;
}

const rules: Rules<RedisStoreOptions> = {
  prefix: {
    expected: 'a string of at most 64 characters',
    accepts: (value) => typeof value === 'string' && value.length <= 64,
  },
  maxBytes: wholeNumber(1),
  timeoutMs: wholeNumber(1, 2 ** 31 - 1),
};

/** One hash tag in each twelfth of Cluster's slots, which divides evenly among 2, 3, 4 or 6 masters. */
const CLUSTER_TAGS = 'lb kz yx cb zx hz mz jb wa sy nz ib'.split(' ');

/** The two sorted sets of a ledger while they are nearly empty. */
const LEDGER_BYTES = 4096;

type Argument = string | number | Buffer;
type Send = (...args: Argument[]) => Promise<unknown>;

/** Named by content, so that two releases can share a client. */
function define(client: RedisClient, lua: string): Send {
  const name = `dogear${hash('sha1', lua).slice(0, 8)}`;
  client.defineCommand(name, { lua, numberOfKeys: 3 });
  return (Reflect.get(client, `${name}Buffer`) as Send).bind(client);
}

/**
 * Keeps snapshots in Redis, for an app that runs as more than one process.
 *
 * @example
 * const store = redisStore(new Redis(process.env.REDIS_URL));
 */
export function redisStore(client: RedisClient, options: RedisStoreOptions = {}): Store {
  if (typeof client?.defineCommand !== 'function') {
    throw badOption('client', 'an ioredis Redis or Cluster', client);
  }
  checkOptions(options, rules);
  const { prefix = 'dogear:', maxBytes = 256 * 1024 * 1024, timeoutMs = 2000 } = options;
  const senders = Object.fromEntries(
    Object.entries(scripts).map(([name, lua]) => [name, define(client, lua)]),
  ) as Record<ScriptName, Send>;

  // A script reaches one slot, so on Cluster each tag has its own ledger and share of the budget.
  const shards = (
    client.isCluster ? CLUSTER_TAGS.map((tag) => `${prefix}{${tag}}:`) : [prefix]
  ).map((start) => {
    const ledger = [`${start}order`, `${start}expiries`];
    const probe = (): Promise<unknown> => senders.probe(`${start}probe`, ...ledger);
    return { start, ledger, gate: createGate(timeoutMs, () => client.status === 'ready', probe) };
  });
  const budget = Math.max(0, Math.floor(maxBytes / shards.length) - LEDGER_BYTES);

  function call(script: ScriptName, { key }: SnapshotRef, ...args: Argument[]): Promise<unknown> {
    const { start, ledger, gate } = shards[crc32(key) % shards.length] as (typeof shards)[number];
    return gate(() => senders[script](`${start}s:${key}`, ...ledger, ...args));
  }

  return {
    async create(ref, snapshot) {
      const { value, cost } = writeRecord(ref.binding, snapshot);
      checkFits(cost, budget);
      const { ttlMs, maxAgeMs } = snapshot;
      return { evicted: Number(await call('create', ref, value, cost, budget, ttlMs, maxAgeMs)) };
    },

    async read(ref, { ids, marks, padded }) {
      const stretches = [marks, ...ids].flatMap(({ start, end }) => [start, end]);
      const reply = await call('read', ref, ref.binding, Number(padded), ...stretches);
      return reply ? readSlice(reply as Buffer) : undefined;
    },

    async mark(ref, positions, isSet) {
      return Boolean(await call('mark', ref, ref.binding, Number(isSet), ...positions));
    },

    async append(ref, seen, content) {
      const { value, cost, marksAt } = writeRecord(ref.binding, content);
      checkFits(cost, budget);
      const evicted = await call('append', ref, ref.binding, value, cost, budget, marksAt, seen);
      return { evicted: Number(evicted) };
    },

    async delete(ref) {
      await call('remove', ref, ref.binding);
    },
  };
}
