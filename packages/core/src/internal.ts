// What the other packages of this workspace use, on top of the public API.

export * from './check.ts';
export { identity } from './ids/id.ts';
export type { PackedIds } from './ids/pack.ts';
export * from './index.ts';
export { batchRules } from './methods/batches.ts';
export { type Methods, openSearch } from './methods/index.ts';
export type { Neighbours } from './methods/neighbours.ts';
export { paginatorRules, type Settings, settingsFrom } from './options.ts';
export type { Client } from './paging/serve.ts';
export { canonicalJson } from './snapshot/canonical.ts';
export { isCursor } from './snapshot/cursor.ts';
export { checkOwner, type Stamp } from './snapshot/search.ts';
export * from './store/budget.ts';
export type * from './store/store.ts';
