import { CursorExpiredError, SearchChangedError, StoreUnavailableError } from '../errors.ts';
import { emit } from '../events.ts';
import type { Seam } from '../paging/seam.ts';
import { isForOtherSearch } from './cursor.ts';
import type { Visit } from './search.ts';
import { Snapshot, SnapshotGone, type TakeOptions } from './snapshot.ts';

export const HEAD_PAGES = 10;

/** How many ids a new snapshot starts with. Undefined for all of them. */
export function headSizeFor<Row>(visit: Visit<Row>, perPage: number): number | undefined {
  const { snapshot, maxIds } = visit.settings;
  return snapshot === 'lazy' && HEAD_PAGES * perPage < maxIds ? HEAD_PAGES * perPage : undefined;
}

/** Takes a snapshot and uses it. If it vanishes meanwhile, tries again while `tries` last. */
export async function withNewSnapshot<Row, Result>(
  visit: Visit<Row>,
  options: TakeOptions,
  tries: number,
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
): Promise<Result> {
  for (let tried = 0; tried < tries; tried++) {
    try {
      return await use(await Snapshot.take(visit, options));
    } catch (error) {
      if (!(error instanceof SnapshotGone)) throw error;
    }
  }
  const reason = 'The store lost a snapshot twice within one request.';
  emit(visit, 'store-error', { operation: 'drop', reason, durationMs: 0 });
  throw new StoreUnavailableError(new Error(reason));
}

/** Turns a lost snapshot into a 410, and leaves any other error as it is. */
export function refusal<Row>(visit: Visit<Row>, error: unknown): unknown {
  if (!(error instanceof SnapshotGone)) return error;
  emit(visit, 'expired', { policy: 'strict' });
  return new CursorExpiredError();
}

/** Uses the cursor's own snapshot or fails, whatever `onExpired` says. */
export async function withSameSnapshot<Row, Result>(
  visit: Visit<Row>,
  cursorId: string,
  seams: (Seam | undefined)[],
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
): Promise<Result> {
  if (isForOtherSearch(cursorId, visit.search)) {
    emit(visit, 'search-changed', { refused: true });
    throw new SearchChangedError();
  }
  try {
    return await use(Snapshot.open(visit, cursorId, ...seams));
  } catch (error) {
    throw refusal(visit, error);
  }
}
