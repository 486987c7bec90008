import { TooManyResultsError } from '../errors.ts';
import { pack } from '../ids/pack.ts';
import { idsThatFit, whenThereIsRoom } from './build-queue.ts';
import { firstIds, freeze } from './freeze.ts';
import { sizeForAll } from './head.ts';
import { grownNotes } from './info.ts';
import { END } from './ranks.ts';
import type { Snapshot, SnapshotState } from './snapshot.ts';

/** Runs the ids query again, and appends in its order every older id that the snapshot lacks. */
async function append<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  size: number,
): Promise<void> {
  const started = performance.now();
  const { ids: frozen, state } = await snapshot.allIds(seen);
  // Another request was quicker.
  if (state.stored !== seen.stored) return;
  const first = await firstIds(snapshot.search, await snapshot.source(seen), size, seen.info);
  const packed = await pack(frozen, first.ids);
  // A result with none of the snapshot's rows may be that of a table which is being filled again.
  const endsForNow =
    first.complete && !first.truncated && packed.list.count === seen.count + first.ids.length;
  if (endsForNow && first.ids.length === 0) return snapshot.endAt(seen.stored);
  const complete = first.complete && !endsForNow;
  const grown = freeze({ ...first, complete }, packed, grownNotes(seen.info, seen.count));
  await snapshot.list.append(seen.stored, grown, started);
  if (endsForNow) snapshot.endAt(grown.content.info);
}

/**
 * Appends more of the result, to about twice the `needed` ids, unless another request has grown the
 * snapshot since `seen`. The caller reads again to learn whether that is enough.
 */
export async function grow<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  needed: number,
): Promise<void> {
  // Repeats or newer rows may have left it short of what it asked for, so asking the same is no use.
  const { asked = seen.count, total } = seen.info;
  const width = await snapshot.idWidth(seen);
  const most = idsThatFit(width);
  if (asked >= most)
    throw new TooManyResultsError(`This process has no memory for over ${most} ids of this size.`);
  const wanted = Math.max(2 * asked, Math.min(2 * needed, sizeForAll(total)));
  const size = Math.min(wanted, most);
  return whenThereIsRoom(snapshot.search, { size, width }, () => append(snapshot, seen, size));
}

export async function growToEnd<Row>(snapshot: Snapshot<Row>): Promise<SnapshotState> {
  for (;;) {
    const state = await snapshot.state();
    if (state.complete) return state;
    await grow(snapshot, state, END);
  }
}
