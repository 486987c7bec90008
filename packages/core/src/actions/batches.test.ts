import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { echo, idsIn, pagingOn } from '../../../../test/support/paging.ts';
import { useStores } from '../../../../test/support/stores.ts';
import { createTable, range } from '../../../../test/support/table.ts';
import { createPaginator, fromArray } from '../index.ts';
import { openSearch } from '../methods.ts';
import { settingsFrom } from '../options.ts';

const MINUTE = 60_000;

describe.each(useStores())('on the $name store', ({ createStore, advance }) => {
  async function consume(pause) {
    const store = createStore();
    const read = vi.spyOn(store, 'read');
    const paginator = createPaginator({ store });
    const source = createTable(4).source();
    const { cursorId } = await paginator.page(source, { search: 'a' });
    const seen = [];
    const request = { search: 'a', cursorId, batchSize: 3 };
    for await (const rows of await paginator.batches(source, request)) {
      if (seen.push(...rows.map((row) => row.id)) < 4) await pause(read);
    }
    return seen;
  }

  test('batches keep the snapshot alive under a slow consumer', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
    onTestFinished(() => void vi.useRealTimers());
    let reads: { mock: { calls: unknown[] } };
    async function anHour(read) {
      reads = read;
      for (let turn = 0; turn < 3; turn++) {
        await advance(20 * MINUTE);
        vi.advanceTimersByTime(MINUTE);
        await read.mock.results.at(-1).value;
      }
    }
    expect(await consume(anHour)).toEqual([1, 2, 3, 4]);
    const { length } = reads.mock.calls;
    vi.advanceTimersByTime(10 * MINUTE);
    expect(reads.mock.calls).toHaveLength(length);
  });

  test('batches throw if the snapshot is lost', async () => {
    await expect(consume(() => advance(31 * MINUTE))).rejects.toMatchObject({ status: 410 });
  });

  const { setUp, withTable } = pagingOn(createStore);

  test.each([
    [{ only: ['7', '3', '3', '5', '61', '999', 'x'] }, [3, 7]],
    [{ only: '7' }, [7]],
    [{ only: { 0: '7', 1: '8' } }, [7, 8]],
    [{ only: new Set([7, 8n]), except: '8' }, [7]],
    ...[undefined, null, '', [], {}].map((only) => [{ only }, []]),
    [{ except: range(2, 59).map(String) }, [1, 60]],
    [{ except: undefined }, range(1, 60).filter((id) => id !== 5)],
  ])('%o acts on ticked rows of the snapshot that still load', async (ticked, ids) => {
    const { get, ask, table } = withTable(60);
    const { cursorId } = await get();
    table.remove([5]);
    table.insert(61);
    expect(await idsIn(ask('batches')({ cursorId, ...ticked }))).toEqual(ids);
  });

  test('an id to spare that may be misspelt is refused', async () => {
    const { get, ask } = withTable(9);
    const { cursorId } = await get();
    for (const except of [' 5', '05', '5,6', ['5', 'undefined'], 86_400_000])
      await expect(ask('batches')({ cursorId, except })).rejects.toMatchObject({ status: 400 });
    expect(await idsIn(ask('batches')({ cursorId, except: ['', '9'] }))).toEqual(range(1, 8));
  });

  test('ticked rows need no complete snapshot, but all the others do', async () => {
    const { get, ask } = withTable(500, { snapshot: 'lazy' });
    const { cursorId } = await get();
    expect(await idsIn(ask('batches')({ cursorId, only: ['2'] }))).toEqual([2]);
    await expect(ask('batches')({ cursorId, except: ['2'] })).rejects.toMatchObject({
      status: 409,
    });
  });

  test('a tuple is ticked as a template writes it, unless that is ambiguous', async () => {
    const { get, ask } = setUp(
      echo([
        ['a', 1],
        [Buffer.of(255), 2],
        ['x,y', 'z'],
        ['x', 'y,z'],
      ]),
    );
    const { cursorId } = await get();
    const only = (ids) => idsIn(ask('batches')({ cursorId, only: ids }));
    expect(await only(['a,1', 'ff,2'])).toEqual([
      ['a', 1],
      [Buffer.of(255), 2],
    ]);
    await expect(only('x,y,z')).rejects.toMatchObject({ status: 400 });
  });

  test("a busy owner's searches cost neither another's page nor their running batches", async () => {
    const paginator = createPaginator({
      store: createStore({ maxBytes: 1_000_000 }),
      onExpired: 'strict',
    });
    const [small, large] = [echo(range(1, 5000)), echo(range(1, 20_000))];
    const [idle, acting] = [
      { search: 'a', owner: 'ada' },
      { search: 'a', owner: 'bob' },
    ];
    for (const request of [idle, acting])
      request.cursorId = (await paginator.page(small, request)).cursorId;
    let seen = 0;
    for await (const rows of await paginator.batches(small, acting)) {
      seen += rows.length;
      for (const search of range(1, 3)) {
        const { cursorId } = await paginator.page(large, { search, owner: 'eve' });
        await paginator.page(large, { search, owner: 'eve', cursorId, page: 2 });
      }
    }
    expect([seen, (await paginator.page(small, { ...idle, page: 2 })).from]).toEqual([5000, 21]);
  });

  test('a handle opens its snapshot with no search or owner, and stays out of JSON', async () => {
    const { get, paginator, table } = withTable(60);
    const page = await get({ owner: 'ada' });
    table.insert(61);
    const by = (handle, more?) => paginator.batches(table.source(), { handle, ...more });
    expect(await idsIn(by(page.handle, { except: '1' }))).toEqual(range(2, 60));
    expect(JSON.stringify([page, { ...page }])).not.toContain(page.handle.split('.')[1]);
    for (const forged of [page.cursorId, `${page.cursorId}.${'A'.repeat(43)}.1`])
      await expect(by(forged)).rejects.toMatchObject({ status: 410 });
  });

  test('ids() has the rows that one load missed', async () => {
    const all = range(1, 1000);
    const source = echo(all);
    const { get } = setUp(source);
    const { cursorId } = await get();
    vi.spyOn(source, 'load').mockImplementation(() => []);
    await get({ cursorId, page: 3 });
    source.load.mockRestore();
    expect(await (await get({ cursorId })).ids()).toEqual(all);
  });

  test('a handle remembers that its reader saw only a head', async () => {
    const { get, last, paginator, table } = withTable(300, { snapshot: 'lazy' });
    const head = await get();
    await last(head);
    const { handle } = head;
    await expect(paginator.batches(table.source(), { handle })).rejects.toMatchObject({
      status: 409,
    });
  });

  test.each([{}, { allowUnfinished: true }])(
    'with %o, the total leaves out what an action closed in a filtered array',
    async (options) => {
      const rows = range(1, 1000).map((id) => ({ id, isOpen: true }));
      const { get, ask } = setUp(() => fromArray(rows.filter((row) => row.isOpen)));
      const { cursorId } = await get();
      for await (const batch of await ask('batches')({ cursorId, ...options }))
        for (const row of batch) row.isOpen = row.id <= 100;
      expect((await get({ cursorId })).totalCount).toBe(100);
    },
  );

  test('ids that are not plain values are refused, however deep', async () => {
    const { get, ask } = withTable(9);
    const { cursorId } = await get();
    const deep = JSON.parse(`${'['.repeat(40_000)}${']'.repeat(40_000)}`);
    for (const ids of [[{ toString: 'x' }], [Object.create(null)], deep]) {
      for (const name of ['only', 'except'])
        await expect(ask('batches')({ cursorId, [name]: ids })).rejects.toMatchObject({
          status: 400,
        });
    }
  });

  describe("a job's copy", () => {
    async function listOf(count, options) {
      const [store, source] = [options.store ?? createStore(), createTable(count).source()];
      const settings = settingsFrom({ store, ...options });
      const methods = openSearch({ settings, source, terms: 'all', owner: 'ada' });
      const { page } = await methods.page({}, 'program');
      return {
        handle: () => methods.actions({ cursorId: page.cursorId }).handle({}),
        job: (handle, more?) =>
          idsIn(createPaginator({ store }).batches(source, { handle, ...more })),
      };
    }

    test('lives for ttlMs from when it was made', async () => {
      const { handle, job } = await listOf(60, { maxAgeMs: 20 * MINUTE });
      await advance(19 * MINUTE);
      const made = await handle();
      await advance(2 * MINUTE);
      expect(await job(made)).toEqual(range(1, 60));
    });

    test('remembers that its list was truncated', async () => {
      const { handle, job } = await listOf(60, { maxIds: 50 });
      const made = await handle();
      await expect(job(made)).rejects.toMatchObject({ status: 422 });
      expect(await job(made, { allowTruncated: true })).toEqual(range(1, 50));
    });

    test('is evicted last', async () => {
      const store = createStore({ maxBytes: 600_000 });
      const { handle, job } = await listOf(60, { store });
      const made = await handle();
      const { get } = setUp(echo(range(1, 20_000)), { store });
      for (const search of range(1, 16))
        await get({
          search,
          owner: search,
          cursorId: (await get({ search, owner: search })).cursorId,
        });
      expect(await job(made)).toEqual(range(1, 60));
    });
  });

  test('page.ids() gives the live ids of the whole list', async () => {
    const { get, go, last, table } = withTable(20_000, { snapshot: 'lazy' });
    const first = await get();
    table.remove([12]);
    await go(first, 2);
    const ids = await first.ids();
    table.insert(20_001);
    expect(ids).toEqual(range(1, 20_000).filter((id) => id !== 12));
    expect((await last(first)).totalCount).toBe(ids.length);
  });
});
