import type { Row } from '../store.ts';

export type Value = string | number | Buffer;
export type BoundSql = [text: string, ...values: Value[]];

/** What a statement gave: its rows, or how many it changed. */
export interface Answer {
  rows: Row[];
  changes: number;
}

/**
 * Work that yields its statements. It is no async function, because SQLite must run a transaction
 * without a pause, or the app's own statements on that connection would land inside it.
 */
export type Steps<Result> = Generator<BoundSql, Result, Answer>;

/** All that differs between MySQL's SQL and SQLite's. Both take names in backticks. */
export interface SqlSyntax {
  /** Milliseconds since 1970, on the database's clock. */
  now: string;
  least: string;
  greatest: string;
  begin: string;
  /** Ends a SELECT whose rows must not change before the commit. */
  forUpdate: string;
  insertIgnore: string;
  /** Column types. Text must be compared with its case. */
  text: string;
  blob: string;
  tableOptions: string;
}

export interface Driver {
  /** Makes the tables if they are missing. Rolls back if a statement fails. */
  run<Result>(work: () => Steps<Result>): Promise<Result>;
  /** The same for a page's read, which may go on while writes fail. */
  read<Result>(work: () => Steps<Result>): Promise<Result>;
  /** Runs a write that may be left out, if waiting for it would hold a reader up. */
  runIfFree(statement: BoundSql): Promise<unknown>;
}

export function* inOrder(...statements: BoundSql[]): Steps<void> {
  for (const statement of statements) yield statement;
}

/** `?, ?, ?` for three values. */
export const placeholders = (values: readonly unknown[], each = '?'): string =>
  values.map(() => each).join(', ');
