import type { Filter } from './key-filter.ts';
import type { Narrowed } from './narrow.ts';

/** `select <list> from <before>(<the query>)<after> where <where>`. */
export interface Around {
  list: string;
  before: string;
  after: string;
  where?: Filter;
  /** What it selects: the app's rows, the key and then perhaps EXTRA, or EXTRA alone. */
  gives: 'rows' | 'keys' | 'extra';
}

/** The app's query, changed. An adapter's one job is to send these. */
export interface Variant {
  /** Replaces the select list. */
  list?: Narrowed['list'];
  /** Whether it has the app's order and then the plan's tie-break. If not, it needs no order. */
  sorted: boolean;
  /** Replaces the app's limit. The app's offset applies only together with this. */
  limit?: number;
  /** A further condition. */
  where?: Filter;
  around?: Around;
}

/** The name of a column of our own, which no plugin's change of case can alter. */
export const EXTRA = 'dogear';
