import type { EventEmitter } from 'node:events';
import { badOption } from '@dogear/core';
import {
  IDLE_CONNECTION_MS,
  lend,
  MAX_CONNECTIONS,
  WATCH_EVERY_MS,
  type WithConnection,
} from '@dogear/sql';

interface QueryConfig {
  text: string;
  name?: string | undefined;
  values?: unknown[];
}

/** The part of a connection from the pool that the store uses. */
export interface PostgresConnection {
  query(query: QueryConfig): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error' | 'end', listener: () => void): unknown;
}

/** A `Pool` from node-postgres. The store uses only its settings and its `connect` listeners. */
export interface PostgresPool {
  readonly totalCount: number;
  connect(): Promise<PostgresConnection>;
}

interface PgPool extends PostgresPool, EventEmitter {
  options: { max: number; password?: unknown; connectionTimeoutMillis?: number };
  Client: new (settings: object) => unknown;
  ending: boolean;
  end(): Promise<void>;
}

/** By default pg tries to connect for ever, and so a server that hangs would fill the pool for good. */
const CONNECT_MS = 10_000;

const ignore = (): void => {};

function poolLike(theirs: PgPool): WithConnection<PostgresConnection> {
  // The driver's own class, since an app's subclass may choose a tenant in `connect`.
  let base = Object.getPrototypeOf(theirs);
  while ('connect' in Object.getPrototypeOf(base)) base = Object.getPrototypeOf(base);
  const settings = {
    ...theirs.options,
    // The pool hides it from a spread.
    password: theirs.options.password,
    connectionTimeoutMillis: theirs.options.connectionTimeoutMillis || CONNECT_MS,
    binary: false,
    // A pipeline that hangs cannot be closed.
    pipeline: false,
  };
  const pool: PgPool = new base.constructor({
    ...settings,
    Client: theirs.Client.bind(null, settings),
    // On the pool it would also limit the wait in line, which the store's own deadline does.
    connectionTimeoutMillis: 0,
    max: Math.min(MAX_CONNECTIONS, theirs.options.max),
    min: 0,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
    allowExitOnIdle: true,
  });
  // A statement fails too. With no listener, a lost connection would end the process.
  pool.on('error', ignore).on('connect', (connection: PostgresConnection) => {
    const endWithTheirs = () => theirs.ending && pool.end().catch(ignore);
    const watch = setInterval(endWithTheirs, WATCH_EVERY_MS).unref();
    connection.on('end', () => clearInterval(watch));
    connection.on('error', ignore);
    // What the app sets on every new connection is a part of its settings.
    theirs.emit('connect', connection);
  });

  return lend({
    acquire: () => pool.connect(),
    release: (connection, destroy) => connection.release(destroy),
  });
}

const pools = new WeakMap<PostgresPool, WithConnection<PostgresConnection>>();

/** A few connections made from the settings of the app's pool, which all its stores share. */
export function ownConnections(pool: PostgresPool): WithConnection<PostgresConnection> {
  if (typeof pool?.totalCount !== 'number' || !('options' in pool)) {
    throw badOption('pool', 'a Pool from the pg package', pool);
  }
  if (!pools.has(pool)) pools.set(pool, poolLike(pool as PgPool));
  return pools.get(pool) as WithConnection<PostgresConnection>;
}
