import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesAt, pack } from '../ids/pack.ts';
import type { Anchor, NewSnapshot, SnapshotRef, Store } from './store.ts';

export interface StoreContractOptions {
  /** The test runner's `test` function: node:test's, vitest's or jest's. */
  test(name: string, body: () => Promise<void>): unknown;
  /** Makes an empty store, with this budget if one is given. */
  createStore(options: { maxBytes?: number }): Store | Promise<Store>;
  /** Moves the store's clock forward. Without it the expiry tests wait, for about three seconds. */
  advance?(ms: number): unknown;
}

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const newRef = (): SnapshotRef => ({ key: randomBytes(16).toString('base64url'), binding: 'mine' });
const START = { anchor: { rank: 0 }, before: 0, after: 3 };

async function put(
  store: Store,
  ids: unknown[],
  more: Partial<NewSnapshot> = {},
): Promise<SnapshotRef & NewSnapshot & { evicted: number }> {
  const ref = newRef();
  const { list } = await pack(ids);
  const snapshot = {
    info: 'notes',
    list,
    complete: true,
    ttlMs: 600_000,
    maxAgeMs: 3_600_000,
    ...more,
  };
  return { ...ref, ...snapshot, ...(await store.create(ref, snapshot)) };
}

/** Compares windows all over a list with what a plain array says. */
async function checkWindows(
  store: Store,
  ids: unknown[],
  isDropped: (at: number) => boolean,
): Promise<void> {
  const snapshot = await put(store, ids);
  const live = range(ids.length).filter((at) => !isDropped(at));
  await store.drop(snapshot, range(ids.length).filter(isDropped));
  for (const at of [0, 1, 7, 8, 9, 31, 32, 33, 250, 499, 500, 900, 996, ids.length, 2 ** 31 - 1]) {
    const anchors: [Anchor, number][] = [
      [{ rank: at }, Math.min(at, live.length)],
      [{ position: at }, live.filter((position) => position < at).length],
    ];
    for (const [anchor, rank] of anchors) {
      for (const [before, after] of [
        [0, 0],
        [1, 11],
        [11, 1],
        [300, 300],
      ] as const) {
        const entries = live
          .slice(Math.max(0, rank - before), rank + after)
          .map((position) => ({ position, bytes: bytesAt(snapshot.list, position) }));
        const expected = { info: 'notes', complete: true, live: live.length, rank, entries };
        assert.deepEqual(await store.read(snapshot, { anchor, before, after }), expected);
      }
    }
  }
}

/**
 * Registers the tests that every store must pass.
 *
 * @example
 * storeContract({ test, createStore: (options) => memoryStore(options) });
 */
