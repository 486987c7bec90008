import { CursorExpiredError, SearchChangedError } from '../errors.ts';
import { emit, warn } from '../events.ts';
import { isCursor, isForOtherSearch } from './cursor.ts';
import type { Search } from './search.ts';
import { OtherSearch, Snapshot, SnapshotGone } from './snapshot.ts';
import { StoredList } from './stored-list.ts';

/** What a caller can do without the cursor's snapshot. One that it leaves out is a refusal. */
export interface Fallbacks<Result> {
  /** For a cursor of another search, in place of a 400. */
  restart?: (() => Promise<Result>) | undefined;
  /** Whether the request is for page 1, as when a form with the old cursor sends new filters. */
  startsOver?: boolean;
  /** For a snapshot that is gone, in place of a 410, if `onExpired` allows it. */
  rebuild?: () => Promise<Result>;
}

const SEARCH_CHANGED =
  'dogear: a cursor came with another search than its own. If nobody edited the URL, check that "filters" and "search" give the same result each time (take "now" from takenAt), and that all routes of the list parse its query alike';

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
  { restart, startsOver, rebuild }: Fallbacks<Result> = {},
): Promise<Result> {
  try {
    if (isForOtherSearch(cursorId, search.digest)) throw new OtherSearch();
    if (!isCursor(cursorId)) throw new SnapshotGone();
    return await use(new Snapshot(search, new StoredList(search, cursorId), editions));
  } catch (error) {
    if (!(error instanceof OtherSearch)) return onSnapshotGone(search, error, rebuild);
    emit(search, 'search-changed', { refused: !restart });
    if (!startsOver) warn(search, {}, SEARCH_CHANGED);
    if (!restart) throw new SearchChangedError();
    return restart();
  }
}
