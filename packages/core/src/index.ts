export type { Batches, BatchOptions } from './actions/batches.ts';
export type { Ticked } from './actions/ticks.ts';
export type { Connection, ConnectionArgs } from './api/connection.ts';
export type { TokenInput, TokenPage } from './api/tokens.ts';
export { type ArrayOptions, fromArray } from './array-source.ts';
export {
  BusyError,
  ConfigError,
  CursorExpiredError,
  DogearError,
  InvalidArgumentError,
  InvalidFilterError,
  SearchChangedError,
  SourceError,
  StoreUnavailableError,
  TooManyResultsError,
  UnfinishedSnapshotError,
} from './errors.ts';
export { type Event, type Events, type Logger, subscribe } from './events.ts';
export type { Id, IdPart } from './ids/id.ts';
export type { PaginatorOptions } from './options.ts';
export { createPaginator, type ListIdentity, type Paginator } from './paginator.ts';
export type { Input, PagingInput } from './paging/input.ts';
export type { Page, PageMeta } from './paging/page-type.ts';
export type { Owner } from './snapshot/search.ts';
export type {
  Awaitable,
  CountingSource,
  Known,
  Source,
  SourceContext,
  SourceInput,
} from './source.ts';
export { type MemoryStoreOptions, memoryStore } from './store/memory.ts';
export type { Store } from './store/store.ts';
