import { setImmediate } from 'node:timers/promises';
import { type Id, mapKeyOf } from '../ids/id.ts';
import { IDS_AT_ONCE } from '../ids/pack.ts';
import { queryIds, type Source } from '../source.ts';
import { SMALL, whenThereIsRoom } from './build-queue.ts';
import { sizeForAll } from './head.ts';
import type { Snapshot, SnapshotState } from './snapshot.ts';

/**
 * Uses the ids that a snapshot's search gives now, while there is room for them.
 *
 * @param needsEnd False if about as many as the snapshot has will do.
 */
export async function withCurrentIds<Row, Result>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  { source, needsEnd }: { source: Source<Row>; needsEnd: boolean },
  use: (ids: readonly Id[]) => Promise<Result>,
): Promise<Result> {
  const { search } = snapshot;
  const { maxIds } = search.settings;
  const width = await snapshot.idWidth(state);
  const total = needsEnd ? state.count : undefined;
  for (let size = Math.max(SMALL, sizeForAll(state.count)); ; size *= 4) {
    const limit = Math.min(size, maxIds);
    const used = await whenThereIsRoom(search, { size, width }, async () => {
      const ids = await queryIds(source, limit, total);
      const isEnough = ids.length < limit || limit === maxIds || !needsEnd;
      return isEnough && { result: await use(ids.length > maxIds ? ids.slice(0, maxIds) : ids) };
    });
    if (used) return used.result;
  }
}

/** Where each id first stands, by its `mapKeyOf`. Other requests get their turns meanwhile. */
export async function indexesOf(ids: readonly Id[]): Promise<Map<unknown, number>> {
  const indexes = new Map<unknown, number>();
  for (const [index, id] of ids.entries()) {
    if ((index + 1) % IDS_AT_ONCE === 0) await setImmediate();
    const key = mapKeyOf(id);
    if (!indexes.has(key)) indexes.set(key, index);
  }
  return indexes;
}
