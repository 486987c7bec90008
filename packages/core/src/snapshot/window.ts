import type { Reading } from '../store/store.ts';
import { END, Ranks } from './ranks.ts';
import { type Snapshot, SnapshotGone, type SnapshotState } from './snapshot.ts';

/** A boundary between ids: the one with this many live ids, or positions, before it. */
export type Start = { rank: number } | { position: number };

/** The live ids nearest to a start, as one read saw them. */
export interface Window {
  state: SnapshotState;
  /** Live ids before the start. A start past the end is at the end. */
  rank: number;
  /** Positions on each side of the start, in list order. */
  before: number[];
  after: number[];
}

/** Room for dropped ids among the live ones, so that a few cost no second read. */
const withSlack = (count: number): number => count + Math.min(count, 64) + 4;

/** Marks are cheap, so they are read this much further than ids. */
const MARGIN = 256;

function readingAt(at: number, before: number, after: number, padded: boolean): Reading {
  const stretch = (back: number, on: number): Reading['marks'] =>
    at === END
      ? { start: -back, end: END }
      : { start: Math.max(0, at - back), end: Math.min(END, at + on) };
  const [back, on] = [withSlack(before), withSlack(after)];
  return { ids: [stretch(back, on)], marks: stretch(back + MARGIN, on + MARGIN), padded };
}

/**
 * Finds up to `before` live ids on one side of a start, and up to `after` on the other.
 *
 * Drops move a rank's position on by at most their number, so marks that are padded by it hold any
 * rank's position. Only a window that reaches across a long dropped run needs a second read.
 */
export async function readWindow<Row>(
  snapshot: Snapshot<Row>,
  start: Start,
  before: number,
  after: number,
): Promise<Window> {
  const at = 'rank' in start ? start.rank : start.position;
  for (let reading = readingAt(at, before, after, ('rank' in start)); ; ) {
    const { state, slice } = await snapshot.read(reading);
    const ranks = new Ranks(reading, slice);
    // A damaged snapshot, whose marks disagree with their count, would keep a walk going for ever.
    const liveBeyond = state.live - ranks.rankAt(ranks.end);
    if (liveBeyond < 0 || liveBeyond > state.count - ranks.end) throw new SnapshotGone();
    const from = Math.min(at, 'rank' in start ? state.live : state.count);
    const rank = 'rank' in start ? from : ranks.rankAt(from);
    const [first, last] = [Math.max(0, rank - before), Math.min(state.live, rank + after)];
    const positions = ranks.positions(first, last);
    if (positions.length === last - first) {
      return { state, rank, before: positions.splice(0, rank - first), after: positions };
    }
    const marksFrom = ranks.rankAt(ranks.start) > first ? first : ranks.start;
    const padded = 'rank' in start || ranks.rankAt(ranks.end) < last;
    const end = Math.max(ranks.end, Math.min(END, at + after));
    reading = { ids: reading.ids, marks: { start: marksFrom, end }, padded };
  }
}
