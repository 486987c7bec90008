import type { Id } from '../ids/id.ts';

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
  /** When the snapshot was taken, in ISO 8601. */
  taken_at: string;
  /** Present only if `total_count` takes in rows that the snapshot lacks. */
  counted?: true;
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
  /** To send as `seam` with `number`, for these same rows and this total. Null where the number suffices. */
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
  /** The store failed, and this page comes straight from the source. */
  degraded: boolean;
  meta: PageMeta;
  /** One item's place: a `seam`, to send with `number`, for this page or, in another size, that row's. */
  placeOf(item: Row): string;
  /**
   * The ids of all rows that are not known to be gone, in order. It completes the snapshot, and
   * refuses a truncated one with 422 unless that is allowed.
   */
  ids<Key extends Id = Id>(options?: { allowTruncated?: boolean }): Promise<Key[]>;
  /** How many rows have arrived since the search. It asks the source, and stores nothing. */
  newCount(): Promise<number>;
  /** For `paginator.batches(source, { handle })` in a job. It grants access: keep it from visitors. */
  handle: string | null;
  toJSON(): { items: Row[]; meta: PageMeta };
}
