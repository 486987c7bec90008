export type { Batches, BatchOptions } from './batches.ts';
export type { Connection, ConnectionArgs } from './connection.ts';
export * from './errors.ts';
export { type Event, type Events, type Logger, subscribe } from './events.ts';
export type { Id, IdPart } from './id.ts';
export type { Input, PagingInput } from './input.ts';
export { type MemoryStoreOptions, memoryStore } from './memory-store.ts';
export type { Page, PageMeta } from './page.ts';
export { createPaginator, type ListIdentity, type Paginator } from './paginator.ts';
export type { PaginatorOptions } from './settings.ts';
export type { Awaitable, Source, SourceContext, SourceInput } from './source.ts';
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
} from './store.ts';
export type { TokenInput, TokenPage } from './token.ts';
export type { Owner } from './visit.ts';
