import { TooManyResultsError } from '../errors.ts';
import { emit } from '../events.ts';
import { type Id, mapKeyOf } from '../ids/id.ts';
import type { Packed } from '../ids/pack.ts';
import { queryIds, type Source } from '../source.ts';
import type { SnapshotContent } from '../store/store.ts';
import { type Notes, writeInfo } from './info.ts';
import { queryNewer } from './newer.ts';
import type { Search } from './search.ts';

/** The start of a search's result, less the rows that are newer than the search. */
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
  { newest, total }: Pick<Notes, 'newest' | 'total'>,
): Promise<FirstIds> {
  const { maxIds } = search.settings;
  const limit = Math.min(size, maxIds);
  const started = performance.now();
  // Newer rows must not use up `maxIds`, so at that limit the query gets spare room for them.
  for (let spare = 0; ; ) {
    const found = await queryIds(source, limit + spare + 1, total);
    // Asked second, so that it has every newer row that the ids query saw.
    const newer = new Set((await queryNewer(source, newest, maxIds + spare))?.map(mapKeyOf));
    const older = newer.size > 0 ? found.filter((id) => !newer.has(mapKeyOf(id))) : found;
    const truncated = limit === maxIds && older.length > limit;
    const complete = truncated || found.length <= limit + spare;
    if (truncated) reportTruncation(search);
    if (complete || limit < maxIds) {
      const ids = older.length > limit ? older.slice(0, truncated ? limit : limit + 1) : older;
      return { ids, limit, complete, truncated, queryMs: performance.now() - started };
    }
    spare = 2 * newer.size;
  }
}

export function freeze(
  { limit, complete, truncated, queryMs }: Omit<FirstIds, 'ids' | 'limit'> & { limit?: number },
  { codec, list }: Packed,
  notes: Notes,
): Frozen {
  const info = writeInfo({ codec, truncated, ...notes, asked: complete ? undefined : limit });
  return { content: { info, complete, list }, queryMs };
}
