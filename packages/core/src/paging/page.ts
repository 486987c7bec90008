import { ConfigError } from '../errors.ts';
import { hashId, type Id, identity } from '../ids/id.ts';
import { keyOf } from '../source.ts';
import type { LoadedRow } from './load.ts';
import { seamAt, witnessesAt, writeSeam } from './seam.ts';
import type { Served } from './serve.ts';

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
  /** Present only if `total_count` takes in rows that the snapshot lacks. */
  counted?: true;
  /** Present only on a page with rows that are out of order. */
  out_of_order?: true;
  /** Present only on a degraded page. */
  degraded?: true;
}

/** Plain data to a spread, a serializer or `structuredClone`: what follows `meta` is left out. */
export interface Page<Row> {
  items: Row[];
  /** Names the snapshot. Null on a degraded page, and for a HEAD request. */
  cursorId: string | null;
  number: number;
  perPage: number;
  /** Rows not known to be gone. More match if it is truncated or not complete, and not counted. */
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
  lastSeam: string;
  /** The `page` of a link to the end: `totalPages` if that is known. */
  lastPage: number | 'last';
  takenAt: Date;
  /** The search matched more than `maxIds` rows. */
  truncated: boolean;
  /** False while the snapshot holds only the start of the result. */
  complete: boolean;
  /** `totalCount` is from the source's `count`, and takes in the rows that the snapshot lacks. */
  counted: boolean;
  /** The cursor had expired, and this page comes from a new snapshot. */
  rebuilt: boolean;
  /** A later page was asked for and could not be found, so this is page 1 of a new snapshot. */
  restarted: boolean;
  /** The page asked for has no rows. */
  outOfRange: boolean;
  /** Some of these rows were inserted or moved while the snapshot grew, and so come last. */
  outOfOrder: boolean;
  /** The store failed, and this page comes straight from the source. */
  degraded: boolean;
  meta: PageMeta;
  /** Rows in the snapshot so far. Unless it is complete, a page that reaches them all grows it. */
  frozenCount: number;
  /** One item's place: a `seam`, to send with `number`, for this page or, in another size, that row's. */
  placeOf(item: Row): string;
  /** The ids of all rows that are not known to be gone, in order. It completes the snapshot. */
  ids<Key extends Id = Id>(): Promise<Key[]>;
  /** For `paginator.batches(source, { handle })` in a job. It grants access: keep it from visitors. */
  handle: string | null;
  toJSON(): { items: Row[]; meta: PageMeta };
}

/** Adds own properties that a spread leaves out. Handlebars would show inherited ones as empty. */
export function withHidden<Target extends object, Added extends object>(
  target: Target,
  added: Added,
): Target & Added {
  for (const key in added) {
    Object.defineProperty(target, key, { value: added[key], writable: true, configurable: true });
  }
  return target as Target & Added;
}

export function pageOf<Row>(served: Served<Row>): Omit<Page<Row>, 'ids' | 'handle'> {
  const { cursorId, run, source, rebuilt = false, restarted = false, degraded = false } = served;
  const { state, origin, rows, before, backward, outOfRange } = run;
  const { number, totalPages, prevPage, nextPage, shift } = served.numbers;
  const { totalCount, truncated, complete, counted } = served.numbers.totals;
  const { perPage } = served.paging;
  const [first, last] = [rows[0], rows.at(-1)];
  const outOfOrder = last !== undefined && last.position >= (state.info.late ?? Infinity);

  const line = run.earlier.concat(rows, run.later);
  const atStart = witnessesAt(line, run.earlier.length);
  const atEnd = witnessesAt(line, run.earlier.length + rows.length);
  const write = (page: number | 'last', ...seam: Parameters<typeof seamAt>): string =>
    writeSeam(seamAt(...seam), cursorId, page);
  const nextSeam =
    last && nextPage ? write(nextPage, state, 'next', last.position + 1, atEnd) : null;
  const prevSeam =
    first && prevPage ? write(prevPage, state, 'prev', first.position, atStart) : null;
  const lastPage: number | 'last' = complete || counted ? totalPages : 'last';

  function selfSeam(): string | null {
    if (!first) return null;
    if (backward) return write(number, state, 'upTo', origin, atEnd);
    if (before > 0) return write(number, state, 'from', origin, atStart);
    // The start needs no seam, but a form must show that it was drawn from a head.
    return complete ? null : write(number, state, 'from', 0);
  }

  const data = {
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
    lastSeam: write(lastPage, state, 'last', shift),
    lastPage,
    takenAt: new Date(state.info.takenAt),
    truncated,
    complete,
    counted,
    rebuilt,
    restarted,
    outOfRange,
    outOfOrder,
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
      ...(counted && { counted }),
      ...(outOfOrder && { out_of_order: outOfOrder }),
      ...(degraded && { degraded }),
    },
  };
  return withHidden(data, {
    frozenCount: before + rows.length + run.after,
    placeOf(item: Row) {
      // A copy of a row, such as a view model, is found by its key.
      const copied = (): LoadedRow<Row> | undefined => {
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
  });
}
