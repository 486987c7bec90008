// What the apps serve, as both they and their readers know it.

/** A search is one shelf. */
export const SHELVES = 20;
/** More than a lazy snapshot's head of ten pages, so that every lazy walk has to complete it. */
export const ROWS_PER_SHELF = 150;
export const PER_PAGE = 10;

/** Two stores on one Redis, by prefix, and one on PostgreSQL. Only the flood uses the small one. */
export const STORES = ['large', 'small', 'postgres'] as const;
export type StoreName = (typeof STORES)[number];
export const STORE_TABLE = 'snapshots';
export type Budgets = Record<StoreName, number>;

export const LISTS = [
  { onExpired: 'strict', snapshot: 'eager' },
  { onExpired: 'strict', snapshot: 'lazy' },
  { onExpired: 'auto', snapshot: 'eager' },
  { onExpired: 'auto', snapshot: 'lazy' },
] as const;

export type ListKind = (typeof LISTS)[number];

export const listPath = (store: StoreName, { onExpired, snapshot }: ListKind): string =>
  `/${store}/${onExpired}/${snapshot}`;

export const OFFSET_PATH = '/offset';
export const MEMORY_PATH = '/memory';
export const READER_HEADER = 'x-reader';

/** An app's one argument, as JSON. */
export interface AppConfig {
  address: { host: string; port: number };
  postgres: string;
  standby: string;
  /** Where the PostgreSQL store is. A server of its own, so that the writers need not stop with it. */
  storeDatabase: string;
  redis: { sentinels: { host: string; port: number }[]; name: string };
  budgets: Budgets;
}
