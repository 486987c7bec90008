import { randomInt } from 'node:crypto';
import { TooManyResultsError } from '../errors.ts';
import { emit } from '../events.ts';
import type { Id } from '../ids/id.ts';
import { pack } from '../ids/pack.ts';
import { queryIds, type Source } from '../source.ts';
import type { SnapshotContent } from '../store/store.ts';
import type { Search } from './search.ts';

/** What the paginator notes beside a snapshot's ids. Stored as JSON. */
export interface Info {
  codec: string;
  takenAt: number;
  truncated: boolean;
  stamp?: string | undefined;
  /** How many ids the snapshot had before it grew. */
  head?: number;
  /**
   * Random for each growth. A failover can undo one, and the next may append other ids, so a
   * position past the head means something only together with this.
   */
  edition?: number;
}

export interface Frozen {
  content: SnapshotContent;
  queryMs: number;
}

export function tooMany(maxIds: number): TooManyResultsError {
  return new TooManyResultsError(`This search matches more than ${maxIds} rows.`);
}

/** The notes of a snapshot of `count` ids, once it has grown. */
export const grownInfo = (
  { takenAt, stamp }: Info,
  count: number,
): Omit<Info, 'codec' | 'truncated'> => ({
  takenAt,
  stamp,
  head: count,
  edition: randomInt(1, 2 ** 24),
});

/**
 * Packs the ids that are `frozen` already, then those of the result's first `size` that they lack.
 * Below `maxIds` it keeps one id more, so that the last page of a head has its look-ahead.
 */
export async function freeze<Row>(
  search: Search<Row>,
  source: Source<Row>,
  size: number,
  notes: Omit<Info, 'codec' | 'truncated'>,
  frozen: readonly Id[] = [],
): Promise<Frozen> {
  const { maxIds, onMaxIds } = search.settings;
  const limit = Math.min(size, maxIds);
  const started = performance.now();
  const found = await queryIds(source, limit + 1);
  const queryMs = performance.now() - started;
  const goesOn = found.length > limit;
  const truncated = goesOn && limit === maxIds;
  if (truncated) {
    emit(search, 'truncated', { maxIds, refused: onMaxIds === 'raise' });
    if (onMaxIds === 'raise') throw tooMany(maxIds);
  }
  const ids = goesOn ? found.slice(0, truncated ? limit : limit + 1) : found;
  const { codec, list } = await pack(frozen.length > 0 ? frozen.concat(ids) : ids);
  const info = JSON.stringify({ codec, truncated, ...notes } satisfies Info);
  return { content: { info, complete: truncated || !goesOn, list }, queryMs };
}
