// What the stores in a SQL database share.

export * from './connections.ts';
export * from './options.ts';
export * from './store.ts';
export * from './tables/driver.ts';
export { portableTables } from './tables/index.ts';
export { schemaOf } from './tables/schema.ts';
