import assert from 'node:assert/strict';
import { type Check, contentOf, put, range, START } from './contract-parts.ts';

/** The tests of a store that keeps within `maxBytes`. */
export function budgetContract(check: Check, wait: (ms: number) => unknown, tick: number): void {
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
      await assert.rejects(store.append(head, 'notes', await contentOf(huge)), refusal);
      assert.equal((await store.read(head, START))?.count, 5);
    },
    BUDGET,
  );
}
