import { Cluster, Redis } from 'ioredis';
import { Cluster as Cluster5, Redis as Redis5 } from 'ioredis5';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCluster, startRedis, startSentinel } from '../../../test/servers/redis.ts';
import { ageRedis, uniquePrefix } from '../../../test/support/stores.ts';
import { createTable } from '../../../test/support/table.ts';
import { createPaginator } from '../../core/src/index.ts';
import { storeContract } from '../../core/src/store/contract.ts';
import { redisStore } from './index.ts';

let single: Awaited<ReturnType<typeof startRedis>>;
let cluster: Awaited<ReturnType<typeof startCluster>>;
let sentinel: Awaited<ReturnType<typeof startSentinel>>;

beforeAll(async () => {
  [single, cluster, sentinel] = [await startRedis(), await startCluster(), await startSentinel()];
});
afterAll(() => Promise.all([single, cluster, sentinel].map((it) => it.stop())));

const nodes = () => cluster.masters.map(({ host, port }) => ({ host, port }));
const keyPrefix = 'app:';

const setups = [
  [6, Redis, Cluster],
  [5, Redis5, Cluster5],
].flatMap(([version, Client, ClusterClient]) => [
  { name: `ioredis ${version}`, connect: () => new Client(single.url), servers: () => [single] },
  {
    name: `ioredis ${version} with keyPrefix, lazyConnect, auto-pipelining and string numbers`,
    connect: () =>
      new Client(single.url, {
        keyPrefix,
        lazyConnect: true,
        enableAutoPipelining: true,
        stringNumbers: true,
      }),
    servers: () => [single],
  },
  {
    name: `ioredis ${version} on Cluster`,
    connect: () => new ClusterClient(nodes()),
    servers: () => cluster.masters,
  },
  {
    name: `ioredis ${version} on Cluster with keyPrefix`,
    connect: () => new ClusterClient(nodes(), { keyPrefix }),
    servers: () => cluster.masters,
  },
  {
    name: `ioredis ${version} through Sentinel with keyPrefix`,
    connect: () => new Client({ ...sentinel.options, keyPrefix }),
    servers: () => [sentinel.master],
  },
]);

describe.each(setups)('$name', ({ connect, servers }) => {
  let client: Redis;
  const onAll = (...command) => Promise.all(servers().map((server) => server.call(...command)));
  beforeAll(() => {
    client = connect();
  });
  afterAll(() => client.disconnect());

  storeContract({
    test,
    async createStore(options) {
      await onAll('flushall');
      await onAll('script', 'flush');
      return redisStore(client, { ...options, prefix: uniquePrefix() });
    },
    budget: true,
    advance: (ms) => Promise.all(servers().map((server) => ageRedis(server, ms))),
  });

  test('spreads over every master, and gives each key the prefix and a TTL', async () => {
    await onAll('flushall');
    const paginator = createPaginator({ store: redisStore(client) });
    const source = createTable(30).source();
    for (let search = 0; search < 60; search++) await paginator.page(source, { search });
    for (const server of servers()) {
      const keys = await server.call('keys', '*');
      expect(keys.length).toBeGreaterThan(2);
      for (const key of keys) {
        expect(key.startsWith(`${client.options.keyPrefix ?? ''}dogear:`)).toBe(true);
      }
      expect(await server.call('info', 'keyspace')).toContain(
        `keys=${keys.length},expires=${keys.length}`,
      );
    }
  });
});

describe('on the real clock', () => {
  let client: Redis;
  beforeAll(() => {
    client = new Redis(single.url);
  });
  afterAll(() => client.disconnect());

  storeContract({
    test: (name, body) => name.startsWith('lives ttlMs') && test(name, body),
    createStore: () => redisStore(client, { prefix: uniquePrefix() }),
  });
});
