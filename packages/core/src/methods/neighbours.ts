import { CursorExpiredError, SearchChangedError, StoreUnavailableError } from '../errors.ts';
import { hashId, type Id } from '../ids/id.ts';
import type { Paging } from '../paging/input.ts';
import { countable } from '../paging/page.ts';
import { writeSeam } from '../paging/seam.ts';
import { type Filled, fill } from '../paging/walk.ts';
import { withSameSnapshot } from '../snapshot/open.ts';
import type { Visit } from '../snapshot/search.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

/** A row next to a place, with the `page` and `seam` that name its own place. */
export interface Neighbour<Row> {
  item: Row;
  page: number;
  seam: string;
}

export interface Surroundings<Row> {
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
  perPage: number,
): Promise<Surroundings<Row>> {
  const before = await fill(snapshot, { from: { position }, backward: true, need: 1 });
  const after = await fill(snapshot, {
    from: { position: position + 1 },
    backward: false,
    need: 1,
  });
  const number = before.ahead + 1;
  const neighbour = ({ found: [row] }: Filled<Row>, nth: number): Neighbour<Row> | null => {
    if (!row) return null;
    const page = Math.ceil(nth / perPage);
    return {
      item: row.row,
      page,
      seam: writeSeam(snapshot.seamAt(row, 'around'), snapshot.cursorId, page),
    };
  };
  return {
    number,
    totalCount: number + countable(snapshot, after.ahead),
    truncated: snapshot.info.truncated,
    complete: snapshot.complete,
    prev: neighbour(before, number - 1),
    next: neighbour(after, number + 1),
  };
}

/** Null if the request has no usable place, or has the place of another row than `id`. */
export async function servePlace<Row>(
  visit: Visit<Row>,
  { cursorId, seam, perPage }: Paging,
  id: Id | undefined,
): Promise<Surroundings<Row> | null> {
  if (!cursorId || seam?.direction !== 'around') return null;
  if (id !== undefined && hashId(id) !== seam.hash) return null;
  try {
    return await withSameSnapshot(visit, cursorId, [seam], (snapshot) =>
      around(snapshot, seam.position, perPage),
    );
  } catch (error) {
    if (error instanceof CursorExpiredError || error instanceof SearchChangedError) return null;
    if (error instanceof StoreUnavailableError && visit.settings.onStoreError === 'degrade')
      return null;
    throw error;
  }
}
