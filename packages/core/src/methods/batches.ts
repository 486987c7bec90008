import { aBoolean, type Rules, wholeNumber } from '../check.ts';
import { UnfinishedSnapshotError } from '../errors.ts';
import { MAX_BATCH } from '../options.ts';
import type { Paging } from '../paging/input.ts';
import { tooMany } from '../snapshot/freeze.ts';
import { afterLoss, withStoredSnapshot } from '../snapshot/open.ts';
import { ALL_MARKS, markedPositions } from '../snapshot/ranks.ts';
import type { Search } from '../snapshot/search.ts';
import { type Snapshot, SnapshotGone, type SnapshotState } from '../snapshot/snapshot.ts';
import { loadRows } from '../source.ts';

export interface BatchOptions {
  /** The most rows in a batch, up to 1,000. Default 500. */
  batchSize?: number;
  /** Go ahead with a truncated snapshot, which lacks rows that match. Default false: 422. */
  allowTruncated?: boolean;
  /**
   * Go ahead with rows that the reader has not counted: those beyond a head, and dropped ones that
   * are back. Default false: 409.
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
  /** How many of those turned out to be gone, so far. */
  goneCount: number;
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

/** The row at each position. Undefined for one that is gone. */
async function rowsAt<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  positions: readonly number[],
): Promise<(Row | undefined)[]> {
  const ids = (await snapshot.entriesAt(positions)).map((entry) => entry.id);
  return loadRows(await snapshot.source(state), ids);
}

/** Asks for every dropped id again. Gives the positions that are still gone, and those that are not. */
async function recheck<Row>(
  snapshot: Snapshot<Row>,
): Promise<{ gone: Set<number>; back: number[] }> {
  const { slice, state } = await snapshot.read(ALL_MARKS);
  const dropped = markedPositions(slice);
  const [gone, back] = [new Set<number>(), [] as number[]];
  for (let start = 0; start < dropped.length; start += MAX_BATCH) {
    const positions = dropped.slice(start, start + MAX_BATCH);
    const rows = await rowsAt(snapshot, state, positions);
    for (const [index, position] of positions.entries()) {
      if (rows[index] === undefined) gone.add(position);
      else back.push(position);
    }
  }
  return { gone, back };
}

/** Goes by position, so neither rows that change nor what other requests drop shift anything. */
function batchesOf<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  gone: ReadonlySet<number>,
  size: number,
): Batches<Row> {
  async function* iterate(): AsyncGenerator<Row[]> {
    const stop = keepAlive(snapshot);
    batches.goneCount = 0;
    try {
      for (let position = 0; position < state.count; ) {
        const positions: number[] = [];
        for (; position < state.count && positions.length < size; position++) {
          if (!gone.has(position)) positions.push(position);
        }
        if (positions.length === 0) return;
        const rows = (await rowsAt(snapshot, state, positions)).filter((row) => row !== undefined);
        batches.goneCount += positions.length - rows.length;
        if (rows.length > 0) yield rows;
      }
    } catch (error) {
      afterLoss(snapshot.search, error);
    } finally {
      stop();
    }
  }
  const totalCount = state.count - gone.size;
  const batches: Batches<Row> = { totalCount, goneCount: 0, [Symbol.asyncIterator]: iterate };
  return batches;
}

/** Every refusal comes from this promise, before any row is given. */
export function serveBatches<Row>(
  search: Search<Row>,
  { cursorId, seam }: Paging,
  { batchSize = 500, allowTruncated = false, allowUnfinished = false }: BatchOptions,
): Promise<Batches<Row>> {
  return withStoredSnapshot(search, cursorId, [], async (snapshot) => {
    let state = await snapshot.state();
    // A form that said "200+" must not act on thousands because another tab has counted them since.
    if ((!state.complete || seam?.complete === false) && !allowUnfinished) {
      throw new UnfinishedSnapshotError(
        'This list has not been counted to its end. Open its last page, then try again.',
      );
    }
    for (; !state.complete; state = await snapshot.state()) await snapshot.grow(state);
    if (state.info.truncated && !allowTruncated) throw tooMany(search.settings.maxIds);
    const { gone, back } = await recheck(snapshot);
    if (back.length > 0) await snapshot.restore(back);
    if (back.length > 0 && !allowUnfinished) {
      throw new UnfinishedSnapshotError(
        'Some rows that had left this list are back, and were not counted. Check it, then try again.',
      );
    }
    return batchesOf(snapshot, state, gone, batchSize);
  });
}
