import { TooManyResultsError } from '../errors.ts';
import { emit } from '../events.ts';
import type { Id } from '../ids/id.ts';
import { pack } from '../ids/pack.ts';
import { queryCount, queryIds, type Source } from '../source.ts';
import type { SnapshotContent } from '../store/store.ts';
import type { Info, Notes } from './info.ts';
import type { Search } from './search.ts';

export interface Frozen {
  content: SnapshotContent;
  queryMs: number;
}

export function tooMany(maxIds: number): TooManyResultsError {
  return new TooManyResultsError(`This search matches more than ${maxIds} rows.`);
}

/**
 * Packs the ids that are `frozen` already, then those of the result's first `size` that they lack.
 * Below `maxIds` it keeps one id more, so that the last page of a head has its look-ahead.
 */
export async function freeze<Row>(
  search: Search<Row>,
  source: Source<Row>,
  size: number,
  notes: Notes,
  frozen: readonly Id[] = [],
): Promise<Frozen> {
  const { maxIds, onMaxIds, count } = search.settings;
  const limit = Math.min(size, maxIds);
  const started = performance.now();
  const found = await queryIds(source, limit + 1);
  const goesOn = found.length > limit;
  const truncated = goesOn && limit === maxIds;
  const isRefused = onMaxIds === 'raise';
  const isCounted = count && goesOn && frozen.length === 0 && !(truncated && isRefused);
  const total = isCounted ? await queryCount(source) : notes.total;
  const queryMs = performance.now() - started;
  if (truncated || (isRefused && isCounted && (total ?? 0) > maxIds)) {
    emit(search, 'truncated', { maxIds, refused: isRefused });
    if (isRefused) throw tooMany(maxIds);
  }
  const ids = goesOn ? found.slice(0, truncated ? limit : limit + 1) : found;
  const { codec, list } = await pack(frozen.length > 0 ? frozen.concat(ids) : ids);
  const complete = truncated || !goesOn;
  const info: Info = { codec, truncated, ...notes, total, asked: complete ? undefined : limit };
  return { content: { info: JSON.stringify(info), complete, list }, queryMs };
}
