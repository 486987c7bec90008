// What the other packages of this workspace use, on top of the public API.
export * from './check.ts';
export { isCursor } from './cursor.ts';
export { encodeId } from './id.ts';
export * from './index.ts';
export { readPaging } from './input.ts';
export { servePage } from './serve.ts';
export { paginatorRules, type Settings, settingsFrom } from './settings.ts';
export { checkFits } from './store.ts';
export { bind, checkOwner, type Visit } from './visit.ts';
