import type { Id } from '../ids/id.ts';
import { type PagingInput, readPaging } from '../paging/input.ts';
import type { Page } from '../paging/page.ts';
import { type Client, servePage } from '../paging/serve.ts';
import { bindSearch, type SearchRequest } from '../snapshot/search.ts';
import { type Batches, type BatchOptions, serveBatches } from './batches.ts';
import { type Connection, type ConnectionArgs, serveConnection } from './connection.ts';
import { type Neighbours, serveNeighbours } from './neighbours.ts';
import { serveTokenPage, type TokenInput, type TokenPage } from './tokens.ts';

/** All that can be asked of a search. Input is as a visitor sent it. */
export interface Methods<Row> {
  page(input: PagingInput, client: Client): Promise<Page<Row>>;
  neighbours(input: PagingInput, id: Id | undefined): Promise<Neighbours<Row> | null>;
  batches(input: PagingInput, options: BatchOptions): Promise<Batches<Row>>;
  tokenPage(input: TokenInput): Promise<TokenPage<Row>>;
  connection(args: ConnectionArgs): Promise<Connection<Row>>;
}

/** The one way into the core, for the middleware and for `createPaginator`. */
export function openSearch<Row>(request: SearchRequest<Row>): Methods<Row> {
  const search = bindSearch(request);
  const { settings } = search;
  return {
    page: (input, client) => servePage(search, readPaging(input, settings), client),
    neighbours: (input, id) => serveNeighbours(search, readPaging(input, settings), id),
    batches: (input, options) => serveBatches(search, readPaging(input, settings), options),
    tokenPage: (input) => serveTokenPage(search, input),
    connection: (args) => serveConnection(search, args),
  };
}
