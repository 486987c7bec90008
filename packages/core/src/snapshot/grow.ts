import { pack } from '../ids/pack.ts';
import { whenThereIsRoom } from './build-queue.ts';
import { findContinuation } from './continuation.ts';
import { firstIds, freeze } from './freeze.ts';
import { countForPlan, sizeForAll } from './head.ts';
import { grownNotes } from './info.ts';
import { END } from './ranks.ts';
import type { Snapshot, SnapshotState } from './snapshot.ts';

/** False if a query of this size does not show where the frozen ids end. */
async function tryToAppend<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  size: number,
): Promise<boolean> {
  const started = performance.now();
  const { ids: frozen, state } = await snapshot.allIds(seen);
  // Another process was quicker.
  if (state.stored !== seen.stored) return true;
  const source = await snapshot.source(seen);
  if (size >= (seen.info.total ?? Infinity)) await countForPlan(snapshot.search, source, size + 1);
  const first = await firstIds(snapshot.search, source, size);
  const cut = await findContinuation(source, frozen, first);
  if (cut === undefined) return false;
  // Rows that now sort among the frozen ones wait for the very end of the list.
  const lateIds = first.complete ? first.ids.slice(0, cut) : [];
  const packed = await pack(frozen, first.ids.slice(cut), lateIds);
  const [, inOrder = 0] = packed.ends;
  const late = inOrder < packed.list.count ? inOrder : undefined;
  const notes = { ...grownNotes(seen.info, seen.count), late };
  await snapshot.list.append(seen.stored, freeze(first, packed, notes), started);
  return true;
}

async function append<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  needed: number,
): Promise<void> {
  // Repeats may have left it with fewer ids than it asked for, and asking the same gets no further.
  const { asked = seen.count, total } = seen.info;
  let size = Math.max(2 * asked, Math.min(2 * needed, sizeForAll(total)));
  while (!(await whenThereIsRoom(snapshot.search, size, () => tryToAppend(snapshot, seen, size))))
    size *= 4;
}

/** The growths under way in this process, by the edition of the snapshot that they started from. */
const growing = new Map<string, Promise<void>>();

/**
 * Appends more of the result, to about twice the `needed` ids, unless another request has grown the
 * snapshot since `seen`. The caller reads again to learn whether that is enough.
 */
export function grow<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  needed: number,
): Promise<void> {
  const { cursorId } = snapshot.list;
  if (!cursorId) return append(snapshot, seen, needed);
  const key = `${cursorId} ${seen.info.edition}`;
  // Another request's failure may be its own, as when its client left. This one then tries itself.
  const shared = growing.get(key)?.catch(() => {});
  if (shared) return shared;
  const own = append(snapshot, seen, needed).finally(() => growing.delete(key));
  growing.set(key, own);
  return own;
}

export async function growToEnd<Row>(snapshot: Snapshot<Row>): Promise<SnapshotState> {
  for (;;) {
    const state = await snapshot.state();
    if (state.complete) return state;
    await grow(snapshot, state, END);
  }
}
