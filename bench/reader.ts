import { createPaginator, type Page, type PaginatorOptions, type Source } from 'dogear';
import type { Row } from './tables.ts';

export const VISIT_PAGES = 10;

/** A reader of one search, who follows links as a browser would. */
export function readerOf(source: () => Source<Row>, options: PaginatorOptions) {
  const paginator = createPaginator({ onExpired: 'strict', ...options });
  const get = (request = {}): Promise<Page<Row>> =>
    paginator.page(source, { search: 'orders', ...request });
  const next = ({ cursorId, nextPage, nextSeam }: Page<Row>): Promise<Page<Row>> =>
    get({ cursorId, page: nextPage, seam: nextSeam });
  return {
    get,
    next,
    /** Page 1 and nine Nexts. Gives the last of them. */
    async visit(): Promise<Page<Row>> {
      let page = await get();
      while (page.number < VISIT_PAGES) page = await next(page);
      return page;
    },
  };
}

export const idsOf = (rows: readonly Row[]): Row['id'][] => rows.map((row) => row.id);
