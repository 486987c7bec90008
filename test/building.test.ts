import { execFileSync } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createPaginator, memoryStore } from '../packages/core/src/index.ts';
import { echo } from './support/paging.ts';
import { range } from './support/table.ts';

test('200 first pages at once, of 100,000 text ids each, fit a 256 MB heap', () => {
  const script = `
    import { createPaginator, memoryStore } from ${JSON.stringify(import.meta.resolve('../packages/core/src/index.ts'))};
    const paginator = createPaginator({ store: memoryStore() });
    const all = Array.from({ length: 100_000 }, (_, n) => String(n).padStart(25, 'c'));
    const source = { ids: (limit) => all.slice(0, limit), load: (ids) => ids.map((id) => ({ id })) };
    const pages = await Promise.all(Array.from({ length: 200 }, (_, search) => paginator.page(source, { search })));
    console.log(pages.filter((page) => page.totalCount === 100_000).length);`;
  const args = ['--max-old-space-size=256', '--import', 'tsx', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' }).trim()).toBe('200');
}, 300_000);

test('a source that hangs holds up no other list, and its own only for a second', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const paginator = createPaginator({ store: memoryStore() });
  const ids = vi.fn(() => new Promise(() => {}));
  for (const search of range(1, 50)) paginator.page({ ...echo([]), ids }, { search, name: 'slow' });
  expect((await paginator.page(echo([1]), { search: 0, name: 'other' })).totalCount).toBe(1);
  expect(ids).toHaveBeenCalledTimes(6);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ids).toHaveBeenCalledTimes(12);
});

test('a list whose results are small builds them all at once', async () => {
  const paginator = createPaginator({ store: memoryStore(), maxIds: 1_000_000 });
  await paginator.page(echo([1]), { search: 0 });
  const ids = vi.fn(() => new Promise(() => {}));
  for (const search of range(1, 30)) paginator.page({ ...echo([]), ids }, { search });
  await setImmediate();
  expect(ids).toHaveBeenCalledTimes(30);
});
