import { emit } from '../events.ts';
import { MAX_BATCH } from '../options.ts';
import type { Entry, Snapshot, View } from '../snapshot/snapshot.ts';
import { loadRows } from '../source.ts';
import type { Anchor } from '../store/store.ts';

/** Past every position and rank. */
export const END: number = 2 ** 31 - 1;

export interface Found<Row> extends Entry {
  row: Row;
}

export interface Walk {
  from: Anchor;
  backward: boolean;
  /** How many rows to find. */
  need: number;
  /** The walk stops short of this position. */
  stopAt?: number | undefined;
}

export interface Filled<Row> {
  /** In the order of travel. Fewer than needed only if the walk came to its end. */
  found: Found<Row>[];
  /** The nearest live id on the other side of the anchor. It has not been loaded. */
  behind: Entry | undefined;
  /** Live ids on the other side of the anchor. */
  passed: number;
  /** Live ids on this side of the anchor, the found ones included. */
  ahead: number;
}

async function walk<Row>(snapshot: Snapshot<Row>, plan: Walk): Promise<Filled<Row> | undefined> {
  const { from, backward, need, stopAt } = plan;
  const started = performance.now();
  const read = (anchor: Anchor, size: number): Promise<View> =>
    snapshot.read({ anchor, before: backward ? size : 1, after: backward ? 1 : size });
  const isInRange = ({ position }: Entry): boolean =>
    stopAt === undefined || (backward ? position > stopAt : position < stopAt);

  const first = await read(from, need);
  const wasComplete = snapshot.complete;
  // From the end of a head, nobody knows what lies behind.
  if (!wasComplete && backward && first.after.length === 0) return undefined;

  const found: Found<Row>[] = [];
  const gaps: number[] = [];
  let loads = 0;
  let ranOut = false;
  for (let view = first, size = need; ; ) {
    const offered = backward ? view.before.toReversed() : view.after;
    const entries = offered.filter(isInRange);
    const last = entries.at(-1);
    ranOut = offered.length < size && entries.length === offered.length;
    if (!last || (ranOut && !backward && !wasComplete && found.length + entries.length < need))
      break;
    const rows = await loadRows(
      await snapshot.source(),
      entries.map((entry) => entry.id),
    );
    loads++;
    entries.forEach(({ position, id }, index) => {
      const row = rows[index];
      if (row === undefined) gaps.push(position);
      else found.push({ position, id, row });
    });
    if (found.length >= need || entries.length < size) break;
    size = Math.min(size * 2, MAX_BATCH);
    view = await read({ position: last.position + (backward ? 0 : 1) }, size);
  }

  // Only now, so that a load that throws drops nothing.
  if (gaps.length > 0) {
    await snapshot.drop(gaps);
    const durationMs = performance.now() - started;
    emit(snapshot.visit, 'backfill', { dropped: gaps.length, loads, durationMs });
  }
  const needsRest = ranOut && !backward && !wasComplete && found.length < need;
  if (needsRest || snapshot.complete !== wasComplete) return undefined;

  // Counted from the first read alone: later ones may include the same gaps, found by another tab.
  const [passed, unchecked] = backward
    ? [first.live - first.rank, first.rank]
    : [first.rank, first.live - first.rank];
  const ahead = ranOut ? Math.min(unchecked - gaps.length, found.length) : unchecked - gaps.length;
  return { found, behind: backward ? first.after[0] : first.before[0], passed, ahead };
}

/**
 * Loads rows from an anchor onward until it has enough or the list ends, and drops the ids that
 * have no row. A lazy snapshot is completed if its head does not suffice.
 */
export async function fill<Row>(snapshot: Snapshot<Row>, plan: Walk): Promise<Filled<Row>> {
  for (;;) {
    const filled = await walk(snapshot, plan);
    if (filled) return filled;
    await snapshot.finish();
  }
}
