import { expect, test, vi } from 'vitest';
import { memoryStore } from '../packages/core/src/index.ts';
import { dogear } from '../packages/fetch/src/index.ts';
import { echo } from './support/paging.ts';
import { range } from './support/table.ts';

/** A source of a million rows whose ids queries end only when told to. */
function slow() {
  const { promise, resolve } = withResolvers();
  const large = vi.fn(() => promise.then(() => [1]));
  const ids = (limit) => (limit > 100_001 ? large() : range(1, limit));
  return {
    large,
    source: { ...echo([]), ids, count: () => 1e6, newest: () => 1, newerThan: () => [] },
    finish: resolve,
  };
}

function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

test.each(['auto', 'eager'])(
  'a small %s search does not wait for large ones, and clients that left cost no query',
  async (snapshot) => {
    const { source, finish, large: queries } = slow();
    const paginate = dogear({ store: memoryStore(), owner: () => 'ada', snapshot });
    const [large, small] = [source, { ...echo(range(1, 30)), count: () => 30 }].map((it) =>
      paginate(() => it),
    );
    const clients = new AbortController();
    const last = () =>
      large.run(new Request('http://a.test/?page=last', { signal: clients.signal }));
    const lasts = Promise.allSettled(range(1, 12).map(last));
    await vi.waitUntil(() => queries.mock.calls.length > 0, 30_000);
    clients.abort();
    expect((await small.run(new Request('http://a.test/'))).page.totalCount).toBe(30);
    finish();
    await lasts;
    expect(queries).toHaveBeenCalledOnce();
  },
);
