// What the other packages of this workspace use, on top of the public API.

export * from './check.ts';
export { identity } from './ids/id.ts';
export * from './index.ts';
export { batchRules, serveBatches } from './methods/batches.ts';
export { serveConnection } from './methods/connection.ts';
export { type Neighbour, type Surroundings, servePlace } from './methods/neighbours.ts';
export { serveTokenPage } from './methods/tokens.ts';
export { paginatorRules, type Settings, settingsFrom } from './options.ts';
export { type Paging, readPaging } from './paging/input.ts';
export { servePage } from './paging/serve.ts';
export { isCursor } from './snapshot/cursor.ts';
export { checkOwner, createVisit, spell, type Visit } from './snapshot/search.ts';
export { NEWCOMERS_SHARE } from './store/store.ts';
