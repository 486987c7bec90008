import { createPaginator, memoryStore, type Page, type PaginatorOptions } from '@dogear/core';
import type { MakeSource } from './cases.ts';

/** Follows Next links, with the source built anew for each page as in a request. */
export function reader(query: MakeSource, options: Partial<PaginatorOptions> = {}) {
  const paginator = createPaginator({ store: memoryStore(), perPage: 5, ...options });
  const pages: Page<unknown>[] = [];
  const idOf = (row: unknown): unknown => (query().key as (row: unknown) => unknown)(row);

  async function next(): Promise<Page<unknown>> {
    const last = pages.at(-1);
    const page = await paginator.page(query, {
      search: 'test',
      ...(last && { cursorId: last.cursorId, page: last.nextPage, seam: last.nextSeam }),
    });
    pages.push(page);
    return page;
  }

  /** Reads on to the end, and gives the rows of all pages. */
  async function rows<Row>(): Promise<Row[]> {
    while (pages.at(-1)?.nextPage !== null) await next();
    return pages.flatMap((page) => page.items) as Row[];
  }

  return { pages, next, rows, ids: async () => (await rows()).map(idOf) };
}
