export * from './errors.ts';
export { type Event, type Events, type Logger, subscribe } from './events.ts';
export type { Id, IdPart } from './ids/id.ts';
export type { Batches, BatchOptions } from './methods/batches.ts';
export type { Connection, ConnectionArgs } from './methods/connection.ts';
export type { TokenInput, TokenPage } from './methods/tokens.ts';
export type { PaginatorOptions } from './options.ts';
export { createPaginator, type ListIdentity, type Paginator } from './paginator.ts';
export type { Input, PagingInput } from './paging/input.ts';
export type { Page, PageMeta } from './paging/page.ts';
export type { Owner } from './snapshot/search.ts';
export type { Awaitable, Source, SourceContext, SourceInput } from './source.ts';
export { type MemoryStoreOptions, memoryStore } from './store/memory.ts';
export {
  type Anchor,
  checkFits,
  type NewSnapshot,
  type PackedIds,
  type Slice,
  type SnapshotContent,
  type SnapshotRef,
  type Store,
  type Window,
  type WriteResult,
} from './store/store.ts';
