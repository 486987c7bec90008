import { Cluster, Redis } from 'ioredis';
import { Cluster as Cluster5, Redis as Redis5 } from 'ioredis5';
import * as nodeRedis6 from 'redis';
import * as nodeRedis5 from 'redis5';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCluster, startRedis, startSentinel } from '../../../test/servers/redis.ts';
import { ageRedis, PATIENT, uniquePrefix } from '../../../test/support/stores.ts';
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

const onSingle = () => [single];
const onCluster = () => cluster.masters;
const onSentinel = () => [sentinel.master];

async function connected(client) {
  await client.on('error', () => {}).connect();
  return client;
}
const rootNodes = () => cluster.masters.map(({ url }) => ({ url }));
const sentinelOptions = () => ({
  name: sentinel.options.name,
  sentinelRootNodes: sentinel.options.sentinels,
});
const unusual = { keyPrefix, lazyConnect: true, enableAutoPipelining: true, stringNumbers: true };

/** Redis 7.2.0 writes a Lua number as `9e+12`, and Dragonfly as `1344.0`. This refuses any. */
function refusingLuaNumbers(client) {
  const strict = `local real = redis
    local redis = {pcall = real.pcall, call = function(...)
      for _, arg in ipairs({...}) do assert(type(arg) == 'string', 'a Lua number') end
      return real.call(...)
    end}\n`;
  const define = client.defineCommand.bind(client);
  client.defineCommand = (name, { lua }) => define(name, { lua: strict + lua });
  return client;
}

// The budget is the same Lua under every client, so its long tests run once for each library and topology.
const setups = [
  ['ioredis 6', onSingle, () => new Redis(single.url)],
  ['ioredis 5', onSingle, () => new Redis5(single.url)],
  [
    'ioredis 6 with unusual settings, on a server that takes no Lua numbers',
    onSingle,
    () => refusingLuaNumbers(new Redis(single.url, unusual)),
    { keyPrefix, budget: true },
  ],
  [
    'ioredis 5 with unusual settings',
    onSingle,
    () => new Redis5(single.url, unusual),
    { keyPrefix },
  ],
  ['ioredis 6 on Cluster', onCluster, () => new Cluster(nodes(), { keyPrefix }), { keyPrefix }],
  ['ioredis 5 on Cluster', onCluster, () => new Cluster5(nodes())],
  [
    'ioredis 6 through Sentinel',
    onSentinel,
    () => new Redis({ ...sentinel.options, keyPrefix }),
    { keyPrefix },
  ],
  ['ioredis 5 through Sentinel', onSentinel, () => new Redis5(sentinel.options)],
  [
    'node-redis 6',
    onSingle,
    () => connected(nodeRedis6.createClient({ url: single.url, keyPrefix })),
    { keyPrefix },
  ],
  ['node-redis 5', onSingle, () => connected(nodeRedis5.createClient({ url: single.url }))],
  [
    'node-redis 6 on Cluster',
    onCluster,
    () => connected(nodeRedis6.createCluster({ rootNodes: rootNodes() })),
    { budget: true },
  ],
  [
    'node-redis 5 on Cluster',
    onCluster,
    () => connected(nodeRedis5.createCluster({ rootNodes: rootNodes() })),
  ],
  [
    'node-redis 6 through Sentinel',
    onSentinel,
    () => connected(nodeRedis6.createSentinel(sentinelOptions())),
  ],
  [
    'node-redis 5 through Sentinel',
    onSentinel,
    () => connected(nodeRedis5.createSentinel(sentinelOptions())),
  ],
].map(([name, servers, connect, more]) => ({ name, servers, connect, ...more }));

describe.each(setups)('$name', ({ connect, servers, budget, keyPrefix = '' }) => {
  let client: Redis;
  const onAll = (...command) => Promise.all(servers().map((server) => server.call(...command)));
  beforeAll(async () => {
    client = await connect();
  });
  afterAll(() => (client.destroy ? client.destroy() : client.disconnect()));

  storeContract({
    test,
    async createStore(options) {
      await onAll('flushall');
      await onAll('script', 'flush');
      return redisStore(client, { ...options, ...PATIENT, prefix: uniquePrefix() });
    },
    budget,
    advance: (ms) => Promise.all(servers().map((server) => ageRedis(server, ms))),
  });

  test('spreads over every master, and gives each key the prefix and a TTL', async () => {
    await onAll('flushall');
    const paginator = createPaginator({ store: redisStore(client, PATIENT) });
    const source = createTable(30).source();
    for (let search = 0; search < 60; search++) await paginator.page(source, { search });
    for (const server of servers()) {
      const keys = await server.call('keys', '*');
      expect(keys.length).toBeGreaterThan(2);
      for (const key of keys) {
        expect(key.startsWith(`${keyPrefix}dogear:`)).toBe(true);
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
    createStore: () => redisStore(client, { ...PATIENT, prefix: uniquePrefix() }),
  });
});
