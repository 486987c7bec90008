import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import { useStores } from '../../../../test/support/stores.ts';
import { createTable, idsOf, range } from '../../../../test/support/table.ts';

// Copies of the core that share nothing but the store, as the processes of an app do.
const processes = [];
while (processes.length < 3) {
  vi.resetModules();
  processes.push(await import('../index.ts'));
}

const aRow = fc.integer({ min: 1, max: 90 });
const aChange = fc.oneof(
  fc.record({ kind: fc.constant('insert'), sort: aRow }),
  fc.record({ kind: fc.constant('delete'), id: aRow, run: fc.constantFrom(1, 1, 1, 3, 12) }),
  fc.record({ kind: fc.constant('re-sort'), id: aRow, sort: aRow }),
  fc.record({ kind: fc.constant('filter'), id: aRow, state: fc.constantFrom('closed', 'open') }),
);
const aTab = fc.record({
  kind: fc.constant('tab'),
  page: fc.oneof(fc.integer({ min: 1, max: 25 }), fc.constant('last')),
  perPage: fc.integer({ min: 1, max: 9 }),
  concurrent: fc.boolean(),
});
const aWalk = (step) =>
  fc.record({
    count: fc.integer({ min: 0, max: 90 }).chain((count) => fc.constantFrom(count, 90 - count)),
    perPage: fc.integer({ min: 1, max: 7 }),
    turns: fc.array(fc.array(step, { maxLength: 5 }), { minLength: 4, maxLength: 30 }),
  });

/** Walks a list while `turns` happen between its pages, and checks what was seen against a model. */
async function checkWalk(options, { count, perPage, turns }, start, onward) {
  const table = createTable(count);
  const paginators = processes.map((core) => core.createPaginator({ ...options, perPage }));
  let requests = 0;
  const get = (request) =>
    paginators[requests++ % paginators.length].page(table.source(), { search: 'open', ...request });
  const throughout = new Set(range(1, count));
  const moved = new Set();
  let nextId = 1000;

  const { cursorId } = await get({});
  let page = await get({ cursorId, page: start });
  const pages = [idsOf(page)];
  for (let turn = 0; onward(page); turn++) {
    const tabs = [];
    for (const step of turns[turn] ?? []) {
      const row = table.rows.get(step.id);
      if (step.kind === 'insert') {
        table.rows.set(++nextId, { id: nextId, state: 'open', sort: step.sort });
      } else if (step.kind === 'delete') {
        const ids = range(step.id, step.id + step.run - 1);
        table.remove(ids);
        for (const id of ids) throughout.delete(id);
      } else if (step.kind === 'tab') {
        const opening = get({ cursorId, page: step.page, perPage: step.perPage });
        tabs.push(step.concurrent ? opening : await opening);
      } else if (row && step.kind === 're-sort') {
        row.sort = step.sort;
        moved.add(row.id);
      } else if (row) {
        row.state = step.state;
        // A row that is away while its pages are frozen comes late, like one that has moved.
        if (step.state === 'closed' && throughout.delete(row.id)) moved.add(row.id);
      }
    }
    [page] = await Promise.all([get({ cursorId, ...onward(page) }), ...tabs]);
    expect(page.cursorId).toBe(cursorId);
    for (const row of page.items) expect(row.state).toBe('open');
    if (onward(page)) expect(page.items).toHaveLength(perPage);
    pages.push(idsOf(page));
  }

  const seen = (start === 'last' ? pages.reverse() : pages).flat();
  expect(new Set(seen).size).toBe(seen.length);
  expect(new Set(seen.filter((id) => throughout.has(id)))).toEqual(throughout);
  // Past its head, a snapshot takes in the inserts and the order of the moment it grows.
  const isFrozen = (id) => id <= (options.headIds ?? count) || (id < 1000 && !moved.has(id));
  const frozen = seen.filter(isFrozen);
  expect(frozen).toEqual(range(1, count).filter((id) => frozen.includes(id)));
}

const stores = useStores();
const modes = stores.flatMap((store) => [undefined, 2].map((headIds) => ({ ...store, headIds })));

describe.each(modes)('with headIds $headIds, on the $name store', ({ createStore, headIds }) => {
  const alwaysHolds = (step, start, onward) =>
    holds(
      fc.asyncProperty(aWalk(step), (walk) =>
        checkWalk({ store: createStore(), headIds }, walk, start, onward),
      ),
      100,
    );

  test('Next links show each row once, whatever the table and other tabs do', () =>
    alwaysHolds(
      fc.oneof(aChange, aTab),
      1,
      (page) => page.nextPage && { page: page.nextPage, seam: page.nextSeam },
    ));

  test('Previous links show each row once, whatever the table and other tabs do', () =>
    alwaysHolds(
      fc.oneof(aChange, aTab),
      'last',
      (page) => page.prevPage && { page: page.prevPage, seam: page.prevSeam },
    ));

  test('cursor and page alone show each row once to a single forward reader', () =>
    alwaysHolds(aChange, 1, (page) => page.nextPage && { page: page.number + 1 }));
});
