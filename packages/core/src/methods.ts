import { type Batches, type BatchOptions, batchesOf } from './actions/batches.ts';
import { readHandle, writeHandle } from './actions/handle.ts';
import { liveIds } from './actions/survivors.ts';
import { type Connection, type ConnectionArgs, serveConnection } from './api/connection.ts';
import { asGraphqlError } from './api/graphql-error.ts';
import { serveTokenPage, type TokenInput, type TokenPage } from './api/tokens.ts';
import { UnfinishedSnapshotError } from './errors.ts';
import type { Id } from './ids/id.ts';
import { type PagingInput, readPaging } from './paging/input.ts';
import { type Neighbours, serveNeighbours } from './paging/neighbours.ts';
import { type Page, pageOf, withHidden } from './paging/page.ts';
import { type Client, type Served, servePage } from './paging/serve.ts';
import { digestIn } from './snapshot/cursor.ts';
import { withStoredSnapshot } from './snapshot/open.ts';
import { bindSearch, type Search, type SearchRequest } from './snapshot/search.ts';
import type { Snapshot } from './snapshot/snapshot.ts';

/** A page, and the rows of the snapshot that it is from. */
export interface Opened<Row> {
  page: Page<Row>;
  batches(options: BatchOptions): Promise<Batches<Row>>;
}

/** All that can be asked of a search. Input is as a visitor sent it. */
export interface Methods<Row> {
  page(input: PagingInput, client: Client): Promise<Opened<Row>>;
  neighbours(input: PagingInput, id: Id | undefined): Promise<Neighbours<Row> | null>;
  batches(input: PagingInput, options: BatchOptions): Promise<Batches<Row>>;
  handle(input: PagingInput, options: Pick<BatchOptions, 'allowUnfinished'>): Promise<string>;
  tokenPage(input: TokenInput): Promise<TokenPage<Row>>;
  connection(args: ConnectionArgs): Promise<Connection<Row>>;
}

function opened<Row>(search: Search<Row>, served: Served<Row>): Opened<Row> {
  const { cursorId, snapshot, run } = served;
  const { complete } = run.state;
  // The request's own copy of a new snapshot must not grow apart from the stored one.
  const use = <Result>(work: (snapshot: Snapshot<Row>) => Promise<Result>): Promise<Result> =>
    cursorId ? withStoredSnapshot(search, cursorId, [], work) : work(snapshot);
  const page = withHidden(pageOf(served), {
    ids: <Key>() => use(liveIds) as Promise<Key[]>,
    handle: cursorId && writeHandle(search, cursorId, complete),
  });
  return { page, batches: (options) => use((same) => batchesOf(same, complete, options)) };
}

/** The one way into the core, for the middleware and for `createPaginator`. */
export function openSearch<Row>(request: SearchRequest<Row>): Methods<Row> {
  const search = bindSearch(request);
  const { settings } = search;

  function onCursor<Result>(
    input: PagingInput,
    use: (snapshot: Snapshot<Row>, cursorId: string, sawAll: boolean) => Promise<Result>,
  ): Promise<Result> {
    const { cursorId, seam } = readPaging(input, settings);
    const sawAll = seam?.complete !== false;
    return withStoredSnapshot(search, cursorId, [], (it) => use(it, cursorId, sawAll));
  }

  return {
    page: async (input, client) =>
      opened(search, await servePage(search, readPaging(input, settings), client)),
    neighbours: (input, id) => serveNeighbours(search, readPaging(input, settings), id),
    batches: (input, options) =>
      onCursor(input, (snapshot, _, sawAll) => batchesOf(snapshot, sawAll, options)),
    handle: (input, { allowUnfinished }) =>
      onCursor(input, async (snapshot, cursorId, sawAll) => {
        const complete = (await snapshot.state()).complete && sawAll;
        if (!complete && !allowUnfinished) throw new UnfinishedSnapshotError('head');
        return writeHandle(search, cursorId, complete);
      }),
    tokenPage: (input) => serveTokenPage(search, input),
    connection: (args) =>
      serveConnection(search, args).catch(async (error: unknown) => {
        throw await asGraphqlError(error);
      }),
  };
}

/** The rows behind a handle, which stands for the search and the owner. */
export function batchesByHandle<Row>(
  request: Omit<SearchRequest<Row>, 'terms' | 'owner'>,
  handle: string,
  options: BatchOptions,
): Promise<Batches<Row>> {
  const { cursorId, binding, complete } = readHandle(handle);
  const search = { ...request, owner: null, digest: digestIn(cursorId), binding };
  return withStoredSnapshot(search, cursorId, [], (it) => batchesOf(it, complete, options));
}
