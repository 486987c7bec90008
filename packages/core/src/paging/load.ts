import type { Entry, Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import type { Window } from '../snapshot/window.ts';
import { loadRows } from '../source.ts';
import type { Stretch } from '../store/store.ts';
import { droppedRuns, toRecheck, toRestore } from './recheck.ts';

export interface LoadedRow<Row> extends Entry {
  row: Row;
}

/** What a walk has loaded before, by position, so that starting again costs no second `load`. */
export type RowCache<Row> = Map<number, Row | undefined>;

/** One step of a walk. Everything is in list order. */
export interface Load<Row> {
  found: LoadedRow<Row>[];
  /** Live positions with no row. */
  gaps: number[];
  /** Dropped positions that have a row again, or may have. */
  back: number[];
  /** The window's other live ids, which are not loaded. */
  earlier: Entry[];
  later: Entry[];
}

async function rowsOf<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  entries: readonly Entry[],
  cache: RowCache<Row>,
): Promise<(Row | undefined)[]> {
  const asked = cache.size > 0 ? entries.filter(({ position }) => !cache.has(position)) : entries;
  const ids = asked.map(({ id }) => id);
  const rows = ids.length > 0 ? await loadRows(await snapshot.source(state), ids) : [];
  if (asked === entries) return rows;
  return entries.map(({ position }) => (cache.has(position) ? cache.get(position) : rows.shift()));
}

/**
 * Loads the live ids of a window that lie in `span`, and with them the dropped ones there.
 *
 * @param unseen A further stretch, all of it dropped.
 */
export async function loadSpan<Row>(
  snapshot: Snapshot<Row>,
  { state, before, after }: Window,
  span: Stretch,
  unseen: Stretch | undefined,
  cache: RowCache<Row>,
): Promise<Load<Row>> {
  const live = before.concat(after);
  const isInSpan = (position: number): boolean => position >= span.start && position < span.end;
  const runs = droppedRuns(span, live.filter(isInSpan));
  if (unseen) runs.push(...droppedRuns(unseen, []));
  const dropped = runs.length > 0 ? new Set(toRecheck(runs)) : undefined;
  const positions = dropped ? [...live, ...dropped].sort((a, b) => a - b) : live;

  const load: Load<Row> = { found: [], gaps: [], back: [], earlier: [], later: [] };
  const wanted: Entry[] = [];
  for (const entry of await snapshot.entriesAt(positions)) {
    if (isInSpan(entry.position) || dropped?.has(entry.position)) wanted.push(entry);
    else (entry.position < span.start ? load.earlier : load.later).push(entry);
  }

  const rows = await rowsOf(snapshot, state, wanted, cache);
  wanted.forEach(({ position, id }, index) => {
    const row = rows[index];
    if (dropped?.has(position)) {
      if (row !== undefined) load.back.push(position);
    } else if (row === undefined) load.gaps.push(position);
    else load.found.push({ position, id, row });
  });
  if (!dropped || load.back.length === 0) return load;
  for (const [index, { position }] of wanted.entries()) cache.set(position, rows[index]);
  return { ...load, back: toRestore(runs, [...dropped], load.back) };
}
