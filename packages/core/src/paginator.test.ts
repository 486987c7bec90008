import { expect, test } from 'vitest';
import { createTable, idsOf, range } from '../../../test/support/table.ts';
import { ConfigError, createPaginator, memoryStore } from './index.ts';

const store = memoryStore();
const source = createTable(300).source();

test.each([
  [
    { store: undefined },
    '"store" must be a store, such as memoryStore() or redisStore(client), but got undefined.',
  ],
  [{ store: 'redis://user:secret@cache' }, 'but got a string.'],
  [{ perPage: '20' }, `"perPage" must be a whole number from 1 to 1000, but got '20'.`],
  [{ maxPerPage: 1001 }, '"maxPerPage" must be a whole number from 1 to 1000, but got 1001.'],
  [{ perPage: 60, maxPerPage: 50 }, '"perPage" must be at most maxPerPage (50), but got 60.'],
  [{ ttlMs: 0 }, '"ttlMs" must be a whole number of at least 1, but got 0.'],
  [{ onExpired: 'loose' }, `"onExpired" must be 'auto' or 'strict', but got 'loose'.`],
  [{ headIds: 9, maxIds: 5 }, '"headIds" must be at most maxIds (5), but got 9.'],
  [{ ttl: 5 }, 'Option "ttl" is unknown.'],
])('refuses the options %o', (options, message) => {
  expect(() => createPaginator({ store, ...options })).toThrow(ConfigError);
  expect(() => createPaginator({ store, ...options })).toThrow(message);
});

test('one of perPage and maxPerPage moves the default of the other out of its way', async () => {
  const size = async (options) =>
    (await createPaginator({ store, ...options }).page(source, { search: 'a' })).perPage;
  expect([await size({}), await size({ perPage: 250 }), await size({ maxPerPage: 5 })]).toEqual([
    20, 250, 5,
  ]);
});

const paginator = createPaginator({ store, onExpired: 'strict' });

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1, c: undefined }, true],
  [{ tags: new Set(['a']) }, { tags: new Set(['b']) }, false],
  [new Map([['a', 1]]), new Map([['a', 2]]), false],
  [new URLSearchParams('a=1'), new URLSearchParams('a=2'), false],
  [{ since: new Date(0) }, { since: new Date(1) }, false],
  [{ id: 1n }, { id: 2n }, false],
  [{ name: /a/ }, { name: /b/ }, false],
  [{ max: Infinity }, { max: null }, false],
  [{ [Symbol.for('gt')]: 1 }, { [Symbol.for('gt')]: 2 }, false],
  [{ [Symbol.for('gt')]: 1 }, { [Symbol.for('lt')]: 1 }, false],
])('searches %o and %o are the same: %s', async (search, other, same) => {
  const { cursorId } = await paginator.page(source, { search });
  expect((await paginator.page(source, { search: other, cursorId })).cursorId === cursorId).toBe(
    same,
  );
});

test('needs a search, and refuses a misspelt cursorId', async () => {
  await expect(paginator.page(source, {})).rejects.toThrow('"search" must be given');
  await expect(paginator.page(source, { search: 'a', cursor_id: 'x' })).rejects.toThrow('unknown');
  for (const search of [{ run() {} }, [Promise.resolve()], new AbortController()]) {
    await expect(paginator.page(source, { search })).rejects.toThrow('plain data');
  }
});

test('a row and its copy have one place, and an id or a stranger has none', async () => {
  const { items, placeOf } = await paginator.page(source, { search: 'a' });
  expect(placeOf({ ...items[3] })).toBe(placeOf(items[3]));
  expect(placeOf(items[3])).not.toBe(placeOf(items[4]));
  for (const other of [4, { id: 21 }])
    expect(() => placeOf(other)).toThrow('Only a row of this page');
});

test('binds a cursor to its owner, who is optional', async () => {
  const { cursorId } = await paginator.page(source, { search: 'a', owner: ['acme', 1] });
  const as = (owner) =>
    paginator.page(source, { search: 'a', owner, cursorId, page: ['9', ' 2 '] });
  expect(idsOf(await as(['acme', 1]))).toEqual(range(21, 40));
  expect((await as(['acme', 1n])).number).toBe(2);
  for (const owner of [undefined, ['acme', 2n ** 64n], ['acme', 2], 'acme,1']) {
    await expect(as(owner)).rejects.toMatchObject({ status: 410, restartUrl: null });
  }
  for (const owner of ['', null, [], ['acme', undefined], { id: 1 }, Number.NaN, true]) {
    await expect(as(owner)).rejects.toThrow(ConfigError);
  }
});

test.each([
  [undefined, /needs the functions ids/],
  [
    { ids: () => ({ rows: [] }), load: () => [] },
    /ids\(limit\) must return an array, but returned an object/,
  ],
  [{ ids: () => [1], load() {} }, /load\(ids\) must return an array, but returned undefined/],
])('names what is wrong with the source %o', async (broken, message) => {
  await expect(paginator.page(broken, { search: 'a' })).rejects.toThrow(message);
});
