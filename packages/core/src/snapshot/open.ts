import { CursorExpiredError, SearchChangedError } from '../errors.ts';
import { emit } from '../events.ts';
import { isCursor, isForOtherSearch } from './cursor.ts';
import type { Search } from './search.ts';
import { OtherSearch, Snapshot, SnapshotGone } from './snapshot.ts';
import { StoredList } from './stored-list.ts';

/** What a caller can do without the cursor's snapshot. One that it leaves out is a refusal. */
export interface Fallbacks<Result> {
  /** For a cursor of another search, in place of a 400. */
  restart?: (() => Promise<Result>) | undefined;
  /** For a snapshot that is gone, in place of a 410, if `onExpired` allows it. */
  rebuild?: () => Promise<Result>;
}

/** The expiry policy. Any other error than a lost snapshot is thrown again. */
export function onSnapshotGone<Row, Result>(
  search: Search<Row>,
  error: unknown,
  rebuild?: () => Result,
): Result {
  if (!(error instanceof SnapshotGone)) throw error;
  const goOn = search.settings.onExpired === 'auto' ? rebuild : undefined;
  emit(search, 'expired', { policy: goOn ? 'auto' : 'strict' });
  if (!goOn) throw new CursorExpiredError();
  return goOn();
}

/**
 * Uses the snapshot that a cursor names.
 *
 * @param editions Those of the request's seams.
 */
export async function withStoredSnapshot<Row, Result>(
  search: Search<Row>,
  cursorId: string,
  editions: number[],
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
  { restart, rebuild }: Fallbacks<Result> = {},
): Promise<Result> {
  try {
    if (isForOtherSearch(cursorId, search.digest)) throw new OtherSearch();
    if (!isCursor(cursorId)) throw new SnapshotGone();
    return await use(new Snapshot(search, new StoredList(search, cursorId), editions));
  } catch (error) {
    if (!(error instanceof OtherSearch)) return onSnapshotGone(search, error, rebuild);
    emit(search, 'search-changed', { refused: !restart });
    if (!restart) throw new SearchChangedError();
    return restart();
  }
}
