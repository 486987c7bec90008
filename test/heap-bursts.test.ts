import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';

describe('in a heap of 256 MB', () => {
  /** Each query makes its ids anew and takes a moment, as a driver's does. */
  async function served(burst) {
    const script = `
      import { setTimeout } from 'node:timers/promises';
      import { createPaginator, memoryStore } from ${JSON.stringify(import.meta.resolve('../packages/core/src/index.ts'))};
      const flat = (text) => Buffer.from(text, 'latin1').toString('latin1');
      const uuid = (n) => flat('00000000-0000-4000-8000-' + String(n).padStart(12, '0'));
      const text = (n) => flat(String(n).padStart(25, 'c'));
      const rows = (total, from = 0, toId = uuid) => ({
        ids: (limit) => setTimeout(20).then(() => Array.from({ length: Math.min(total, limit) }, (_, n) => toId(from + n))),
        count: (limit) => Math.min(total, limit),
        load: (ids) => ids.map((id) => ({ id })),
      });
      const on = (options) => createPaginator({ store: memoryStore({ maxBytes: 2 ** 29 }), ...options });
      const times = (length, request) => Promise.all(Array.from({ length }, (_, search) => request(search)));
      const statusOf = (error) => error.status ?? Promise.reject(error);
      console.log(JSON.stringify([...new Set(await (${burst}))]));`;
    const args = [
      '--max-old-space-size=256',
      '--import',
      'tsx',
      '--input-type=module',
      '-e',
      script,
    ];
    return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
  }

  test.each([
    [
      'expired links whose rows have gone',
      `times(4, async (search) => {
        const { cursorId, nextSeam: seam } = await on().page(rows(1e6), { search });
        return on().page(rows(1e6, 500), { search, cursorId, page: 2, seam }).catch(statusOf);
      })`,
      [410],
    ],
    [
      'last pages with no cursor',
      `times(6, async (search) => (await on().page(rows(1e6), { search, page: 'last' })).to)`,
      [1e6],
    ],
    [
      'growths from half a million, for Last, an action and ticked rows',
      `times(3, async (search) => {
        const [paginator, source] = [on(), rows(1e6)];
        const { cursorId } = await paginator.page(source, { search, page: 12_500 });
        if (search === 0) return (await paginator.page(source, { search, cursorId, page: 'last' })).to;
        const choice = search === 1 ? { allowUnfinished: true } : { only: uuid(999_999) };
        return (await paginator.batches(source, { search, cursorId, ...choice })).totalCount;
      })`,
      [1e6, 1],
    ],
    [
      'eager first pages of text ids, after small ones',
      `(async (paginator) => {
        await times(30, (search) => paginator.page(rows(30), { search }));
        return times(100, async (search) => (await paginator.page(rows(1e5, 0, text), { search })).totalCount);
      })(on({ snapshot: 'eager' }))`,
      [1e5],
    ],
  ])('a burst of %s is served', { timeout: 300_000 }, async (_, burst, results) => {
    expect(await served(burst)).toEqual(results);
  });
});
