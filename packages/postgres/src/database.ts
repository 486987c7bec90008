import { hash } from 'node:crypto';
import { ConfigError, createGate, type Watch } from '@dogear/core';
import { postgresSchema, quoted } from './schema.ts';
import { type StatementName, statementsFor } from './statements.ts';

interface Query {
  text: string;
  name?: string | undefined;
  values?: unknown[];
}

/** The part of a connection from the pool that the store uses. */
export interface PostgresConnection {
  query(query: Query): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: () => void): unknown;
  off(event: 'error', listener: () => void): unknown;
}

/** The part of node-postgres's `Pool` that the store uses. */
export interface PostgresPool {
  readonly totalCount: number;
  connect(): Promise<PostgresConnection>;
  on(event: 'release', listener: (error: unknown) => void): unknown;
}

export interface Database {
  /** Gives the statement's reply, if it has a row. */
  run(statement: StatementName, values: unknown[]): Promise<string | undefined>;
  vacuum(): Promise<unknown>;
}

const NO_TABLE = '42P01';
const LOCK_TIMEOUT = '55P03';
/** A privilege or the schema is missing. */
const NOT_SET_UP = ['42501', '3F000'];
/** A prepared statement is missing, or is there already: a pooler has changed the connection. */
const POOLED = ['26000', '42P05'];
/** Lost to another transaction, where the default isolation level is a strict one. */
const CONFLICT = '40001';

const codeOf = (error: unknown): string => String(Object(error).code);
const ignore = (): void => {};

const turnovers = new WeakMap<PostgresPool, () => number>();

/** Counts connections that come back in good health, with one listener however many stores ask. */
function turnoverOf(pool: PostgresPool): () => number {
  let count = 0;
  const turnover = turnovers.get(pool) ?? (() => count);
  if (!turnovers.has(pool)) pool.on('release', (error) => (error ? count : count++));
  turnovers.set(pool, turnover);
  return turnover;
}

export function openDatabase(pool: PostgresPool, table: string, timeoutMs: number): Database {
  const name = quoted(table);
  const statements = statementsFor(name);
  const turnover = turnoverOf(pool);
  // Planning a read takes longer than running it. Named by content, so that behind a pooler
  // another process's statement of that name is the same one.
  const prepared = new Map(
    [statements.read, statements.readOne].map((text) => [text, `dogear${hash('sha1', text)}`]),
  );

  async function withConnection<Result>(
    watch: Watch,
    use: (connection: PostgresConnection) => Promise<Result>,
  ): Promise<Result> {
    let isAbandoned = false;
    // Waiting in line for a pool that is busy with the app's own queries is no outage.
    watch.progress = turnover;
    watch.abandon = () => {
      isAbandoned = true;
    };
    const connection = await pool.connect();
    let isReleased = false;
    const release = (destroy: boolean): void => {
      if (!isReleased) connection.release(destroy);
      isReleased = true;
    };
    // The query rejects too. With no listener, a lost connection would end the process.
    connection.on('error', ignore);
    try {
      if (isAbandoned) throw new Error('Nobody is waiting for this any more.');
      watch.progress = () => -1;
      // A statement that hangs must not keep a connection from the app.
      watch.abandon = () => release(true);
      return await use(connection);
    } catch (error) {
      if (!isAbandoned && Object(error).severity !== 'ERROR') release(true);
      throw error;
    } finally {
      if (!isReleased) connection.off('error', ignore);
      release(false);
    }
  }

  const gate = createGate({
    server: 'PostgreSQL',
    timeoutMs,
    isReady: () => true,
    isReply: (error) => 'severity' in error && codeOf(error) !== LOCK_TIMEOUT,
    // A server goes on waiting for a lock after its client has left, so the probe asks for ours.
    probe: (watch) =>
      withConnection(watch, (connection) =>
        connection.query({ text: `SET LOCAL lock_timeout = 50; DELETE FROM ${name} WHERE false` }),
      ).catch((error: unknown) => {
        if (![NO_TABLE, ...NOT_SET_UP].includes(codeOf(error))) throw error;
      }),
  });

  /** Several statements in one message are one transaction, which the lock lasts for. */
  const setUp = `SELECT pg_advisory_xact_lock(hashtext('dogear ${table}')); ${postgresSchema({ table })}`;

  async function send(connection: PostgresConnection, text: string, values: unknown[]) {
    for (let isSetUp = false; ; ) {
      const statement = prepared.get(text);
      try {
        const { rows } = await connection.query({ text, values, name: statement });
        return (rows[0] as { reply: string } | undefined)?.reply;
      } catch (error) {
        const code = codeOf(error);
        if (statement && POOLED.includes(code)) prepared.clear();
        else if (code === NO_TABLE && !isSetUp) {
          await connection.query({ text: setUp });
          isSetUp = true;
        } else if (code !== CONFLICT) throw error;
      }
    }
  }

  function explain(error: unknown): never {
    if (!NOT_SET_UP.includes(codeOf(error))) throw error;
    throw new ConfigError(
      `postgresStore cannot create or use its table (${(error as Error).message}). As a role that may, run the SQL of postgresSchema({ table: '${table}' }) from dogear/postgres, and then: ALTER TABLE ${name} OWNER TO <the app's role>;`,
    );
  }

  return {
    run: (statement, values) =>
      gate((watch) =>
        withConnection(watch, (it) => send(it, statements[statement], values)).catch(explain),
      ),
    // With no deadline, since no request waits for it. Truncating would lock readers out.
    vacuum: () =>
      withConnection({}, (connection) =>
        connection.query({
          text: `VACUUM (SKIP_LOCKED, TRUNCATE false, INDEX_CLEANUP true) ${name}`,
        }),
      ),
  };
}
