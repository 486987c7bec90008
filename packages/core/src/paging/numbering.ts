import type { SnapshotState } from '../snapshot/snapshot.ts';
import type { Paging } from './input.ts';
import type { PageRun } from './locate.ts';

export interface Numbering {
  number: number;
  totalCount: number;
  totalPages: number;
  prevPage: number | null;
  nextPage: number | null;
  /** How many rows the first page is short of, if all pages are counted from this one. */
  shift: number;
}

/** A head's last id is its look-ahead. Leaving it out gives "200+" where 201 ids are frozen. */
export function countable({ complete }: SnapshotState, rowsAfter: number): number {
  return complete ? rowsAfter : Math.max(0, rowsAfter - 1);
}

export const pageNumber = (rowsBefore: number, perPage: number): number =>
  Math.ceil(rowsBefore / perPage) + 1;

export function numbering<Row>(run: PageRun<Row>, { page, perPage }: Paging): Numbering {
  const { state, rows, before, backward } = run;
  const after = countable(state, run.after);
  const totalCount = before + rows.length + after;
  if (rows.length === 0) {
    const totalPages = Math.max(1, Math.ceil(totalCount / perPage));
    const isPastEnd = totalCount > 0 && !backward;
    const number = isPastEnd ? Math.max(page === 'last' ? 0 : page, totalPages + 1) : 1;
    const prevPage = isPastEnd ? totalPages : null;
    return { number, totalCount, totalPages, prevPage, nextPage: null, shift: 0 };
  }
  const number = pageNumber(before, perPage);
  const hasNext = run.after > 0;
  return {
    number,
    totalCount,
    totalPages: number + Math.max(Number(hasNext), Math.ceil(after / perPage)),
    prevPage: before > 0 ? number - 1 : null,
    nextPage: hasNext ? number + 1 : null,
    shift: (number - 1) * perPage - before + (hasNext ? perPage - rows.length : 0),
  };
}
