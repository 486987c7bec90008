import { anything, aString, checkOptions, type Rule } from './check.ts';
import type { Id } from './id.ts';
import { type PagingInput, readPaging } from './input.ts';
import type { Page } from './page.ts';
import { servePage } from './serve.ts';
import { type PaginatorOptions, paginatorRules, settingsFrom } from './settings.ts';
import type { SourceInput } from './source.ts';
import { bind, checkOwner, type Owner, type Visit } from './visit.ts';

/** Which list a call is about. A cursor works only with the search and owner that made it. */
export interface ListIdentity {
  /** A string, or plain data, that differs whenever the list, its filters or its order do. */
  search: string | object;
  owner?: Owner;
  /** Names the list in events. */
  name?: string;
}

export interface Paginator {
  /** Serves a page as the middleware does for a client that is not a browser. */
  page<Row, Key extends Id>(
    source: SourceInput<Row, Key>,
    request: ListIdentity & PagingInput,
  ): Promise<Page<Row>>;
}

const identityRules = { search: { ...anything, required: true }, owner: anything, name: aString };
const pagingRules = { cursorId: anything, page: anything, perPage: anything, seam: anything };

/**
 * A paginator for use with no framework.
 *
 * @example
 * const paginator = createPaginator({ store: memoryStore() });
 * const page = await paginator.page(source, { search: 'open orders' });
 */
export function createPaginator(options: PaginatorOptions): Paginator {
  checkOptions(options, paginatorRules);
  const settings = settingsFrom(options);

  function visit<Row>(
    source: SourceInput<Row>,
    request: ListIdentity,
    rules: Record<string, Rule>,
  ): Visit<Row> {
    checkOptions(request, { ...identityRules, ...rules });
    const owner = request.owner === undefined ? null : checkOwner(request.owner);
    const label = request.name ?? '';
    return { settings, source, ...bind(request.search, owner), label, logger: settings.logger };
  }

  return {
    page: async (source, request) =>
      servePage(visit(source, request, pagingRules), readPaging(request, settings), false),
  };
}
