import { TooManyResultsError } from '../errors.ts';
import { emit } from '../events.ts';
import type { Id } from '../ids/id.ts';
import type { Packed } from '../ids/pack.ts';
import { queryIds, type Source } from '../source.ts';
import type { SnapshotContent } from '../store/store.ts';
import type { Info, Notes } from './info.ts';
import type { Search } from './search.ts';

/** The start of a search's result, as one ids query gave it. */
export interface FirstIds {
  ids: readonly Id[];
  /** How many were asked for. */
  limit: number;
  /** Whether they are all, or all that `maxIds` allows. */
  complete: boolean;
  truncated: boolean;
  queryMs: number;
}

/** A snapshot's content, ready for the store. */
export interface Frozen {
  content: SnapshotContent;
  queryMs: number;
}

export function tooMany(maxIds: number): TooManyResultsError {
  return new TooManyResultsError(`This search matches more than ${maxIds} rows.`);
}

/** Applies `onMaxIds` to a result that is known to be past `maxIds`. */
export function reportTruncation<Row>(search: Search<Row>): void {
  const { maxIds, onMaxIds } = search.settings;
  emit(search, 'truncated', { maxIds, refused: onMaxIds === 'raise' });
  if (onMaxIds === 'raise') throw tooMany(maxIds);
}

/** Below `maxIds` it keeps one id more than `size`, so that a head's last page has its look-ahead. */
export async function firstIds<Row>(
  search: Search<Row>,
  source: Source<Row>,
  size: number,
): Promise<FirstIds> {
  const { maxIds } = search.settings;
  const limit = Math.min(size, maxIds);
  const started = performance.now();
  const found = await queryIds(source, limit + 1);
  const queryMs = performance.now() - started;
  const goesOn = found.length > limit;
  const truncated = goesOn && limit === maxIds;
  if (truncated) reportTruncation(search);
  const ids = goesOn ? found.slice(0, truncated ? limit : limit + 1) : found;
  return { ids, limit, complete: truncated || !goesOn, truncated, queryMs };
}

export function freeze(
  { limit, complete, truncated, queryMs }: Omit<FirstIds, 'ids' | 'limit'> & { limit?: number },
  { codec, list }: Packed,
  notes: Notes,
): Frozen {
  const info: Info = { codec, truncated, ...notes, asked: complete ? undefined : limit };
  return { content: { info: JSON.stringify(info), complete, list }, queryMs };
}
