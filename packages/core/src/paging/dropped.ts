import { Ranks } from '../snapshot/ranks.ts';
import type { Served } from './serve.ts';

/** How far on each side of a page its dropped ids are looked for. */
const REACH = 50_000;

/** The most runs that are given on each side, since they are written into the page. */
const MAX_RUNS = 500;

/**
 * Reads which positions around a page are dropped. The function that it gives lists the start and the
 * end of each run of them, so that the browser script can stop counting ticks whose rows are gone.
 */
export async function readDropped<Row>({ snapshot, run }: Served<Row>): Promise<() => number[]> {
  const { state, origin, before, rows, after } = run;
  if (before + rows.length + after >= state.count) return () => [];
  const marks = { start: Math.max(0, origin - REACH), end: origin + REACH };
  // The page stands even if this fails.
  const read = await snapshot.read({ ids: [], marks, padded: false }).catch(() => undefined);
  return () => {
    if (!read) return [];
    const ranks = new Ranks(read.reading, read.slice);
    const edges: number[] = [];
    for (let at = ranks.start; at <= ranks.end; at++)
      if ((at < ranks.end && ranks.isDropped(at)) !== (edges.length % 2 === 1)) edges.push(at);
    const here = edges.filter((edge) => edge < origin).length & ~1;
    return edges.slice(Math.max(0, here - 2 * MAX_RUNS), here + 2 * MAX_RUNS);
  };
}
