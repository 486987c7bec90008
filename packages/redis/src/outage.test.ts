import { inspect } from 'node:util';
import { Cluster, Redis } from 'ioredis';
import { Redis as Redis5 } from 'ioredis5';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort, HOST, until } from '../../../test/servers/process.ts';
import { startCluster, startRedis, startSentinel } from '../../../test/servers/redis.ts';
import { createTable, idsOf, range } from '../../../test/support/table.ts';
import { createPaginator } from '../../core/src/index.ts';
import { redisStore } from './index.ts';

const UNAVAILABLE = { name: 'StoreUnavailableError', status: 503 };

async function started(start) {
  const server = await start();
  onTestFinished(() => server.stop());
  return server;
}

function listOn(client, options = {}, storeOptions = { timeoutMs: 400 }) {
  client.on('error', () => {});
  onTestFinished(() => client.disconnect());
  const table = createTable(100);
  const paginator = createPaginator({
    store: redisStore(client, storeOptions),
    onExpired: 'strict',
    ...options,
  });
  const get = (request = {}) => paginator.page(table.source(), { search: 'a', ...request });
  const next = ({ cursorId, nextPage, nextSeam }) =>
    get({ cursorId, page: nextPage, seam: nextSeam });
  const recovered = () =>
    until('service to resume', () =>
      get().then(
        (page) => !page.degraded && page,
        () => false,
      ),
    );
  return { table, get, next, recovered };
}

describe.each([
  ['ioredis 6', Redis, {}],
  ['ioredis 5', Redis5, {}],
  ['a client that retries for ever', Redis, { maxRetriesPerRequest: null }],
  ['a client with a shorter timeout of its own', Redis, { commandTimeout: 250 }],
  ['a client with no offline queue', Redis, { enableOfflineQueue: false }],
  ['a client that forgets unanswered commands', Redis5, { autoResendUnfulfilledCommands: false }],
])('%s', (_, Client, settings) => {
  test('fails with 503 while Redis is frozen or down, queues no snapshots, and resumes', async () => {
    const server = await started(startRedis);
    const client = new Client(server.url, settings);
    const { get, next, recovered } = listOn(client);
    const first = await recovered();

    server.freeze();
    await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
    const sent = vi.spyOn(client, 'sendCommand');
    const flood = await Promise.allSettled(range(1, 200).map(() => get()));
    expect(flood.filter((result) => result.reason?.status === 503)).toHaveLength(200);
    expect(sent.mock.calls.length).toBe(1);
    server.thaw();
    await recovered();
    expect(idsOf(await next(first))).toEqual(range(21, 40));

    server.freeze();
    const inFlight = expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
    await server.kill();
    await inFlight;
    await expect(get()).rejects.toMatchObject(UNAVAILABLE);
    await server.restart();
    await recovered();
    await expect(next(first)).rejects.toMatchObject({ status: 410 });
  });
});

test('gives up after 2 s by default', async () => {
  const server = await started(startRedis);
  const { get } = listOn(new Redis(server.url), {}, {});
  const { cursorId } = await get();
  server.freeze();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  let status = 0;
  get({ cursorId }).catch((error) => {
    status = error.status;
  });
  await vi.advanceTimersByTimeAsync(1990);
  expect(status).toBe(0);
  await vi.advanceTimersByTimeAsync(10);
  expect(await until('the refusal', () => status)).toBe(503);
});

test('a long synchronous task is not taken for an outage', async () => {
  const server = await started(startRedis);
  const { get, next } = listOn(new Redis(server.url));
  const second = next(await get());
  await new Promise((resolve) => setImmediate(resolve));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  expect((await second).number).toBe(2);
});

test('fails with 503 while Redis is out of memory or read-only, and leaks no id', async () => {
  const server = await started(startRedis);
  const { get, next } = listOn(new Redis(server.url));
  const first = await get();
  await server.call('config', 'set', 'maxmemory', 1);
  const error = await get().catch((caught) => caught);
  expect(error).toMatchObject({
    ...UNAVAILABLE,
    cause: { message: expect.stringContaining('OOM') },
  });
  expect(inspect(error, { depth: null })).not.toContain('args');
  await server.call('config', 'set', 'maxmemory', 0);

  await server.call('replicaof', HOST, await freePort());
  await expect(get()).rejects.toMatchObject(UNAVAILABLE);
  await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
  await server.call('replicaof', 'no', 'one');
  expect(idsOf(await next(first))).toEqual(range(21, 40));
});

test("Redis's own eviction gives the expiry policy", async () => {
  const server = await started(startRedis);
  const { get, next } = listOn(new Redis(server.url));
  const first = await get();
  await server.call('config', 'set', 'maxmemory-policy', 'volatile-lru', 'maxmemory', 1);
  await until('the eviction', async () => (await server.call('dbsize')) === 0);
  await server.call('config', 'set', 'maxmemory', 0);
  await expect(next(first)).rejects.toMatchObject({ status: 410 });
});

test('degrades to the source, follows seams meanwhile, and takes a snapshot afterwards', async () => {
  const server = await started(startRedis);
  const { table, get, next, recovered } = listOn(new Redis(server.url), {
    onStoreError: 'degrade',
  });
  const first = await get();
  server.freeze();
  table.remove([1]);
  const second = await next(first);
  expect(second).toMatchObject({
    degraded: true,
    rebuilt: false,
    cursorId: null,
    meta: { degraded: true },
  });
  table.remove([2]);
  const third = await next(second);
  expect([idsOf(second), idsOf(third), third.degraded]).toEqual([
    range(21, 40),
    range(41, 60),
    true,
  ]);
  expect(table.limits).toHaveLength(3);
  server.thaw();
  await recovered();
  const fourth = await next(third);
  expect([idsOf(fourth), fourth.degraded]).toEqual([range(61, 80), false]);
});

test('a replicated snapshot survives a Sentinel failover', async () => {
  const sentinel = await started(startSentinel);
  const client = new Redis(sentinel.options);
  const { next, recovered } = listOn(client);
  const first = await recovered();
  await client.wait(1, 10_000);
  await sentinel.failOver();
  await recovered();
  expect(idsOf(await next(first))).toEqual(range(21, 40));
});

test('a frozen Cluster master fails only its own snapshots', async () => {
  const { masters } = await started(startCluster);
  const { get, next, recovered } = listOn(
    new Cluster(masters.map(({ host, port }) => ({ host, port }))),
  );
  await recovered();
  const pages = await Promise.all(range(1, 60).map(() => get()));
  const frozen = await masters[0].call('keys', '*:s:*');
  masters[0].freeze();
  const results = await Promise.all(
    pages.map((page) =>
      next(page).then(
        () => 200,
        (error) => error.status,
      ),
    ),
  );
  expect(results).toEqual(
    pages.map(({ cursorId }) => (frozen.some((key) => key.endsWith(cursorId)) ? 503 : 200)),
  );
});
