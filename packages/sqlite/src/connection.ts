import { badOption } from '@dogear/core';
import type { Answer, Row, Statement, Steps } from '@dogear/sql';

/** The part of a database from better-sqlite3, libsql or `node:sqlite` that the store uses. */
export interface SqliteDatabase {
  readonly inTransaction?: boolean;
  readonly isTransaction?: boolean;
  exec(text: string): unknown;
  prepare(text: string): unknown;
}

interface Prepared {
  all(...values: unknown[]): Row[];
  run(...values: unknown[]): { changes: number | bigint };
}

const MAX_PREPARED = 64;

const isQuery = (text: string): boolean => /^(SELECT|PRAGMA)/.test(text);

/** Whether the same work may succeed in a moment. */
export const isBusy = (error: unknown): boolean =>
  /is locked|is busy|transaction is open/.test(Object(error).message);

const inTheWay = (): Error =>
  new Error(
    "The app's transaction is open on this connection. Give sqliteStore a database file of its own.",
  );

/**
 * Runs work from start to end without a pause. Where SQLite would block the process until a lock
 * is free, it throws.
 */
export function createRunner(database: SqliteDatabase): <Result>(steps: Steps<Result>) => Result {
  const isInTransaction = () => database.inTransaction ?? database.isTransaction;
  if (typeof database?.prepare !== 'function' || isInTransaction() === undefined) {
    const expected = 'a database of better-sqlite3, libsql, or node:sqlite from Node 22.16 on';
    throw badOption('database', expected, database);
  }
  const prepared = new Map<string, Prepared>();

  function send([text, ...values]: Statement): Answer {
    if (prepared.size >= MAX_PREPARED) prepared.clear();
    const statement = prepared.get(text) ?? (database.prepare(text) as Prepared);
    prepared.set(text, statement);
    try {
      if (isQuery(text)) return { rows: statement.all(...values), changes: 0 };
      return { rows: [], changes: Number(statement.run(...values).changes) };
    } catch (error) {
      // libsql cannot run a statement again once it has failed.
      prepared.delete(text);
      throw error;
    }
  }

  return (steps) => {
    const isAppsTransaction = isInTransaction();
    const busyTimeout = send(['PRAGMA busy_timeout']).rows[0]?.timeout;
    if (busyTimeout) database.exec('PRAGMA busy_timeout = 0');
    try {
      let step = steps.next();
      for (; !step.done; step = steps.next(send(step.value))) {
        // The app's rollback would undo a write.
        if (isAppsTransaction && !isQuery(step.value[0])) throw inTheWay();
      }
      // Its transaction may be too old to see a snapshot, which must not look like expiry.
      if (isAppsTransaction && step.value === undefined) throw inTheWay();
      return step.value;
    } finally {
      if (!isAppsTransaction && isInTransaction()) database.exec('ROLLBACK');
      if (busyTimeout) database.exec(`PRAGMA busy_timeout = ${busyTimeout}`);
    }
  };
}
