import { setImmediate } from 'node:timers/promises';
import { type Id, mapKeyOf } from '../ids/id.ts';
import { IDS_AT_ONCE, type IdSequence } from '../ids/pack.ts';
import { SMALL, whenThereIsRoom } from '../snapshot/build-queue.ts';
import { findContinuation } from '../snapshot/continuation.ts';
import { countForPlan } from '../snapshot/head.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { loadRows, openSource, queryIds, type Source } from '../source.ts';

/** The rows that a new search would show, and a snapshot lacks. */
export interface NewRows {
  count: number;
  /** How many rows come before the first of them in that search. */
  before: number;
}

const isWhole = ({ complete, info }: SnapshotState): boolean => complete && !info.truncated;

/** Room for arrivals. A whole result gives no more ids than it has, so its limit can be generous. */
function sizeFor(state: SnapshotState): number {
  const size = Math.ceil(state.count * 1.1) + 500;
  return isWhole(state) ? Math.max(size, SMALL) : size;
}

/** The indexes of the ids that are not frozen, each id once and in order. */
async function notFrozen(ids: readonly Id[], frozen: IdSequence): Promise<number[]> {
  // Keyed by the ids that are in memory anyway, so that the frozen ones can stay packed.
  const indexes = new Map<unknown, number>();
  for (let index = 0; index < ids.length; index++) {
    if ((index + 1) % IDS_AT_ONCE === 0) await setImmediate();
    const key = mapKeyOf(ids[index] as Id);
    if (!indexes.has(key)) indexes.set(key, index);
  }
  for (let start = 0; start < frozen.length; start += IDS_AT_ONCE) {
    if (start > 0) await setImmediate();
    for (const id of frozen.slice(start, start + IDS_AT_ONCE)) indexes.delete(mapKeyOf(id));
  }
  return [...indexes.values()];
}

/** A row that `allow` refuses would not be shown, and the reader must not learn of it. */
async function allowed<Row>(source: Source<Row>, ids: readonly Id[], indexes: number[]) {
  if (!source.allow) return indexes;
  const kept: number[] = [];
  for (let start = 0; start < indexes.length; start += IDS_AT_ONCE) {
    const some = indexes.slice(start, start + IDS_AT_ONCE);
    const asked = some.map((index) => ids[index] as Id);
    const rows = await loadRows(source, asked);
    kept.push(...some.filter((_, nth) => rows[nth] !== undefined));
  }
  return kept;
}

/** Undefined if it takes more ids to tell, or if the snapshot has grown meanwhile. */
async function tryToFind<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  source: Source<Row>,
  size: number,
): Promise<NewRows | undefined> {
  const { ids: frozen, state } = await snapshot.allIds(seen);
  if (state.stored !== seen.stored) return undefined;
  const { maxIds } = snapshot.search.settings;
  const limit = Math.min(size, maxIds);
  if (isWhole(seen)) await countForPlan(snapshot.search, source, limit);
  const ids = (await queryIds(source, limit)).slice(0, maxIds);
  const complete = ids.length < limit || limit === maxIds;
  if (isWhole(seen) && !complete) return undefined;
  const first = { ids, limit, complete, truncated: false, queryMs: 0 };
  const end = isWhole(seen) ? ids.length : await findContinuation(source, frozen, first);
  if (end === undefined) return undefined;
  const indexes = await allowed(source, ids, await notFrozen(ids.slice(0, end), frozen));
  return { count: indexes.length, before: indexes[0] ?? 0 };
}

/** Of a snapshot that holds only the start of its result, it looks as far as that reaches. */
export async function findNewRows<Row>(snapshot: Snapshot<Row>): Promise<NewRows> {
  const { search } = snapshot;
  // Not the snapshot's own source, whose "now" is when it was taken.
  const source = await openSource(search, Date.now());
  for (let factor = 1; ; factor *= 4) {
    const state = await snapshot.state();
    // Part of a random order has no range to look in.
    if (!isWhole(state) && (await source.hasStableOrder?.()) === false)
      return { count: 0, before: 0 };
    const size = factor * sizeFor(state);
    const found = await whenThereIsRoom(search, size, () =>
      tryToFind(snapshot, state, source, size),
    );
    if (found) return found;
  }
}
