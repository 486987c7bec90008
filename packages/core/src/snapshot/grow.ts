import type { Id } from '../ids/id.ts';
import { freeze } from './freeze.ts';
import { grownNotes } from './info.ts';
import { END } from './ranks.ts';
import type { Snapshot, SnapshotState } from './snapshot.ts';
import { inTurn } from './turns.ts';

/** The growths under way in this process, by the edition of the snapshot that they started from. */
const growing = new Map<string, Promise<void>>();

async function append<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  size: number,
): Promise<void> {
  const started = performance.now();
  const frozen: Id[] = [];
  for await (const { ids, state } of snapshot.chunks(seen)) {
    // Another process was quicker.
    if (state.stored !== seen.stored) return;
    frozen.push(...ids);
  }
  const notes = grownNotes(seen.info, seen.count);
  const grown = await freeze(snapshot.search, await snapshot.source(seen), size, notes, frozen);
  await snapshot.list.append(seen.stored, grown, started);
}

/**
 * Appends more of the result, to about twice the `needed` ids, unless another request has grown the
 * snapshot since `seen`. The caller reads again to learn whether that is enough.
 */
export function grow<Row>(
  snapshot: Snapshot<Row>,
  seen: SnapshotState,
  needed: number,
): Promise<void> {
  // Repeats may have left it with fewer ids than it asked for, and asking the same gets no further.
  const size = 2 * Math.max(needed, seen.info.asked ?? seen.count);
  const { cursorId } = snapshot.list;
  if (!cursorId) return append(snapshot, seen, size);
  const key = `${cursorId} ${seen.info.edition}`;
  const growth =
    growing.get(key) ??
    inTurn(snapshot.search, 'growth', size, () => append(snapshot, seen, size)).finally(() =>
      growing.delete(key),
    );
  growing.set(key, growth);
  return growth;
}

export async function growToEnd<Row>(snapshot: Snapshot<Row>): Promise<SnapshotState> {
  for (;;) {
    const state = await snapshot.state();
    if (state.complete) return state;
    await grow(snapshot, state, END);
  }
}
