import { aBoolean, anything, type Rules, wholeNumber } from '../check.ts';
import type { Id } from '../ids/id.ts';
import { MAX_BATCH } from '../options.ts';
import { onSnapshotGone } from '../snapshot/open.ts';
import { type Snapshot, SnapshotGone } from '../snapshot/snapshot.ts';
import { type Choice, type ChoiceOptions, type Chosen, choose, type Shown } from './choose.ts';
import { inSortOrder } from './sort-order.ts';
import { dropGone, rowsAt } from './survivors.ts';

export interface BatchOptions extends ChoiceOptions {
  /** The most rows in a batch, up to 1,000. Default 500. */
  batchSize?: number;
}

export const batchRules: Rules<BatchOptions> = {
  batchSize: wholeNumber(1, MAX_BATCH),
  only: anything,
  except: anything,
  allowTruncated: aBoolean,
  allowUnfinished: aBoolean,
};

/** A snapshot's surviving rows in order. Each batch is loaded when it is asked for. */
export interface Batches<Row> extends AsyncIterable<Row[]> {
  /** The most rows that the batches can hold. */
  totalCount: number;
  /** How many of those turned out to be gone, so far. */
  goneCount: number;
  /** The ticked ids that were not given, so far: the search lacks them, or their rows are gone. */
  skipped: Id[];
}

const TOUCH_MS = 60_000;

/** How long a store evicts a snapshot last, each time that an action reads it. */
export const HOLD_MS: number = 3 * TOUCH_MS;

/** A consumer may stall for longer than `ttlMs`. Returns a function that stops the timer. */
function keepAlive<Row>(snapshot: Snapshot<Row>): () => void {
  const stop = (): void => clearInterval(timer);
  // A failure shows at the next batch. Stopping here ends the timer of an abandoned iterator.
  const touch = (): unknown =>
    snapshot.state().catch((error) => error instanceof SnapshotGone && stop());
  const timer = setInterval(touch, Math.min(snapshot.search.settings.ttlMs / 3, TOUCH_MS)).unref();
  return stop;
}

/** Goes by position, so neither rows that change nor what other requests drop shift anything. */
function batchesAt<Row>(
  snapshot: Snapshot<Row>,
  { state, positions, ticked, missing }: Chosen,
  size: number,
  changesRows: boolean,
): Batches<Row> {
  async function* iterate(): AsyncGenerator<Row[]> {
    const stop = keepAlive(snapshot);
    batches.goneCount = 0;
    batches.skipped.length = missing.length;
    try {
      for (let start = 0; start < positions.length; start += size) {
        const batch = [...positions.subarray(start, start + size)];
        const loaded = await rowsAt(snapshot, state, batch);
        for (const [index, position] of ticked ? batch.entries() : [])
          if (loaded[index] === undefined) batches.skipped.push(ticked?.get(position) as Id);
        const rows = loaded.filter((row) => row !== undefined);
        batches.goneCount += loaded.length - rows.length;
        if (rows.length > 0) yield rows;
        // The action's own result stands even if this fails.
        if (changesRows) await dropGone(snapshot, state, batch).catch(() => {});
      }
    } catch (error) {
      onSnapshotGone(snapshot.search, error);
    } finally {
      stop();
    }
  }
  const batches: Batches<Row> = {
    totalCount: positions.length,
    goneCount: 0,
    skipped: [...missing],
    [Symbol.asyncIterator]: iterate,
  };
  return batches;
}

/** Every refusal comes from this promise, before any row is given. */
export async function batchesOf<Row>(
  snapshot: Snapshot<Row>,
  shown: Shown | undefined,
  options: BatchOptions & Choice,
): Promise<Batches<Row>> {
  snapshot.holdMs = HOLD_MS;
  const chosen = await choose(snapshot, shown, options);
  if (options.allowUnfinished) chosen.positions = await inSortOrder(snapshot, chosen);
  // An export changes no row, and no reader waits for the total after a job.
  const changesRows = !options.allowUnfinished && !shown?.isChosen;
  return batchesAt(snapshot, chosen, options.batchSize ?? 500, changesRows);
}
