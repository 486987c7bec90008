import { expect, test } from 'vitest';
import { range } from '../../../../test/support/table.ts';
import { createPaginator, memoryStore } from '../index.ts';
import { chooseVictims } from './index.ts';

const [KB, MB] = [2 ** 10, 2 ** 20];

/** Snapshots of readers who have come back, oldest first. Each has its own owner. */
const stored = (...kinds) =>
  kinds
    .flatMap(([count, kind]) => range(1, count).map(() => kind))
    .map((kind, usedAt) => ({
      bytes: 64 * KB,
      owner: `${usedAt}`,
      visited: true,
      held: false,
      expired: false,
      usedAt,
      ...kind,
    }));

/** The names of the victims, in a store that is just full. */
function evictedFor(bytes, snapshots) {
  const budget = snapshots.reduce((sum, snapshot) => sum + snapshot.bytes, 0);
  return [...new Set(chooseVictims(snapshots, bytes, budget).map(({ name }) => name))];
}

const oldest = [20, { name: 'oldest' }];

test.each([
  ['new ones within their share', [10, { visited: false }], 'oldest'],
  ['new ones over it', [40, { visited: false }], 'newest'],
  ['an owner within their share', [10, { owner: 'ada' }], 'oldest'],
  ['an owner over it', [40, { owner: 'ada' }], 'newest'],
  ['large ones within their share', [2, { bytes: 200 * KB }], 'oldest'],
  ['large ones over it', [2, { bytes: MB }], 'newest'],
  ['one very large one', [1, { bytes: 4 * MB }], 'oldest'],
  ['large ones that are held', [2, { bytes: MB, held: true }], 'oldest'],
  ['expired ones', [2, { expired: true }], 'newest'],
])('when the newest are %s', (_, [count, kind], victim) => {
  const snapshots = stored(oldest, [30, {}], [count, { ...kind, name: 'newest' }]);
  expect(evictedFor(KB, snapshots)).toEqual([victim]);
});

test('room is freed ahead, but not of held snapshots', () => {
  const others = (held) => stored([1, { name: 'oldest' }], [200, { name: 'others', held }]);
  expect(evictedFor(KB, others(false))).toEqual(['oldest', 'others']);
  expect(evictedFor(KB, others(true))).toEqual(['oldest']);
});

test('a group gives way only down to its share', () => {
  const snapshots = stored(oldest, [10, {}], [20, { name: 'ada', owner: 'ada' }]);
  expect(evictedFor(MB, snapshots)).toEqual(['ada', 'oldest']);
});

test('of two groups, the one further over its share gives way', () => {
  const snapshots = stored([30, { name: 'ada', owner: 'ada' }], [4, { name: 'large', bytes: MB }]);
  expect(evictedFor(KB, snapshots)).toEqual(['large']);
});

test('twenty visits that follow Last on a million rows cost twenty readers nothing', async () => {
  const paginator = createPaginator({
    store: memoryStore(),
    onExpired: 'strict',
    snapshot: 'lazy',
  });
  const listOf = (size) => {
    const ids = range(1, size);
    const source = {
      ids: (limit) => ids.slice(0, limit),
      load: (asked) => asked.map((id) => ({ id })),
    };
    return (request = {}) => paginator.page(source, { search: size, ...request });
  };
  const [small, huge] = [listOf(500), listOf(1_000_000)];
  const follow = async (list, page) => list({ cursorId: (await list()).cursorId, page });
  const [readers, visits] = [[], []];
  for (const _ of range(1, 20)) readers.push(await follow(small, 2));
  for (const _ of range(1, 20)) visits.push(await follow(huge, 'last'));
  await expect(huge({ cursorId: visits[0].cursorId })).rejects.toMatchObject({ status: 410 });
  for (const { cursorId } of readers) expect((await small({ cursorId, page: 3 })).from).toBe(41);
});
