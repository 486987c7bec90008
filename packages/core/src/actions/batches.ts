import { aBoolean, anything, type Rules, wholeNumber } from '../check.ts';
import { UnfinishedSnapshotError } from '../errors.ts';
import { MAX_BATCH } from '../options.ts';
import { tooMany } from '../snapshot/freeze.ts';
import { growToEnd } from '../snapshot/grow.ts';
import { onSnapshotGone } from '../snapshot/open.ts';
import { type Snapshot, SnapshotGone, type SnapshotState } from '../snapshot/snapshot.ts';
import { recheck, rowsAt } from './survivors.ts';
import { chosenPositions, sparedPositions, type Ticked } from './ticked.ts';

export interface BatchOptions {
  /** The most rows in a batch, up to 1,000. Default 500. */
  batchSize?: number;
  /** Only these rows of the snapshot. If the option is there at all, nothing means no rows. */
  only?: Ticked;
  /** All rows but these. */
  except?: Ticked;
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
}

const TOUCH_MS = 60_000;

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
  state: SnapshotState,
  positions: readonly number[],
  size: number,
): Batches<Row> {
  async function* iterate(): AsyncGenerator<Row[]> {
    const stop = keepAlive(snapshot);
    batches.goneCount = 0;
    try {
      for (let start = 0; start < positions.length; start += size) {
        const loaded = await rowsAt(snapshot, state, positions.slice(start, start + size));
        const rows = loaded.filter((row) => row !== undefined);
        batches.goneCount += loaded.length - rows.length;
        if (rows.length > 0) yield rows;
      }
    } catch (error) {
      onSnapshotGone(snapshot.search, error);
    } finally {
      stop();
    }
  }
  const totalCount = positions.length;
  const batches: Batches<Row> = { totalCount, goneCount: 0, [Symbol.asyncIterator]: iterate };
  return batches;
}

/** Every position whose row the reader has counted, or the caller allows. */
async function allPositions<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  sawAll: boolean,
  { allowTruncated, allowUnfinished }: BatchOptions,
): Promise<number[]> {
  // A form that said "200+" must not act on thousands because another tab has counted them since.
  if (!allowUnfinished && !(sawAll && state.complete)) throw new UnfinishedSnapshotError('head');
  if (state.info.truncated && !allowTruncated)
    throw tooMany(Math.min(state.count, snapshot.search.settings.maxIds));
  const { gone, back } = await recheck(snapshot);
  if (back.length > 0) {
    await snapshot.restore(back);
    if (!allowUnfinished) throw new UnfinishedSnapshotError('back');
  }
  const positions: number[] = [];
  for (let at = 0; at < state.count; at++) if (!gone.has(at)) positions.push(at);
  return positions;
}

/**
 * Every refusal comes from this promise, before any row is given.
 *
 * @param sawAll Whether the reader's page was drawn from a complete snapshot.
 */
export async function batchesOf<Row>(
  snapshot: Snapshot<Row>,
  sawAll: boolean,
  options: BatchOptions,
): Promise<Batches<Row>> {
  snapshot.holdMs = 3 * TOUCH_MS;
  // A form with nothing ticked sends no field, which must not read as an option left out.
  const isAll = !('only' in options);
  const state = await (isAll && options.allowUnfinished ? growToEnd(snapshot) : snapshot.state());
  const chosen = isAll
    ? await allPositions(snapshot, state, sawAll, options)
    : await chosenPositions(snapshot, state, options.only);
  const spared = await sparedPositions(snapshot, state, options.except);
  const positions = spared.size > 0 ? chosen.filter((at) => !spared.has(at)) : chosen;
  return batchesAt(snapshot, state, positions, options.batchSize ?? 500);
}
