import type { Entry, Snapshot } from '../snapshot/snapshot.ts';
import type { Window } from '../snapshot/window.ts';
import { loadRows } from '../source.ts';
import type { Stretch } from '../store/store.ts';
import { droppedRuns, toRecheck, toRestore } from './recheck.ts';

export interface Found<Row> extends Entry {
  row: Row;
}

/** What a walk has loaded before, by position, so that starting again costs no second `load`. */
export type Known<Row> = Map<number, Row | undefined>;

/** One step of a walk. Everything is in list order. */
export interface Batch<Row> {
  found: Found<Row>[];
  /** Live positions with no row. */
  gaps: number[];
  /** Dropped positions that have a row again, or may have. */
  back: number[];
  /** The window's other live ids, which are not loaded. */
  earlier: Entry[];
  later: Entry[];
}

/** Loads the live ids of a window that lie in `span`, and with them the dropped ones there. */
export async function loadBatch<Row>(
  snapshot: Snapshot<Row>,
  { state, before, after }: Window,
  span: Stretch,
  unseen: Stretch | undefined,
  known: Known<Row>,
): Promise<Batch<Row>> {
  const live = before.concat(after);
  const inSpan = live.filter((position) => position >= span.start && position < span.end);
  const runs = droppedRuns(span, inSpan).concat(unseen ? droppedRuns(unseen, []) : []);
  const dropped = toRecheck(runs);
  const isDropped = new Set(dropped);
  const entries = await snapshot.entriesAt(
    dropped.length > 0 ? live.concat(dropped).sort((a, b) => a - b) : live,
  );

  const batch: Batch<Row> = { found: [], gaps: [], back: [], earlier: [], later: [] };
  const wanted: Entry[] = [];
  for (const entry of entries) {
    const { position } = entry;
    if (isDropped.has(position) || (position >= span.start && position < span.end))
      wanted.push(entry);
    else batch[position < span.start ? 'earlier' : 'later'].push(entry);
  }

  const ids = wanted.filter(({ position }) => !known.has(position)).map(({ id }) => id);
  const loaded = ids.length > 0 ? await loadRows(await snapshot.source(state), ids) : [];
  let next = 0;
  const rows = wanted.map(({ position }) =>
    known.has(position) ? known.get(position) : loaded[next++],
  );
  wanted.forEach(({ position, id }, index) => {
    const row = rows[index];
    if (isDropped.has(position)) {
      if (row !== undefined) batch.back.push(position);
    } else if (row === undefined) batch.gaps.push(position);
    else batch.found.push({ position, id, row });
  });
  if (batch.back.length === 0) return batch;
  for (const [index, { position }] of wanted.entries()) known.set(position, rows[index]);
  return { ...batch, back: toRestore(runs, dropped, batch.back) };
}
