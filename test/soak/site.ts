// What the apps serve, as both they and their readers know it.

/** A search is one shelf. */
export const SHELVES = 20;
/** More than a lazy snapshot's head of ten pages, so that every lazy walk has to complete it. */
const ROWS_PER_SHELF = 150;
export const PER_PAGE = 10;

/** The default freezes up to 5,000 rows whole. One long shelf wanders across that line. */
export const LONG_SHELVES = [5000, 6000];
export const LONG_PER_PAGE = 250;

/** The rows that each shelf starts with. */
export const SIZES = [...Array<number>(SHELVES).fill(ROWS_PER_SHELF), ...LONG_SHELVES];

/** Two stores on one Redis, by prefix, and two in SQL. Only the flood uses the small one. */
export const STORES = ['large', 'small', 'postgres', 'mariadb'] as const;
export type StoreName = (typeof STORES)[number];
export const STORE_TABLE = 'snapshots';
export type Budgets = Record<StoreName, number>;

export interface ListKind {
  onExpired: 'strict' | 'auto';
  /** Left out for the default. */
  snapshot?: 'eager' | 'lazy';
  perPage?: typeof LONG_PER_PAGE;
}

export const LISTS: ListKind[] = (['strict', 'auto'] as const).flatMap((onExpired) => [
  { onExpired },
  { onExpired, perPage: LONG_PER_PAGE },
  { onExpired, snapshot: 'eager' },
  { onExpired, snapshot: 'lazy' },
]);

export const listPath = (store: StoreName, { onExpired, snapshot, perPage }: ListKind): string =>
  `/${store}/${onExpired}/${snapshot ?? 'default'}/${perPage ?? PER_PAGE}`;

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
  mariadb: string;
  redis: { sentinels: { host: string; port: number }[]; name: string };
  budgets: Budgets;
}
