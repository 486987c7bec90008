import { ConfigError } from '../errors.ts';
import { identity } from '../ids/id.ts';
import type { Entry, Snapshot } from '../snapshot/snapshot.ts';
import { keyOf } from '../source.ts';
import type { Paging } from './input.ts';
import type { PageRun } from './locate.ts';
import { type Seam, seamAt, writeSeam } from './seam.ts';

/** A page's paging state, under the names that a JSON client sees. */
export interface PageMeta {
  cursor_id: string | null;
  page: number;
  per_page: number;
  total_count: number;
  total_pages: number;
  next_page: number | null;
  prev_page: number | null;
  next_seam: string | null;
  prev_seam: string | null;
  truncated: boolean;
  rebuilt: boolean;
  complete: boolean;
  /** Present only on a degraded page. */
  degraded?: true;
}

export interface Page<Row> {
  items: Row[];
  /** Names the snapshot. Null only on a degraded page. */
  cursorId: string | null;
  number: number;
  perPage: number;
  /** Rows not known to be gone. More match if the snapshot is truncated or not complete. */
  totalCount: number;
  totalPages: number;
  /** The numbers of the first and last row shown, from 1. Both 0 with no items. */
  from: number;
  to: number;
  nextPage: number | null;
  prevPage: number | null;
  /** To send as `seam` with `nextPage`. */
  nextSeam: string | null;
  /** To send as `seam` with `prevPage`. */
  prevSeam: string | null;
  /** To send as `seam` with `number`, for these same rows. Null where the number suffices. */
  selfSeam: string | null;
  takenAt: Date;
  /** The search matched more than `maxIds` rows. */
  truncated: boolean;
  /** False while a lazy snapshot holds only its head. */
  complete: boolean;
  /** The cursor had expired, and this page comes from a new snapshot. */
  rebuilt: boolean;
  /** The page asked for has no rows. */
  outOfRange: boolean;
  /** The store failed, and this page comes straight from the source. */
  degraded: boolean;
  meta: PageMeta;
  /** One item's place: a `seam`, to send with `number`, for whichever page holds that row. */
  placeOf(item: Row): string;
  toJSON(): { items: Row[]; meta: PageMeta };
}

/** A head's last id is its look-ahead. Leaving it out gives "200+" where 201 ids are frozen. */
export function countable({ complete }: { complete: boolean }, rowsAfter: number): number {
  return complete ? rowsAfter : Math.max(0, rowsAfter - 1);
}

function numbering<Row>(
  { state, rows, before, after, prev, next, backward }: PageRun<Row>,
  { page, perPage }: Paging,
): Pick<Page<Row>, 'number' | 'totalCount' | 'totalPages' | 'prevPage' | 'nextPage'> {
  const later = countable(state, after);
  const totalCount = before + rows.length + later;
  if (rows.length === 0) {
    const totalPages = Math.max(1, Math.ceil(totalCount / perPage));
    const isPastEnd = totalCount > 0 && !backward;
    const number = isPastEnd ? Math.max(Number(page), totalPages + 1) : 1;
    return {
      number,
      totalCount,
      totalPages,
      prevPage: isPastEnd ? totalPages : null,
      nextPage: null,
    };
  }
  const number = Math.ceil(before / perPage) + 1;
  return {
    number,
    totalCount,
    totalPages: number + Math.max(next ? 1 : 0, Math.ceil(later / perPage)),
    prevPage: prev ? number - 1 : null,
    nextPage: next ? number + 1 : null,
  };
}

export async function pageOf<Row>(
  snapshot: Snapshot<Row>,
  cursorId: string | null,
  run: PageRun<Row>,
  paging: Paging,
  rebuilt: boolean,
): Promise<Page<Row>> {
  const { state, rows, before, backward, outOfRange } = run;
  const { complete } = state;
  const { perPage } = paging;
  const { takenAt, truncated } = state.info;
  const { number, totalCount, totalPages, prevPage, nextPage } = numbering(run, paging);
  const source = rows.length > 0 ? await snapshot.source(state) : undefined;
  const seam = (
    entry: Entry | undefined,
    direction: Seam['direction'],
    page: number,
  ): string | null =>
    entry && source ? writeSeam(seamAt(state, entry, direction), cursorId, page) : null;
  const nextSeam = seam(run.next, 'forward', number + 1);
  const prevSeam = seam(run.prev, 'backward', number - 1);
  const degraded = cursorId === null;

  return {
    items: rows.map(({ row }) => row),
    cursorId,
    number,
    perPage,
    totalCount,
    totalPages,
    from: source ? before + 1 : 0,
    to: source ? before + rows.length : 0,
    nextPage,
    prevPage,
    nextSeam,
    prevSeam,
    selfSeam: backward
      ? seam(rows.at(-1), 'backward', number)
      : seam(before > 0 || !complete ? rows[0] : undefined, 'forward', number),
    takenAt: new Date(takenAt),
    truncated,
    complete,
    rebuilt,
    outOfRange,
    degraded,
    meta: {
      cursor_id: cursorId,
      page: number,
      per_page: perPage,
      total_count: totalCount,
      total_pages: totalPages,
      next_page: nextPage,
      prev_page: prevPage,
      next_seam: nextSeam,
      prev_seam: prevSeam,
      truncated,
      rebuilt,
      complete,
      ...(degraded && { degraded }),
    },
    placeOf(item) {
      // A copy of a row, such as a view model, is found by its key.
      const copied = (): Entry | undefined => {
        const key = source && Object(item) === item ? identity(keyOf(source, item)) : undefined;
        return rows.find(({ id }) => identity(id) === key);
      };
      const place = seam(rows.find(({ row }) => row === item) ?? copied(), 'around', number);
      if (!place)
        throw new ConfigError('Only a row of this page has a place. Pass the row, not its id.');
      return place;
    },
    toJSON(this: Page<Row>) {
      return { items: this.items, meta: this.meta };
    },
  };
}
