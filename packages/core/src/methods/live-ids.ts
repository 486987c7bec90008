import type { Id } from '../ids/id.ts';
import { growToEnd } from '../snapshot/grow.ts';
import { ALL_MARKS } from '../snapshot/ranks.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { isMarked } from '../store/bytes.ts';

/** Every id that is not dropped, in order. A sum over a head alone would be wrong, so it grows. */
export async function liveIds<Row>(snapshot: Snapshot<Row>): Promise<Id[]> {
  await growToEnd(snapshot);
  const { slice, state } = await snapshot.read(ALL_MARKS);
  const live: Id[] = [];
  for await (const { start, ids } of snapshot.pieces(state)) {
    live.push(...ids.filter((_, index) => !isMarked(slice.marks, start + index)));
  }
  return live;
}
