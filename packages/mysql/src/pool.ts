import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import { badOption } from '@dogear/core';
import {
  type Answer,
  type BoundSql,
  IDLE_CONNECTION_MS,
  lend,
  MAX_CONNECTIONS,
  type Row,
  type WithConnection,
} from '@dogear/sql';

/** A pool from `mysql2` or `mysql2/promise`. The store uses only its settings. */
export interface MysqlPool {
  getConnection(...args: never[]): unknown;
}

type Callback<Result> = (error: Error | null, result: Result) => void;
type Result = Row[] | { affectedRows: number };

export interface MysqlConnection {
  stream: Socket;
  query(text: string, callback: Callback<Result>): void;
  execute(text: string, values: unknown[], callback: Callback<Result>): void;
  release(): void;
  destroy(): void;
  on(event: 'error', listener: () => void): void;
}

interface CallbackPool {
  config: { connectionLimit: number; connectionConfig: object };
  getConnection(callback: Callback<MysqlConnection>): void;
}

/** In place of the app's own, which may change how rows are read. */
const CONNECTION_SETTINGS = {
  typeCast: true,
  rowsAsArray: false,
  nestTables: undefined,
  namedPlaceholders: false,
  queryFormat: undefined,
  // A stack trace for each statement is slow to make, and a failure keeps only its message.
  trace: false,
  // The server has one limit for all its clients.
  maxPreparedStatements: 64,
};

// Read committed takes no gap locks. The timeouts end a statement whose caller has left, and free
// the locks of a process that is frozen. In strict mode a value is never cut short in silence.
const SESSION = [
  'SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED',
  `SET SESSION autocommit = 1, sql_mode = 'STRICT_ALL_TABLES', sql_safe_updates = 0,
    lock_wait_timeout = 10, innodb_lock_wait_timeout = 10, wait_timeout = 30`,
];

/** Whether an error is the server's own answer. */
export const isReply = (error: unknown): boolean =>
  Boolean(Object(error).sqlMessage) && !Object(error).fatal;

export function send(connection: MysqlConnection, [text, ...values]: BoundSql): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const done: Callback<Result> = (error, result) => {
      if (error) reject(error);
      else if (Array.isArray(result)) resolve({ rows: result, changes: 0 });
      else resolve({ rows: [], changes: result.affectedRows });
    };
    if (values.length > 0) connection.execute(text, values, done);
    else connection.query(text, done);
  });
}

function poolLike(theirs: CallbackPool): WithConnection<MysqlConnection> {
  const { connectionLimit, connectionConfig } = theirs.config;
  const limit = Math.min(MAX_CONNECTIONS, connectionLimit || Infinity);
  const config = {
    connectionConfig: Object.create(Object.getPrototypeOf(connectionConfig), {
      ...Object.getOwnPropertyDescriptors(connectionConfig),
      ...Object.getOwnPropertyDescriptors(CONNECTION_SETTINGS),
    }),
    connectionLimit: limit,
    // A lower one would start a timer that keeps the process alive.
    maxIdle: limit,
    waitForConnections: true,
  };
  const pool: CallbackPool = Reflect.construct(theirs.constructor, [{ config }]);
  const getConnection = promisify(pool.getConnection.bind(pool));
  const opened = new WeakSet<MysqlConnection>();
  const idle = new WeakSet<MysqlConnection>();

  const withConnection = lend<MysqlConnection>({
    survives: isReply,
    async acquire() {
      const connection = await getConnection();
      idle.delete(connection);
      connection.stream.ref();
      return connection;
    },
    release(connection, destroy) {
      idle.add(connection);
      connection.stream.unref();
      if (destroy || !opened.has(connection)) connection.destroy();
      else connection.release();
    },
  });

  async function open(connection: MysqlConnection): Promise<void> {
    // The statement fails too. With no listener, a lost connection could end the process.
    connection.on('error', () => {});
    for (const text of SESSION) await send(connection, [text]);
    connection.stream.setTimeout(IDLE_CONNECTION_MS);
    connection.stream.on('timeout', () => idle.has(connection) && connection.destroy());
    opened.add(connection);
  }

  return (deadline, use) =>
    withConnection(deadline, async (connection, onAnswer) => {
      if (!opened.has(connection)) await open(connection);
      return use(connection, onAnswer);
    });
}

const pools = new WeakMap<CallbackPool, WithConnection<MysqlConnection>>();

/** A few connections made from the settings of the app's pool, which all its stores share. */
export function ownConnections(pool: MysqlPool): WithConnection<MysqlConnection> {
  const theirs: CallbackPool = Object(pool).pool ?? pool;
  if (!theirs?.config?.connectionConfig) throw badOption('pool', 'a pool from mysql2', pool);
  if (!pools.has(theirs)) pools.set(theirs, poolLike(theirs));
  return pools.get(theirs) as WithConnection<MysqlConnection>;
}
