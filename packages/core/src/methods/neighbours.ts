import { CursorExpiredError, SearchChangedError, StoreUnavailableError } from '../errors.ts';
import { hashId, type Id } from '../ids/id.ts';
import type { Paging } from '../paging/input.ts';
import { countable } from '../paging/page.ts';
import { seamAt, writeSeam } from '../paging/seam.ts';
import { type Found, loaded, walk } from '../paging/walk.ts';
import { withStoredSnapshot } from '../snapshot/open.ts';
import type { Search } from '../snapshot/search.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

/** A row next to a place, with the `page` and `seam` that name its own place. */
export interface Neighbour<Row> {
  item: Row;
  page: number;
  seam: string;
}

export interface Neighbours<Row> {
  /** The "37" of "37 of 1,204". */
  number: number;
  totalCount: number;
  truncated: boolean;
  complete: boolean;
  prev: Neighbour<Row> | null;
  next: Neighbour<Row> | null;
}

/** The place's own row is never loaded, and always counted: it may just have left the filter. */
async function around<Row>(
  snapshot: Snapshot<Row>,
  position: number,
  { cursorId, perPage }: Paging,
): Promise<Neighbours<Row>> {
  const { before, prev } = await walk(snapshot, { from: { position }, backward: true, size: 0 });
  const from = { position: position + 1 };
  const { after, next, state } = await walk(snapshot, { from, backward: false, size: 0 });
  const neighbour = (found: Found<Row> | undefined, nth: number): Neighbour<Row> | null => {
    if (!found) return null;
    const page = Math.ceil(nth / perPage);
    return {
      item: found.row,
      page,
      seam: writeSeam(seamAt(state, found, 'around'), cursorId, page),
    };
  };
  return {
    number: before + 1,
    totalCount: before + 1 + countable(state, after),
    truncated: state.info.truncated,
    complete: state.complete,
    prev: neighbour(loaded(prev), before),
    next: neighbour(loaded(next), before + 2),
  };
}

/** Null if the request has no usable place, or has the place of another row than `id`. */
export async function serveNeighbours<Row>(
  search: Search<Row>,
  paging: Paging,
  id: Id | undefined,
): Promise<Neighbours<Row> | null> {
  const { cursorId, seam } = paging;
  if (!cursorId || seam?.direction !== 'around') return null;
  if (id !== undefined && hashId(id) !== seam.hash) return null;
  try {
    return await withStoredSnapshot(search, cursorId, [seam.edition], (snapshot) =>
      around(snapshot, seam.position, paging),
    );
  } catch (error) {
    if (error instanceof CursorExpiredError || error instanceof SearchChangedError) return null;
    if (error instanceof StoreUnavailableError && search.settings.onStoreError === 'degrade')
      return null;
    throw error;
  }
}
