import { mapKeyOf } from '../ids/id.ts';
import { whenThereIsRoom } from '../snapshot/build-queue.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { queryIds } from '../source.ts';
import type { Chosen } from './choose.ts';

/** The chosen positions, with the rows that came late moved to where a new query sorts them. */
export async function inSortOrder<Row>(
  snapshot: Snapshot<Row>,
  { state, positions }: Chosen,
): Promise<Uint32Array> {
  if (state.info.late === undefined) return positions;
  return whenThereIsRoom(snapshot.search, state.count, async () => {
    const ranks = new Float64Array(state.count);
    const sorted = await queryIds(await snapshot.source(state), state.count);
    const rankOf = new Map<unknown, number>();
    for (const [rank, id] of sorted.entries()) rankOf.set(mapKeyOf(id), rank);
    for await (const { start, ids } of snapshot.chunks(state)) {
      for (const [index, id] of ids.entries())
        ranks[start + index] = rankOf.get(mapKeyOf(id)) ?? state.count + start + index;
    }
    return positions.toSorted((a, b) => (ranks[a] as number) - (ranks[b] as number));
  });
}
