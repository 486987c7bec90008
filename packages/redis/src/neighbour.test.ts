import { Cluster, Redis } from 'ioredis';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { freePort, until } from '../../../test/servers/process.ts';
import { startCluster, startRedis } from '../../../test/servers/redis.ts';
import {
  ageRedis,
  listOn,
  PATIENT,
  started,
  UNAVAILABLE,
  useRedis,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { contentOf, newRef, ownedBy, put, START } from '../../core/src/store/contract-parts.ts';
import { redisStore } from './index.ts';

const MB = 2 ** 20;
const redis = useRedis();
const configure = (...settings) => redis.client.config('SET', ...settings);

beforeEach(async () => {
  await redis.client.flushall();
  await redis.client.config('RESETSTAT');
  await configure('maxmemory', '100mb', 'maxmemory-policy', 'noeviction');
});

function connect(url = redis.server.url, options = {}) {
  const client = new Redis(url, options);
  onTestFinished(() => client.disconnect());
  return client;
}

async function connectAs(...rules) {
  await redis.client.acl('SETUSER', 'app', 'reset', 'on', '>app', '~dogear:*', ...rules);
  return connect(undefined, { username: 'app', password: 'app', enableReadyCheck: false });
}

const ours = async () => -(await redis.client.zscore('dogear:order', 'used')) / MB;
const logins = async () => (await redis.client.keys('login:*')).length;
async function logIn(from, to, bytes) {
  for (const n of range(from, to))
    await redis.client.setex(`login:${n}`, 3600, Buffer.alloc(bytes));
}

const large = await contentOf(range(1, 100_000));
const search = (store) => put(store, [], large);
async function flood(store, searches = 300) {
  for (let count = 0; count < searches; count++) {
    expect(await store.read(await search(store), START)).toBeDefined();
  }
}

test.each([
  ['volatile-lru', 1000, 24, 25],
  ['noeviction', 1000, 24, 25],
  ['allkeys-lru', 80_000, 8, 11],
  ['noeviction', 80_000, 8, 11],
])(
  'under %s, 300 searches cost 1,000 logins of %i bytes nothing',
  async (policy, size, least, most) => {
    await configure('maxmemory-policy', policy);
    await logIn(1, 1000, size);
    const store = redisStore(redis.client, PATIENT);
    await flood(store, 150);
    const others = [store, redisStore(connect(), PATIENT)];
    await Promise.all(range(1, 150).map((n) => search(others[n % 2])));
    expect(await ours()).toBeGreaterThan(least);
    expect(await ours()).toBeLessThanOrEqual(most);
    await logIn(1001, 1050, size);
    expect(await logins()).toBe(1050);
    expect(await redis.client.info('stats')).toContain('evicted_keys:0\r');
  },
);

test('gives room back as the app grows, and refuses a search before it takes the last of it', async () => {
  const store = redisStore(redis.client, PATIENT);
  await flood(store, 70);
  await logIn(1, 850, 80_000);
  await search(store);
  expect(await ours()).toBeLessThan(17);

  const used = Number(/used_memory:(\d+)/.exec(await redis.client.info('memory'))[1]);
  await configure('maxmemory', Math.round(used - (await ours()) * MB));
  await expect(flood(store, 5)).rejects.toThrow(/no room/);
  expect(await ours()).toBeLessThan(1);
  expect(await logins()).toBe(850);
});

test('takes a small share of a cache that is always full', async () => {
  await configure('maxmemory', '30mb', 'maxmemory-policy', 'allkeys-lru');
  await logIn(1, 500, 80_000);
  const { get, next } = listOn(redisStore(redis.client, PATIENT));
  expect(idsOf(await next(await get()))).toEqual(range(21, 40));
});

test('gives up its own when a maxBytes that is too large has filled Redis', async () => {
  await logIn(1, 1000, 1000);
  await flood(redisStore(redis.client, { ...PATIENT, maxBytes: 256 * MB }));
  expect(await ours()).toBeLessThan(60);
  await logIn(1001, 2000, 1000);
  expect(await logins()).toBe(2000);
});

test('refuses a snapshot above a quarter of maxmemory, and sends none of it', async () => {
  await configure('maxmemory', '12mb');
  const list = { count: 1e6, width: 4, bytes: Buffer.alloc(4e6) };
  const client = connect();
  const store = redisStore(client, PATIENT);
  await expect(put(store, [], { list })).rejects.toMatchObject({ status: 422 });
  expect(client.stream.bytesWritten).toBeLessThan(50_000);
});

test('works under a usual ACL, where Redis tells neither its time nor its memory', async () => {
  const client = await connectAs('+@read', '+@write', '+@scripting', '+@connection');
  const store = redisStore(client, PATIENT);
  const { table, get, next } = listOn(store, { snapshot: 'lazy', perPage: 2 });
  const first = await get();
  table.remove([3]);
  expect(idsOf(await next(first))).toEqual([4, 5]);
  expect(idsOf(await get({ cursorId: first.cursorId, page: 'last' }))).toContain(100);
  await flood(store, 100);
  expect(await ours()).toBeGreaterThan(30);
  expect(await ours()).toBeLessThanOrEqual(32);
});

test.each([[['+@read', '+@write']], [['+@read', '+@scripting']]])(
  'says what it needs under an ACL of %j',
  async (rules) => {
    const { get } = listOn(redisStore(await connectAs('+@connection', ...rules), PATIENT));
    await expect(get()).rejects.toMatchObject({
      ...UNAVAILABLE,
      cause: { message: expect.stringContaining('+@read +@write +@scripting') },
    });
  },
);

test('a plain client works on an endpoint that has slots', async () => {
  const server = await started(startRedis, [
    'cluster-enabled yes',
    `cluster-port ${await freePort()}`,
  ]);
  await server.call('cluster', 'addslotsrange', 0, 16383);
  await until('the slots', async () => (await server.call('cluster', 'info')).includes('state:ok'));
  const [one, other, third] = range(1, 3).map(() => redisStore(connect(server.url), PATIENT));
  const pages = await Promise.all([listOn(one).get(), listOn(one).get()]);
  for (const page of pages) expect(idsOf(await listOn(other).next(page))).toEqual(range(21, 40));
  await flood(third, 2);
});

test('on Cluster the budget follows each master, and a plain client is told the remedy', async () => {
  const { masters } = await started(startCluster);
  for (const master of masters) await master.call('config', 'set', 'maxmemory', '32mb');
  const cluster = new Cluster([{ host: masters[0].host, port: masters[0].port }]);
  onTestFinished(() => cluster.disconnect());
  const store = redisStore(cluster, PATIENT);
  // Within a share of one master in three, and sent before the client knows that there are three.
  await put(store, range(1, 300_000));
  await flood(store, 200);
  for (const master of masters) {
    const snapshots = (await master.call('keys', '*:s:*')).length;
    expect(snapshots).toBeGreaterThan(8);
    expect(snapshots * large.list.bytes.length).toBeLessThan(8 * MB);
  }

  const { get } = listOn(redisStore(connect(masters[1].url), { ...PATIENT, prefix: '{b}:' }));
  expect((await get().catch((error) => error)).cause.message).toMatch(/MOVED.*cluster client/);
});

/** What each script did during `work`: the keys that it declared, and the commands that it ran. */
async function scriptsDuring(work) {
  const monitor = await redis.client.monitor();
  onTestFinished(() => monitor.disconnect());
  const scripts = [];
  let isDone = false;
  monitor.on('monitor', (_, [command, ...args], source) => {
    if (source === 'lua') scripts.at(-1).commands.push([command, ...args]);
    else if (/^eval/i.test(command)) {
      scripts.push({ args, keys: args.slice(2, 2 + Number(args[1])), commands: [] });
    } else isDone ||= command === 'echo';
  });
  await work();
  await redis.client.echo('done');
  await until('the monitor', () => isDone);
  return scripts;
}

test('no script touches a key that it did not declare', async () => {
  const store = redisStore(redis.client, { ...PATIENT, maxBytes: 300_000 });
  await put(store, [1], { ttlMs: 60_000 });
  await ageRedis(redis.server, 120_000);
  const scripts = await scriptsDuring(async () => {
    for (const n of range(1, 40)) {
      const ref = await put(store, range(1, 2000), ownedBy(`${n % 2}`));
      await store.read(ref, { ...START, holdMs: n % 5 ? 0 : 1000 });
      await store.mark(ref, [1], true);
      if (n % 20 === 0) await store.append(ref, 'notes', await contentOf(range(1, 35_000)));
      if (n % 7 === 0) await store.delete(ref);
    }
  });
  const touched = scripts.flatMap(({ keys, commands }) =>
    commands.flatMap(([command, ...args]) =>
      args
        .slice(0, { INFO: 0, RENAME: 2 }[command] ?? 1)
        .map((key) => [command, keys.includes(key)]),
    ),
  );
  expect(touched).toContainEqual(['DEL', true]);
  expect(touched.filter(([, isDeclared]) => !isDeclared)).toEqual([]);
});

test('a deploy with a quarter of the budget shrinks the store in short steps', async () => {
  await configure('maxmemory', 0);
  const before = redisStore(redis.client, { ...PATIENT, maxBytes: 8 * MB });
  await Promise.all(range(1, 5000).map(() => put(before, [1])));
  const after = redisStore(redis.client, { ...PATIENT, maxBytes: 2 * MB });
  let evicted = 0;
  const scripts = await scriptsDuring(async () => {
    ({ evicted } = await put(after, [1]));
  });
  expect(evicted).toBeGreaterThan(500);
  expect(evicted).toBeLessThan(1000);
  expect(Math.max(...scripts.map(({ commands }) => commands.length))).toBeLessThan(2000);
  for (let count = 0; count < 5; count++) await put(after, [1]);
  expect(await ours()).toBeLessThanOrEqual(2);
});

test('a large list does not pass through a script, and a small one takes one command', async () => {
  const store = redisStore(redis.client, PATIENT);
  expect(await scriptsDuring(() => put(store, range(1, 201)))).toHaveLength(1);
  const ref = newRef();
  const scripts = await scriptsDuring(async () => {
    await store.create(ref, { ...large, ...ownedBy('ada'), ttlMs: 60_000, maxAgeMs: 60_000 });
    await store.append(ref, 'notes', await contentOf(range(1, 110_000)));
  });
  expect((await store.read(ref, START)).count).toBe(110_000);
  expect(Math.max(...scripts.map(({ args }) => args.join().length))).toBeLessThan(10_000);
  expect(await redis.client.keys('*staged*')).toEqual([]);
});

test.each(['order', 'expiries', 'owners', 'owned', 'large'])(
  'goes on evicting after Redis has evicted the ledger key "%s"',
  async (key) => {
    const store = redisStore(redis.client, { ...PATIENT, maxBytes: 5 * MB });
    await flood(store, 15);
    await redis.client.del(`dogear:${key}`);
    await flood(store, 40);
    expect(await ours()).toBeLessThanOrEqual(5);
    expect((await redis.client.keys('dogear:s:*')).length).toBeLessThanOrEqual(22);
  },
);
