// What the other packages of this workspace use, on top of the public API.

export { batchRules, serveBatches } from './batches.ts';
export * from './check.ts';
export { serveConnection } from './connection.ts';
export { isCursor } from './cursor.ts';
export { identity } from './id.ts';
export * from './index.ts';
export { type Paging, readPaging } from './input.ts';
export { type Neighbour, type Surroundings, servePlace } from './place.ts';
export { servePage } from './serve.ts';
export { paginatorRules, type Settings, settingsFrom } from './settings.ts';
export { NEWCOMERS_SHARE } from './store.ts';
export { serveTokenPage } from './token.ts';
export { checkOwner, createVisit, spell, type Visit } from './visit.ts';
