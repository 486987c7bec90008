import type { Page } from '@dogear/core';

/** A value for a query key. An array repeats the key; null or undefined removes it. */
export type QueryValue =
  string | number | boolean | null | undefined | readonly (string | number | boolean)[];

/** The query keys that a list pages by. */
export interface ParamNames {
  page: string;
  perPage: string;
  cursorId: string;
  seam: string;
  /** A key that gives a row offset in place of a page. Default: none. */
  offset?: string;
}

/** One list on one request, as the HTTP layer shows it to a pager. URLs are not escaped for HTML. */
export interface ListView {
  page: Page<unknown>;
  /** The list's `name`, if it has one. */
  name: string | undefined;
  params: ParamNames;
  maxPerPage: number;
  /** The list's path, for a form's action. */
  path: string;
  /**
   * A page of this snapshot, with the seam that it needs. `'first'` is page 1 with no seam.
   */
  pageUrl(page: number | 'first' | 'last'): string;
  /** The search with these changes, and without this list's cursor, page and seam. */
  searchUrl(changes: Readonly<Record<string, QueryValue>>): string;
  /** The same search and page number, with no cursor. */
  refreshUrl(): string;
  /** Another route's path with this list's query: the page's place or, given a row, that row's. */
  urlFor(path: string, row?: unknown): string;
  /** The decoded query pairs that links keep: all but this list's cursor, page and seam. */
  keptPairs(): [key: string, value: string][];
}
