import { expect, test, vi } from 'vitest';
import { withDelays } from '../../../../test/support/delays.ts';
import { echo } from '../../../../test/support/paging.ts';
import { range } from '../../../../test/support/table.ts';
import { createPaginator, memoryStore } from '../index.ts';

// The reader's next request may reach another process, which knows only what has been stored.

async function afterFirstPage() {
  const store = withDelays(memoryStore());
  const mark = vi.spyOn(store, 'mark');
  const paginator = createPaginator({ store });
  const whole = echo(range(1, 50));
  const withoutFive = { ...whole, load: (ids) => whole.load(ids.filter((id) => id !== 5)) };
  const { cursorId } = await paginator.page(withoutFive, { search: 'a' });
  const marks = () => mark.mock.settledResults.map(({ type }) => type);
  return { paginator, whole, marks, request: { search: 'a', cursorId } };
}

test('a first page is served only once its missing rows are marked', async () => {
  const { marks } = await afterFirstPage();
  expect(marks()).toEqual(['fulfilled']);
});

test('an action starts only once the rows that are back have lost their marks', async () => {
  const { paginator, whole, marks, request } = await afterFirstPage();
  await paginator.batches(whole, { ...request, allowUnfinished: true });
  expect(marks()).toEqual(['fulfilled', 'fulfilled']);
});
