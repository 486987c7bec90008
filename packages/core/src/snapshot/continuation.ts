import { setImmediate } from 'node:timers/promises';
import { hashId, type Id } from '../ids/id.ts';
import { IDS_AT_ONCE, type IdSequence } from '../ids/pack.ts';
import { loadRows, type Source } from '../source.ts';
import type { FirstIds } from './freeze.ts';

// A snapshot that grows must go on where its frozen ids end in today's result. Rows may have been
// inserted among them, and some of them may have moved or gone.

/** A hash takes less memory than its id, and a rare collision only makes one id look frozen. */
const keyOf = (id: Id): number => (typeof id === 'number' ? id : hashId(id) | 0);

const FOUND = -1;

/** The frozen ids that a new result has, in its order. Parallel arrays, since they may be long. */
interface Matches {
  /** Where each is in the result, and in the snapshot. */
  indexes: number[];
  positions: number[];
  /** How many ids that are not frozen come before it. */
  newBefore: number[];
  /** Every frozen id's position, or FOUND. */
  byKey: Map<number, number>;
}

async function match(frozen: IdSequence, ids: readonly Id[]): Promise<Matches> {
  const matches: Matches = { indexes: [], positions: [], newBefore: [], byKey: new Map() };
  const { indexes, positions, newBefore, byKey } = matches;
  for (let position = 0; position < frozen.length; ) {
    if (position > 0) await setImmediate();
    for (const id of frozen.slice(position, position + IDS_AT_ONCE))
      byKey.set(keyOf(id), position++);
  }
  for (let index = 0, others = 0; index < ids.length && indexes.length < byKey.size; index++) {
    if ((index + 1) % IDS_AT_ONCE === 0) await setImmediate();
    const key = keyOf(ids[index] as Id);
    const position = byKey.get(key);
    if (position === undefined) others++;
    if (position === undefined || position === FOUND) continue;
    byKey.set(key, FOUND);
    indexes.push(index);
    positions.push(position);
    newBefore.push(others);
  }
  return matches;
}

/**
 * The cut with the most frozen ids, and the fewest others, before it. Most frozen rows stay where
 * they were, so it lies past the middle one, unless too few are left to go by.
 */
function bestCut({ indexes, positions, newBefore, byKey }: Matches): number {
  const areEnough = indexes.length * 10 >= byKey.size;
  let [cut, best, inOrder, latest] = [0, areEnough ? -Infinity : 0, 0, -1];
  for (let nth = areEnough ? indexes.length >> 1 : 0; nth < indexes.length; nth++) {
    // One that is out of its old order has moved, and says nothing about the others.
    if ((positions[nth] as number) < latest) continue;
    latest = positions[nth] as number;
    const score = ++inOrder - (newBefore[nth] as number);
    if (score > best) [cut, best] = [(indexes[nth] as number) + 1, score];
  }
  return cut;
}

const SAMPLE = 32;

/** Whether most frozen rows that still match lie beyond these ids, going by a sample. */
async function areMostBeyond<Row>(
  source: Source<Row>,
  frozen: IdSequence,
  { indexes, byKey }: Matches,
): Promise<boolean> {
  if (indexes.length * 2 >= byKey.size) return false;
  const step = Math.ceil(frozen.length / SAMPLE);
  const sample: Id[] = [];
  for (let at = frozen.length - 1; at >= 0; at -= step) sample.push(...frozen.slice(at, at + 1));
  const missing = sample.filter((id) => byKey.get(keyOf(id)) !== FOUND);
  const rows = missing.length > 0 ? await loadRows(source, missing) : [];
  return rows.filter((row) => row !== undefined).length > sample.length - missing.length;
}

/** The index in `first.ids` at which the frozen ids end. Undefined if it takes more ids to tell. */
export async function findContinuation<Row>(
  source: Source<Row>,
  frozen: IdSequence,
  first: FirstIds,
): Promise<number | undefined> {
  const matches = await match(frozen, first.ids);
  const cut = bestCut(matches);
  if (first.complete) return cut;
  const missing = matches.byKey.size - matches.indexes.length;
  const isInDoubt =
    first.ids.length - cut <= missing || (await areMostBeyond(source, frozen, matches));
  return isInDoubt ? undefined : cut;
}
