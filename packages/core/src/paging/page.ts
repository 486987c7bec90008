import { ConfigError } from '../errors.ts';
import { hashId, identity } from '../ids/id.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { keyOf } from '../source.ts';
import type { Found } from './batch.ts';
import type { Paging } from './input.ts';
import type { PageRun } from './locate.ts';
import { numbering } from './numbering.ts';
import { seamAt, witnessesAt, writeSeam } from './seam.ts';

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
  /** To send as `seam` with any other page number. Null where the number suffices. */
  jumpSeam: string | null;
  /** To send as `seam` with `lastPage`. */
  lastSeam: string | null;
  /** The `page` of a link to the end: `totalPages` if that is known. */
  lastPage: number | 'last';
  takenAt: Date;
  /** The search matched more than `maxIds` rows. */
  truncated: boolean;
  /** False while a lazy snapshot holds only its head. */
  complete: boolean;
  /** The cursor had expired, and this page comes from a new snapshot. */
  rebuilt: boolean;
  /** The reader's place was not found in a new snapshot, so this is its first page. */
  restarted: boolean;
  /** The page asked for has no rows. */
  outOfRange: boolean;
  /** The store failed, and this page comes straight from the source. */
  degraded: boolean;
  meta: PageMeta;
  /** One item's place: a `seam`, to send with `number`, for this page or, in another size, that row's. */
  placeOf(item: Row): string;
  toJSON(): { items: Row[]; meta: PageMeta };
}

export async function pageOf<Row>(
  snapshot: Snapshot<Row>,
  cursorId: string | null,
  run: PageRun<Row>,
  paging: Paging,
  { rebuilt = false, restarted = false }: { rebuilt?: boolean; restarted?: boolean } = {},
): Promise<Page<Row>> {
  const { state, origin, rows, before, backward, outOfRange } = run;
  const { complete } = state;
  const { takenAt, truncated } = state.info;
  const { perPage } = paging;
  const { number, totalCount, totalPages, prevPage, nextPage, shift } = numbering(run, paging);
  const [first, last] = [rows[0], rows.at(-1)];
  const source = first && (await snapshot.source(state));
  const degraded = cursorId === null;

  const line = [...run.earlier, ...rows, ...run.later];
  const atStart = witnessesAt(line, run.earlier.length);
  const atEnd = witnessesAt(line, run.earlier.length + rows.length);
  const write = (page: number | 'last', ...seam: Parameters<typeof seamAt>): string =>
    writeSeam(seamAt(...seam), cursorId, page);
  const nextSeam =
    last && nextPage ? write(nextPage, state, 'next', last.position + 1, atEnd) : null;
  const prevSeam =
    first && prevPage ? write(prevPage, state, 'prev', first.position, atStart) : null;
  const lastPage = complete ? totalPages : 'last';

  function selfSeam(): string | null {
    if (!first) return null;
    if (backward) return write(number, state, 'upTo', origin, atEnd);
    if (before > 0) return write(number, state, 'from', origin, atStart);
    // The start needs no seam, but a form must show that it was drawn from a head.
    return complete ? null : write(number, state, 'from', 0);
  }

  return {
    items: rows.map(({ row }) => row),
    cursorId,
    number,
    perPage,
    totalCount,
    totalPages,
    from: first ? before + 1 : 0,
    to: first ? before + rows.length : 0,
    nextPage,
    prevPage,
    nextSeam,
    prevSeam,
    selfSeam: selfSeam(),
    jumpSeam: shift > 0 ? write(0, state, 'jump', shift) : null,
    lastSeam: complete || shift > 0 ? write(lastPage, state, 'last', shift) : null,
    lastPage,
    takenAt: new Date(takenAt),
    truncated,
    complete,
    rebuilt,
    restarted,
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
      const copied = (): Found<Row> | undefined => {
        const key = source && Object(item) === item ? identity(keyOf(source, item)) : undefined;
        return rows.find(({ id }) => identity(id) === key);
      };
      const found = rows.find(({ row }) => row === item) ?? copied();
      if (!found || !first)
        throw new ConfigError('Only a row of this page has a place. Pass the row, not its id.');
      const row = { position: found.position, hash: hashId(found.id), perPage };
      return write(number, state, 'place', before > 0 ? first.position : 0, atStart, row);
    },
    toJSON(this: Page<Row>) {
      return { items: this.items, meta: this.meta };
    },
  };
}
