import { aBoolean, type Rules, wholeNumber } from '../check.ts';
import { UnfinishedSnapshotError } from '../errors.ts';
import { MAX_BATCH } from '../options.ts';
import type { Paging } from '../paging/input.ts';
import { tooMany } from '../snapshot/freeze.ts';
import { afterLoss, withStoredSnapshot } from '../snapshot/open.ts';
import type { Search } from '../snapshot/search.ts';
import { type Snapshot, SnapshotGone } from '../snapshot/snapshot.ts';
import { readWindow } from '../snapshot/window.ts';
import { loadRows } from '../source.ts';

export interface BatchOptions {
  /** The most rows in a batch, up to 1,000. Default 500. */
  batchSize?: number;
  /** Go ahead with a truncated snapshot, which lacks rows that match. Default false: 422. */
  allowTruncated?: boolean;
  /**
   * Go ahead with a snapshot that is not complete by completing it, which takes in rows that the
   * visitor has not counted. Default false: 409.
   */
  allowUnfinished?: boolean;
}

export const batchRules: Rules<BatchOptions> = {
  batchSize: wholeNumber(1, MAX_BATCH),
  allowTruncated: aBoolean,
  allowUnfinished: aBoolean,
};

/** A snapshot's surviving rows in order. Each batch is loaded when it is asked for. */
export interface Batches<Row> extends AsyncIterable<Row[]> {
  /** The most rows that the batches can hold. */
  totalCount: number;
}

/** A consumer may stall for longer than `ttlMs`. Returns a function that stops the timer. */
function keepAlive<Row>(snapshot: Snapshot<Row>): () => void {
  const stop = (): void => clearInterval(timer);
  // A failure shows at the next batch. Stopping here ends the timer of an abandoned iterator.
  const touch = (): unknown =>
    snapshot.state().catch((error) => error instanceof SnapshotGone && stop());
  const timer = setInterval(touch, Math.min(snapshot.search.settings.ttlMs / 3, 60_000)).unref();
  return stop;
}

/** Goes by position, so rows that change or go meanwhile shift nothing. */
async function* iterate<Row>(snapshot: Snapshot<Row>, size: number): AsyncGenerator<Row[]> {
  const stop = keepAlive(snapshot);
  try {
    for (let position = 0; ; ) {
      const { state, after } = await readWindow(snapshot, { position }, 0, size);
      const entries = await snapshot.entriesAt(after);
      const last = entries.at(-1);
      if (!last) return;
      const ids = entries.map((entry) => entry.id);
      const loaded = await loadRows(await snapshot.source(state), ids);
      const rows = loaded.filter((row) => row !== undefined);
      if (rows.length > 0) yield rows;
      if (after.length < size) return;
      position = last.position + 1;
    }
  } catch (error) {
    afterLoss(snapshot.search, error);
  } finally {
    stop();
  }
}

/** Every refusal comes from this promise, before any row is loaded. */
export function serveBatches<Row>(
  search: Search<Row>,
  { cursorId, seam }: Paging,
  { batchSize = 500, allowTruncated = false, allowUnfinished = false }: BatchOptions,
): Promise<Batches<Row>> {
  return withStoredSnapshot(search, cursorId, [], async (snapshot) => {
    let state = await snapshot.state();
    // A form that said "200+" must not act on thousands because another tab has counted them since.
    if ((!state.complete || seam?.complete === false) && !allowUnfinished)
      throw new UnfinishedSnapshotError();
    for (; !state.complete; state = await snapshot.state()) await snapshot.grow(state);
    if (state.info.truncated && !allowTruncated) throw tooMany(search.settings.maxIds);
    return { totalCount: state.live, [Symbol.asyncIterator]: () => iterate(snapshot, batchSize) };
  });
}
