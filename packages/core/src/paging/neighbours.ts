import { CursorExpiredError, SearchChangedError, StoreUnavailableError } from '../errors.ts';
import { hashId, type Id } from '../ids/id.ts';
import { withStoredSnapshot } from '../snapshot/open.ts';
import type { Search } from '../snapshot/search.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { type Paging, pageNumber } from './input.ts';
import type { LoadedRow } from './load.ts';
import { type Totals, totalsOf } from './numbering.ts';
import { type Seam, seamAt } from './seam.ts';
import { writeSeam } from './seam-text.ts';
import { walk } from './walk.ts';
import { WITNESSES, witnessesAt } from './witnesses.ts';

/** A row next to a place, with the `page` and `seam` that name its own place. */
export interface Neighbour<Row> {
  item: Row;
  page: number;
  seam: string;
}

export interface Neighbours<Row> extends Totals {
  /** The "37" of "37 of 1,204". */
  number: number;
  prev: Neighbour<Row> | null;
  next: Neighbour<Row> | null;
}

/** The place's own row is always counted, since it may just have left the filter. */
async function around<Row>(
  snapshot: Snapshot<Row>,
  { cursorId, perPage }: Paging,
  pageStart: number,
  own: NonNullable<Seam['row']>,
): Promise<Neighbours<Row>> {
  const { position } = own;
  const reach = perPage + WITNESSES;
  const back = await walk(snapshot, { from: { position }, backward: true, size: 0, reach });
  const on = await walk(snapshot, { from: { position: position + 1 }, backward: false, size: 0 });
  const { state } = on;
  const totals = totalsOf(state, back.before + 1 + on.after, snapshot.search.settings);
  const line = [...back.earlier, own, ...on.later];
  const here = back.earlier.length;
  const sharingPage = back.earlier.filter((entry) => entry.position >= pageStart).length;
  const index = (own.perPage === perPage ? sharingPage : back.before) % perPage;

  /** A step off the page that the reader left leads onto the page beside it. */
  function neighbour(found: LoadedRow<Row> | undefined, step: 1 | -1): Neighbour<Row> | null {
    if (!found) return null;
    const start = Math.max(0, here - index + Math.floor((index + step) / perPage) * perPage);
    const page = pageNumber(back.before - here + start, perPage);
    const boundary = page === 1 ? 0 : (line[start] ?? found).position;
    const row = { position: found.position, hash: hashId(found.id), perPage };
    const seam = seamAt(state, totals.totalCount, 'place', boundary, witnessesAt(line, start), row);
    return { item: found.row, page, seam: writeSeam(seam, cursorId, page) };
  }

  return {
    number: back.before + 1,
    ...totals,
    prev: neighbour(back.onward, -1),
    next: neighbour(on.onward, 1),
  };
}

/** A record can be shown without its place. */
const LOSSES = [CursorExpiredError, SearchChangedError, StoreUnavailableError];

/** Null if the request has no usable place, or has the place of another row than `id`. */
export async function serveNeighbours<Row>(
  search: Search<Row>,
  paging: Paging,
  id: Id | undefined,
): Promise<Neighbours<Row> | null> {
  const { cursorId, seam } = paging;
  const row = seam?.row;
  if (!cursorId || !row || (id !== undefined && hashId(id) !== row.hash)) return null;
  try {
    return await withStoredSnapshot(search, cursorId, [seam.edition], (snapshot) =>
      around(snapshot, paging, seam.position, row),
    );
  } catch (error) {
    if (LOSSES.some((Loss) => error instanceof Loss)) return null;
    throw error;
  }
}
