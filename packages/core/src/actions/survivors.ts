import type { Id } from '../ids/id.ts';
import { MAX_BATCH } from '../options.ts';
import { tooMany } from '../snapshot/freeze.ts';
import { growToEnd } from '../snapshot/grow.ts';
import { ALL_MARKS, markedPositions } from '../snapshot/ranks.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { loadRows } from '../source.ts';

/** The row at each position. Undefined for one that is gone. */
export async function rowsAt<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  positions: readonly number[],
): Promise<(Row | undefined)[]> {
  const entries = await snapshot.entriesAt(positions.toSorted((a, b) => a - b));
  const byPosition = new Map(entries.map(({ position, id }) => [position, id]));
  const ids = positions.map((position) => byPosition.get(position) as Id);
  return loadRows(await snapshot.source(state), ids);
}

/** Drops those of these rows that an action has taken out of the list, so that its total is right. */
export async function dropGone<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  positions: readonly number[],
): Promise<void> {
  const rows = await rowsAt(snapshot, state, positions);
  await snapshot.drop(positions.filter((_, index) => rows[index] === undefined));
}

/** Asks for every dropped id again. Gives the positions that are still gone, and those that are not. */
export async function recheck<Row>(
  snapshot: Snapshot<Row>,
): Promise<{ gone: Set<number>; back: number[] }> {
  const { slice, state } = await snapshot.read(ALL_MARKS);
  const dropped = markedPositions(slice);
  const [gone, back] = [new Set<number>(), [] as number[]];
  for (let start = 0; start < dropped.length; start += MAX_BATCH) {
    const positions = dropped.slice(start, start + MAX_BATCH);
    const rows = await rowsAt(snapshot, state, positions);
    for (const [index, position] of positions.entries()) {
      if (rows[index] === undefined) gone.add(position);
      else back.push(position);
    }
  }
  return { gone, back };
}

export function refuseTruncated<Row>(snapshot: Snapshot<Row>, state: SnapshotState): void {
  if (state.info.truncated) throw tooMany(Math.min(state.count, snapshot.search.settings.maxIds));
}

/** Every id that is not known to be gone, in order. A sum over a head would be wrong, so it grows. */
export async function liveIds<Row>(
  snapshot: Snapshot<Row>,
  allowTruncated: boolean,
): Promise<Id[]> {
  const state = await growToEnd(snapshot);
  if (!allowTruncated) refuseTruncated(snapshot, state);
  const { gone } = await recheck(snapshot);
  const live: Id[] = [];
  for await (const { start, ids } of snapshot.chunks(state)) {
    live.push(...ids.filter((_, index) => !gone.has(start + index)));
  }
  return live;
}
