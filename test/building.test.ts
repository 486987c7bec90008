import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createPaginator, memoryStore } from '../packages/core/src/index.ts';
import { dogear } from '../packages/fetch/src/index.ts';
import { echo } from './support/paging.ts';
import { range } from './support/table.ts';

/** A source of a million rows whose ids queries end only when told to. */
function slow() {
  const { promise, resolve } = withResolvers();
  const ids = vi.fn(() => promise.then(() => [1]));
  return { source: { ...echo([]), ids, count: () => 1e6 }, finish: resolve };
}

function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

test.each(['auto', 'eager'])(
  'a small %s search does not wait for large ones, and clients that left cost no query',
  async (snapshot) => {
    const { source, finish } = slow();
    const paginate = dogear({ store: memoryStore(), owner: () => 'ada', snapshot });
    const [large, small] = [source, { ...echo(range(1, 30)), count: () => 30 }].map((it) =>
      paginate(() => it),
    );
    const clients = new AbortController();
    const lasts = range(1, 12).map(() =>
      large.run(new Request('http://a.test/?page=last', { signal: clients.signal })),
    );
    await setImmediate();
    clients.abort();
    expect((await small.run(new Request('http://a.test/'))).page.totalCount).toBe(30);
    finish();
    await Promise.allSettled(lasts);
    expect(source.ids).toHaveBeenCalledOnce();
  },
);

test('a queue that is too long answers 503 at once, and works again afterwards', async () => {
  const { source, finish } = slow();
  const paginator = createPaginator({ store: memoryStore(), onStoreError: 'degrade' });
  const last = (search) => paginator.page(source, { search, page: 'last' });
  const queued = [last(0)];
  await setImmediate();
  queued.push(...range(1, 50).map(last));
  await expect(last(52)).rejects.toMatchObject({ status: 503, code: 'DOGEAR_BUSY' });
  expect(source.ids).toHaveBeenCalledOnce();
  finish();
  expect(await Promise.all([...queued, queued.at(-1).then(() => last(53))])).toHaveLength(52);
});
