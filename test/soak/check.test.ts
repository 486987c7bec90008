import { expect, test } from 'vitest';
import { check, type Findings } from './check.ts';
import type { Shown } from './client.ts';
import { emptyTally } from './tally.ts';
import { walk } from './walk.ts';
import type { Write } from './writers.ts';

// Against a walk from 10 to 20: rows 1 and 2 are owed, 3 and 4 are optional, 5 to 7 are barred.
const log: Write[] = [
  ...[1, 2, 3, 5].map((id): Write => ({ kind: 'insert', id, sentAt: 0, doneAt: 1 })),
  { kind: 'delete', id: 5, sentAt: 2, doneAt: 3 },
  { kind: 'insert', id: 4, sentAt: 9, doneAt: 11 },
  { kind: 'resort', id: 1, sentAt: 12, doneAt: 13 },
  { kind: 'insert', id: 7, sentAt: 13, doneAt: 14 },
  { kind: 'delete', id: 3, sentAt: 19, doneAt: Infinity },
  { kind: 'delete', id: 2, sentAt: 21, doneAt: 22 },
  { kind: 'insert', id: 6, sentAt: 21, doneAt: 22 },
];

test.each<[string, number[], Partial<Findings>]>([
  ['only the rows owed', [1, 2], {}],
  ['rows written meanwhile too', [4, 3, 2, 1], {}],
  ['neither a re-sorted row nor one deleted later', [3], { skipped: 2 }],
  ['a row twice', [1, 2, 3, 3], { repeated: 1 }],
  ['rows from before it, and from after its search', [1, 2, 5, 6, 7], { stray: 3 }],
])('a whole walk that shows %s', (_, ids, findings) => {
  const found = check(
    { startedAt: 10, searchedAt: 12, endedAt: 20, legs: [ids], isWhole: true },
    log,
  );
  expect(found).toEqual({ skipped: 0, repeated: 0, stray: 0, ...findings });
});

test('an interrupted walk answers only for repeats within one snapshot', () => {
  const legs = [[1], [1, 3, 3]];
  const found = check({ startedAt: 10, searchedAt: 12, endedAt: 20, legs, isWhole: false }, log);
  expect(found).toEqual({ skipped: 0, repeated: 1, stray: 0 });
});

test.each<[string, number[][], Partial<Findings>]>([
  ['an untouched row once, and a re-sorted one twice', [[1], [2, 1]], {}],
  ['a re-sorted row never', [[2], []], {}],
  ['an untouched row never', [[1], [3]], { skipped: 1 }],
  ['an untouched row twice', [[2], [2]], { repeated: 1 }],
])('a walk across a rebuild that shows %s', (_, legs, findings) => {
  const found = check({ startedAt: 10, searchedAt: 12, endedAt: 20, legs, isWhole: true }, log);
  expect(found).toEqual({ skipped: 0, repeated: 0, stray: 0, ...findings });
});

function serving(...changes: Partial<Shown>[]): { get(): Promise<Shown> } {
  return {
    async get() {
      const change = changes.shift();
      const links = { next: changes.length > 0 ? '/next' : null, prev: null, last: null };
      return {
        ids: [],
        cursor: 'a',
        rebuilt: false,
        restarted: false,
        outOfRange: false,
        links,
        ...change,
      };
    },
  };
}

test('a cursor that changes with no signal is a fault', async () => {
  const walking = walk(serving({}, { cursor: 'b' }), '/', 'next', emptyTally());
  await expect(walking).rejects.toThrow('a cursor changed with no signal');
});

test('a reader counts as active from the second page of a snapshot', async () => {
  const tally = emptyTally();
  const lost = { cursor: 'c', rebuilt: true, restarted: true };
  const pages = serving({}, {}, { cursor: 'b', rebuilt: true }, lost);
  expect((await walk(pages, '/', 'next', tally)).isWhole).toBe(false);
  expect(tally).toMatchObject({ rebuilt: 2, lostActive: 1, lostNew: 1 });
});
