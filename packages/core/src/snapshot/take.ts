import { StoreUnavailableError } from '../errors.ts';
import { openSource } from '../source.ts';
import { MarkedList } from '../store/marked-list.ts';
import { newCursor } from './cursor.ts';
import { freeze } from './freeze.ts';
import { ALL_MARKS, markedPositions } from './ranks.ts';
import type { Search } from './search.ts';
import { type IdList, Snapshot } from './snapshot.ts';
import { StoredList } from './stored-list.ts';
import { inTurn } from './turns.ts';

const LAZY_PAGES = 10;

/** How many ids a new snapshot starts with: its head, or twice what its first request needs. */
export function firstSize<Row>({ settings }: Search<Row>, perPage: number, needed: number): number {
  const head = settings.headIds ?? LAZY_PAGES * perPage;
  return needed <= head ? head : 2 * needed;
}

/** Whether a new snapshot must be stored, may go unstored if the store fails, or the store has. */
export type Storing = 'required' | 'optional' | 'failed';

export interface Taken<Result> {
  result: Result;
  /** Null for a snapshot that was not stored, and ends with the request. */
  cursorId: string | null;
  /** Whether that is because the store failed. */
  degraded: boolean;
}

async function take<Row, Result>(
  search: Search<Row>,
  size: number,
  storing: Storing,
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
  onBuilt: (ids: number) => void,
): Promise<Taken<Result>> {
  const started = performance.now();
  const takenAt = Date.now();
  // Before the factory runs, as when it is compared, since a factory may fill in defaults.
  const stamp = search.fingerprint?.write();
  const source = await openSource(search, takenAt);
  let frozen = await freeze(search, source, size, { takenAt, stamp });
  onBuilt(frozen.content.list.count);
  const held = new MarkedList(frozen.content);
  const list: IdList = {
    read: (reading) => held.read(reading),
    mark: (positions, isSet) => held.mark(positions, isSet),
    append(_, { content, queryMs }) {
      frozen = { content, queryMs: frozen.queryMs + queryMs };
      held.append(content);
    },
  };
  const result = await use(new Snapshot(search, list, [], source));
  const unstored = { result, cursorId: null, degraded: storing === 'failed' };
  if (unstored.degraded || search.isUnheard?.()) return unstored;

  const cursorId = newCursor(search.digest);
  try {
    const stored = new StoredList(search, cursorId);
    await stored.create(frozen, started);
    if (search.isUnheard?.()) return await stored.delete().then(() => unstored);
    await stored.mark(markedPositions(held.read(ALL_MARKS)), true);
    return { result, cursorId, degraded: false };
  } catch (error) {
    if (storing === 'required' || !(error instanceof StoreUnavailableError)) throw error;
    return { ...unstored, degraded: true };
  }
}

/**
 * Takes a snapshot of `size` ids, uses it in this process, and only then stores it. So it cannot
 * vanish under its first request, a request that fails leaves nothing behind, and a store can count
 * any read as a reader's return.
 */
export function withNewSnapshot<Row, Result>(
  search: Search<Row>,
  size: number,
  storing: Storing,
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
): Promise<Taken<Result>> {
  return inTurn(search, 'new', size, (onBuilt) => take(search, size, storing, use, onBuilt));
}
