import mysql from 'mysql2/promise';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { mysqlStore } from '../../packages/mysql/src/index.ts';
import { postgresStore } from '../../packages/postgres/src/index.ts';
import { sqliteStore } from '../../packages/sqlite/src/index.ts';
import {
  agePostgres,
  ageSql,
  openSqlite,
  PATIENT,
  sqlitePath,
  uniqueTable,
  useSharedMariaDb,
  useSharedPostgres,
} from './stores.ts';

/**
 * Each SQL store on a real database. `open()` names a new table, and its `connect()` gives what one
 * more process of the app would have.
 */
export function useSqlStores() {
  const [postgres, mariadb] = [useSharedPostgres(), useSharedMariaDb()];
  const onPostgres = {
    name: 'PostgreSQL',
    key: 'key',
    url: () => postgres.server.url,
    createStore: postgresStore,
    connect(url) {
      const pool = new pg.Pool({ connectionString: url }).on('error', () => {});
      onTestFinished(() => pool.end());
      return {
        pool,
        borrow: () => pool.connect(),
        query: async (text) => (await pool.query(text)).rows,
      };
    },
    age: (_, ms) => agePostgres(postgres.pool, ms),
  };
  const onMariaDb = {
    name: 'MariaDB',
    url: () => mariadb.server.url,
    createStore: mysqlStore,
    connect(url) {
      const pool = mysql.createPool(url);
      onTestFinished(() => pool.end());
      return {
        pool,
        borrow: () => pool.getConnection(),
        query: async (text) => (await pool.query(text))[0],
      };
    },
  };
  const onSqlite = {
    name: 'SQLite',
    url: sqlitePath,
    createStore: sqliteStore,
    connect(path) {
      const pool = openSqlite(path);
      return { pool, query: async (text) => pool.prepare(text).all() };
    },
  };

  return [onPostgres, onMariaDb, onSqlite].map((it) => ({
    name: it.name,
    key: it.key ?? 'snapshot_key',
    open() {
      const [table, url] = [uniqueTable(), it.url()];
      function connect(options = {}, via = url) {
        const app = it.connect(via);
        return { ...app, store: it.createStore(app.pool, { ...PATIENT, table, ...options }) };
      }
      const age = it.age ?? ((_, ms) => it.connect(url).query(ageSql(table, ms)));
      return { table, url, connect, advance: (ms) => age(table, ms) };
    },
  }));
}