export function storeContract({ test, createStore, advance }: StoreContractOptions): void {
  const check = (name: string, body: (store: Store) => Promise<void>, maxBytes?: number): unknown =>
    test(name, async () => body(await createStore(maxBytes ? { maxBytes } : {})));
  const wait = advance ?? sleep;
  const tick = advance ? 10 * 60_000 : 200;

  const gaps: Record<string, (at: number) => boolean> = {
    'no gaps': () => false,
    'scattered gaps': (at) => (at * at) % 7 < 2,
    'one long gap': (at) => at > 4 && at < 990,
    'gaps at both ends': (at) => at < 300 || at > 700,
    'nothing left': () => true,
  };
  for (const [name, isDropped] of Object.entries(gaps)) {
    check(`reads any window of a list with ${name}`, async (store) => {
      await checkWindows(store, range(997), isDropped);
      await checkWindows(
        store,
        range(1000).map((at) => `${'é\0'.repeat(at % 5)}${at}`),
        isDropped,
      );
    });
  }

  check('keeps an empty list', (store) => checkWindows(store, [], () => false));

  check('counts a position once, however often it is dropped', async (store) => {
    const snapshot = await put(store, range(50));
    await Promise.all([store.drop(snapshot, [1, 2, 2]), store.drop(snapshot, [2, 3])]);
    assert.equal((await store.read(snapshot, START))?.live, 47);
  });

  check('treats another binding like an unknown key', async (store) => {
    const snapshot = await put(store, range(5), { complete: false });
    for (const ref of [newRef(), { key: snapshot.key, binding: 'theirs' }]) {
      assert.equal(await store.read(ref, START), undefined);
      assert.equal(await store.head(ref), undefined);
      assert.equal(await store.drop(ref, [0]), false);
      await store.finish(ref, { info: 'theirs', list: (await pack(range(9))).list });
      assert.equal(await store.read(ref, START), undefined);
    }
    const slice = await store.read(snapshot, START);
    assert.deepEqual([slice?.live, slice?.complete], [5, false]);
  });

  check('finishes a head once, and keeps its marks', async (store) => {
    const snapshot = await put(store, range(21), { complete: false });
    await store.drop(snapshot, [1, 20]);
    assert.deepEqual(await store.head(snapshot), { info: 'notes', list: snapshot.list });
    const { list } = await pack([...range(21), 'of another kind']);
    await store.finish(snapshot, { info: 'the first to finish', list });
    await store.finish(snapshot, { info: 'late', list: (await pack(range(99))).list });
    assert.equal(await store.head(snapshot), undefined);
    assert.deepEqual(
      await store.read(snapshot, { anchor: { position: 20 }, before: 1, after: 5 }),
      {
        info: 'the first to finish',
        complete: true,
        live: 20,
        rank: 19,
        entries: [19, 21].map((position) => ({ position, bytes: bytesAt(list, position) })),
      },
    );
  });

  check('lives ttlMs past its last read, and no longer than maxAgeMs', async (store) => {
    const life = { ttlMs: 4 * tick, maxAgeMs: 11 * tick, complete: false };
    const [used, idle] = [await put(store, range(5), life), await put(store, range(5), life)];
    await store.finish(used, { info: 'notes', list: (await pack(range(9))).list });
    for (let step = 1; step <= 4; step++) {
      await wait(2 * tick);
      assert.ok(await store.read(used, START));
      await store.read({ key: idle.key, binding: 'theirs' }, START);
    }
    assert.equal(await store.read(idle, START), undefined);
    await wait(3.1 * tick);
    assert.equal(await store.read(used, START), undefined);
    assert.equal(await store.drop(used, [0]), false);
  });

  // Each of these snapshots takes about 1% of the budget.
  const BUDGET = 2_000_000;
  const medium = range(5000);

  check(
    'evicts the oldest snapshots that nobody came back to',
    async (store) => {
      const [active, idle] = [await put(store, medium), await put(store, medium)];
      await store.read(active, START);
      const flood = [];
      for (let count = 0; count < 400; count++) flood.push(await put(store, medium));
      assert.ok(await store.read(active, START));
      assert.equal(await store.read(idle, START), undefined);
      const kept = await Promise.all(flood.map((snapshot) => store.read(snapshot, START)));
      const keptCount = kept.filter(Boolean).length;
      assert.ok(keptCount > 50 && keptCount <= 100, `kept ${keptCount}`);
      assert.ok(kept.slice(-3).every(Boolean));
      assert.equal(
        flood.reduce((sum, { evicted }) => sum + evicted, 0),
        401 - keptCount,
      );
    },
    BUDGET,
  );

  check(
    'evicts the least recently read when all were come back to',
    async (store) => {
      const [busy, quiet] = [await put(store, medium), await put(store, medium)];
      await store.read(quiet, START);
      for (let count = 0; count < 400; count++) {
        assert.ok(await store.read(busy, START));
        await store.read(await put(store, medium), START);
      }
      assert.equal(await store.read(quiet, START), undefined);
    },
    BUDGET,
  );

  check(
    'leaves room for new readers when it is full of earlier ones',
    async (store) => {
      const small = range(1000);
      for (let count = 0; count < 700; count++) await store.read(await put(store, small), START);
      const newcomers = [];
      for (let count = 0; count < 12; count++) newcomers.push(await put(store, small));
      for (const snapshot of newcomers) assert.ok(await store.read(snapshot, START));
    },
    BUDGET,
  );

  check(
    'gives up expired snapshots before live ones',
    async (store) => {
      for (let count = 0; count < 200; count++) {
        await store.read(await put(store, medium, { ttlMs: tick }), START);
      }
      await wait(1.5 * tick);
      for (let count = 0; count < 12; count++) assert.equal((await put(store, medium)).evicted, 0);
    },
    BUDGET,
  );

  check(
    'refuses a snapshot larger than the budget, and evicts nothing for it',
    async (store) => {
      const head = await put(store, range(5), { complete: false });
      const huge = range(BUDGET / 4);
      const refusal = { code: 'DOGEAR_TOO_MANY_RESULTS', message: /maxBytes/ };
      await assert.rejects(put(store, huge), refusal);
      await assert.rejects(
        store.finish(head, { info: '', list: (await pack(huge)).list }),
        refusal,
      );
      assert.equal((await store.read(head, START))?.live, 5);
    },
    BUDGET,
  );
}
