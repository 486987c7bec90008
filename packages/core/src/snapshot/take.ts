import { StoreUnavailableError } from '../errors.ts';
import { openSource } from '../source.ts';
import { MarkedList } from '../store/marked-list.ts';
import { newCursor } from './cursor.ts';
import { freeze } from './freeze.ts';
import { ALL_MARKS, markedPositions } from './ranks.ts';
import type { Search } from './search.ts';
import { type List, Snapshot } from './snapshot.ts';
import { StoredList } from './stored-list.ts';

export const HEAD_PAGES = 10;

/** How many ids a new snapshot starts with, for a reader of its first pages. */
export const headSize = <Row>({ settings }: Search<Row>, perPage: number): number =>
  settings.snapshot === 'lazy' ? HEAD_PAGES * perPage : settings.maxIds;

/** Whether a new snapshot must be stored, may go unstored if the store fails, or is not stored. */
export type Storing = 'required' | 'optional' | 'none';

export interface Taken<Result> {
  result: Result;
  /** Null for a snapshot that was not stored, and ends with the request. */
  cursorId: string | null;
}

/**
 * Takes a snapshot of `size` ids, uses it in this process, and only then stores it. So it cannot
 * vanish under its first request, a request that fails leaves nothing behind, and a store can count
 * any read as a reader's return.
 */
export async function withNewSnapshot<Row, Result>(
  search: Search<Row>,
  size: number,
  storing: Storing,
  use: (snapshot: Snapshot<Row>) => Promise<Result>,
): Promise<Taken<Result>> {
  const started = performance.now();
  const takenAt = Date.now();
  const source = await openSource(search.source, takenAt);
  let frozen = await freeze(search, source, size, { takenAt, stamp: search.stamp?.write() });
  const held = new MarkedList(frozen.content);
  const list: List = {
    read: (reading) => held.read(reading),
    mark: (positions, isSet) => held.mark(positions, isSet),
    append(_, { content, queryMs }) {
      frozen = { content, queryMs: frozen.queryMs + queryMs };
      held.append(content);
    },
  };
  const result = await use(new Snapshot(search, list, [], source));
  if (storing === 'none') return { result, cursorId: null };

  const cursorId = newCursor(search.digest);
  try {
    const stored = new StoredList(search, cursorId);
    await stored.create(frozen, started);
    await stored.mark(markedPositions(held.read(ALL_MARKS)), true);
    return { result, cursorId };
  } catch (error) {
    if (storing === 'required' || !(error instanceof StoreUnavailableError)) throw error;
    return { result, cursorId: null };
  }
}
