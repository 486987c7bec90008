import { emit } from '../events.ts';
import { MAX_BATCH } from '../options.ts';
import type { Entry, Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { type Anchor, END, readWindow, type Window } from '../snapshot/window.ts';
import { loadRows } from '../source.ts';

export interface Found<Row> extends Entry {
  row: Row;
}

export interface Route {
  from: Anchor;
  backward: boolean;
  /** How many rows to find, besides one of look-ahead. */
  size: number;
  /** The walk stops short of this position. */
  stopAt?: number;
}

/** Consecutive rows of a snapshot, and how they sit in it. */
export interface Run<Row> {
  state: SnapshotState;
  /** In list order. Fewer than were asked for only if the walk came to its end. */
  rows: Found<Row>[];
  /** Live rows before and after these. */
  before: number;
  after: number;
  /** The nearest live id on each side. Only the one in the direction of travel has been loaded. */
  prev: Entry | Found<Row> | undefined;
  next: Entry | Found<Row> | undefined;
}

/** Reads a window, and grows the snapshot until `lacking` ids follow the anchor or it is complete. */
async function readGrowing<Row>(
  snapshot: Snapshot<Row>,
  anchor: Anchor,
  { backward, stopAt = END }: Route,
  size: number,
  lacking: number,
): Promise<Window> {
  for (;;) {
    const window = await readWindow(snapshot, anchor, backward ? size : 1, backward ? 1 : size);
    const { state, after } = window;
    if (state.complete || after.length >= lacking || (!backward && stopAt < state.count))
      return window;
    await snapshot.grow(state);
  }
}

/**
 * The one walk over a snapshot. It loads rows from an anchor onward, in batches that double, until
 * it has enough or the list ends. Then it drops the ids that had no row.
 */
export async function walk<Row>(snapshot: Snapshot<Row>, route: Route): Promise<Run<Row>> {
  const { from, backward, size, stopAt = backward ? -1 : END } = route;
  const started = performance.now();
  const need = size + 1;
  // From the end of a head, nobody knows what lies behind.
  const first = await readGrowing(snapshot, from, route, need, backward ? 1 : need);
  const [behind] = await snapshot.entriesAt(backward ? first.after : first.before);
  const found: Found<Row>[] = [];
  const gaps: number[] = [];
  let [window, batch, loads, ranOut] = [first, need, 0, false];
  for (;;) {
    const offered = backward ? window.before : window.after;
    const entries = await snapshot.entriesAt(
      offered.filter((position) => (backward ? position > stopAt : position < stopAt)),
    );
    ranOut = window.state.complete && offered.length < batch && entries.length === offered.length;
    const last = (backward ? entries.reverse() : entries).at(-1);
    if (!last) break;
    const ids = entries.map((entry) => entry.id);
    const rows = await loadRows(await snapshot.source(window.state), ids);
    loads++;
    entries.forEach(({ position, id }, index) => {
      const row = rows[index];
      if (row === undefined) gaps.push(position);
      else found.push({ position, id, row });
    });
    if (found.length >= need || ranOut || entries.length < offered.length) break;
    batch = Math.min(batch * 2, MAX_BATCH);
    const anchor = { position: last.position + (backward ? 0 : 1) };
    const lacking = backward ? 0 : Math.min(batch, need - found.length);
    window = await readGrowing(snapshot, anchor, route, batch, lacking);
  }

  // Only now, so that a load that throws drops nothing.
  if (gaps.length > 0) {
    await snapshot.mark(gaps, true);
    const durationMs = performance.now() - started;
    emit(snapshot.search, 'backfill', { dropped: gaps.length, loads, durationMs });
  }

  // Counted from the first read: later ones may include the same gaps, found by another tab.
  const { state } = window;
  const beyond = first.state.live - first.rank + state.count - first.state.count;
  const rows = found.slice(0, size);
  const unwalked = (backward ? first.rank : beyond) - gaps.length;
  const ahead = (ranOut ? Math.min(unwalked, found.length) : unwalked) - rows.length;
  return backward
    ? { state, rows: rows.reverse(), before: ahead, after: beyond, prev: found[size], next: behind }
    : { state, rows, before: first.rank, after: ahead, prev: behind, next: found[size] };
}

/** The row beside a run, if its walk loaded it. */
export const loaded = <Row>(side: Run<Row>['next']): Found<Row> | undefined =>
  side && 'row' in side ? side : undefined;
