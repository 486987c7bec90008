import { setImmediate } from 'node:timers/promises';
import { emit } from '../events.ts';
import { MAX_BATCH } from '../options.ts';
import { grow } from '../snapshot/grow.ts';
import { END } from '../snapshot/ranks.ts';
import type { Entry, Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { readWindow, type Start, type Window } from '../snapshot/window.ts';
import type { Stretch } from '../store/store.ts';
import { type Load, type LoadedRow, loadSpan, type RowCache } from './load.ts';
import { WITNESSES } from './witnesses.ts';

export interface WalkRequest {
  from: Start;
  backward: boolean;
  /** How many rows to find, besides one of look-ahead. */
  size: number;
  /** A boundary that the walk does not pass. */
  limit?: number;
  /** How many live ids to give beyond the rows, in the direction of travel. */
  reach?: number;
}

/** Consecutive rows of a snapshot, and how they sit in it. */
export interface Run<Row> {
  state: SnapshotState;
  /** The position of the boundary where the walk began. */
  origin: number;
  /** In list order. Fewer than were asked for only if the walk came to its end. */
  rows: LoadedRow<Row>[];
  /** The look-ahead: the row that follows these in the direction of travel. */
  onward: LoadedRow<Row> | undefined;
  /** How many live rows come before and after these. */
  before: number;
  after: number;
  /** The nearest few of them, in list order. */
  earlier: Entry[];
  later: Entry[];
}

/** How far a start lies past the end of the snapshot. */
const shortfall = ({ state }: Window, start: Start): number =>
  Math.max(0, 'rank' in start ? start.rank - state.live : start.position - state.count);

/** Reads a window, and grows the snapshot until `lacking` ids follow the start or it is complete. */
async function readGrowing<Row>(
  snapshot: Snapshot<Row>,
  { backward, limit = END, reach = WITNESSES }: WalkRequest,
  start: Start,
  size: number,
  lacking: number,
): Promise<Window> {
  const [before, after] = backward ? [size + reach, WITNESSES] : [WITNESSES, size + reach];
  for (;;) {
    const window = await readWindow(snapshot, start, before, after);
    const { complete, count } = window.state;
    if (complete || window.after.length >= lacking || (!backward && limit < count)) return window;
    await grow(snapshot, window.state, count + shortfall(window, start) + lacking);
  }
}

/** From a boundary through `size` live ids, or else to the end of the request. */
function spanOf(request: WalkRequest, window: Window, from: number, size: number): Stretch {
  const { backward, limit = backward ? 0 : END } = request;
  const { state, before, after } = window;
  if (backward) return { start: Math.min(from, Math.max(limit, before.at(-size) ?? 0)), end: from };
  const end = Math.min(limit, (after[size - 1] ?? state.count - 1) + 1);
  return { start: from, end: Math.max(from, end) };
}

/** The dropped ids behind the origin, if no live one is there. No link would lead to them. */
function unseenOf({ backward }: WalkRequest, window: Window, origin: number): Stretch | undefined {
  if (backward) return window.after.length ? undefined : { start: origin, end: window.state.count };
  return window.before.length ? undefined : { start: 0, end: origin };
}

interface Traversal<Row> {
  origin: number;
  first: Window;
  state: SnapshotState;
  /** All its loads as one. */
  load: Load<Row>;
  loads: number;
  reachedEnd: boolean;
}

/** Adds the next load of a walk to those before it. */
function join<Row>(all: Load<Row>, next: Load<Row>, backward: boolean): Load<Row> {
  all.gaps.push(...next.gaps);
  const [left, right] = backward ? [next, all] : [all, next];
  const found = left.found.concat(right.found);
  return { found, gaps: all.gaps, back: next.back, earlier: left.earlier, later: right.later };
}

/** Loads spans that double, until it has enough rows, the request ends, or dropped rows are back. */
async function traverse<Row>(
  snapshot: Snapshot<Row>,
  request: WalkRequest,
  cache: RowCache<Row>,
): Promise<Traversal<Row>> {
  const { from, backward, limit } = request;
  let size = request.size + 1;
  let lacking = size;
  // From the end of a head, nobody knows what lies behind.
  const first = await readGrowing(snapshot, request, from, size, backward ? 1 : size);
  const origin =
    'rank' in from ? (first.before.at(-1) ?? -1) + 1 : Math.min(from.position, first.state.count);
  for (let window = first, position = origin, loads = 1, all: Load<Row> | undefined; ; loads++) {
    const { state } = window;
    const span = spanOf(request, window, position, size);
    const unseen = window === first ? unseenOf(request, window, origin) : undefined;
    const load = await loadSpan(snapshot, window, span, unseen, cache);
    all = all ? join(all, load, backward) : load;
    lacking -= load.found.length;
    position = backward ? span.start : span.end;
    const reachedEnd = backward ? position === 0 : position === state.count && state.complete;
    const isAtLimit = limit !== undefined && (backward ? position <= limit : position >= limit);
    if (lacking <= 0 || reachedEnd || isAtLimit || load.back.length > 0)
      return { origin, first, state, load: all, loads, reachedEnd };
    if (size === MAX_BATCH) await setImmediate();
    size = Math.min(size * 2, MAX_BATCH);
    const atLeast = backward ? 0 : Math.min(size, lacking);
    window = await readGrowing(snapshot, request, { position }, size, atLeast);
  }
}

function runOf<Row>({ backward, size }: WalkRequest, traversal: Traversal<Row>): Run<Row> {
  const { origin, first, state, reachedEnd } = traversal;
  const { found, gaps, earlier, later } = traversal.load;
  // Counted from the first read: later ones may include the same gaps, found by another tab.
  const following = first.state.live - first.rank + state.count - first.state.count;
  const unchecked = (backward ? first.rank : following) - gaps.length;
  const rows = backward ? found.splice(Math.max(0, found.length - size)) : found.splice(0, size);
  const beyond = reachedEnd ? found.length : Math.max(found.length, unchecked - rows.length);
  return {
    state,
    origin,
    rows,
    onward: found.at(backward ? -1 : 0),
    before: backward ? beyond : first.rank,
    after: backward ? following : beyond,
    earlier: backward ? earlier.concat(found) : earlier,
    later: backward ? later : (found as Entry[]).concat(later),
  };
}

/**
 * The one walk over a snapshot. It loads rows from a start onward, and drops the ids that have
 * none. If it meets dropped ids that have a row again, it restores them and starts over.
 */
export async function walk<Row>(snapshot: Snapshot<Row>, request: WalkRequest): Promise<Run<Row>> {
  const started = performance.now();
  const cache: RowCache<Row> = new Map();
  for (;;) {
    const traversal = await traverse(snapshot, request, cache);
    const { back, gaps } = traversal.load;
    if (back.length > 0) {
      await snapshot.restore(back);
      continue;
    }
    // Only now, so that a load that throws drops nothing.
    if (gaps.length > 0) {
      await snapshot.drop(gaps);
      const durationMs = performance.now() - started;
      emit(snapshot.search, 'backfill', {
        dropped: gaps.length,
        loads: traversal.loads,
        durationMs,
      });
    }
    return runOf(request, traversal);
  }
}
