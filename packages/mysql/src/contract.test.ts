import mysql from 'mysql2';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { onTables, useMariaDb } from '../../../test/support/stores.ts';
import { storeContract } from '../../core/src/store/contract.ts';
import { mysqlStore } from './index.ts';

// Defaults of the server that the store must not depend on.
const mariadb = useMariaDb([
  '--autocommit=0',
  '--transaction-isolation=SERIALIZABLE',
  '--sql-mode=ANSI,EMPTY_STRING_IS_NULL,NO_BACKSLASH_ESCAPES',
  '--default-storage-engine=MyISAM',
  '--default-time-zone=+09:00',
]);

describe.each([
  { name: 'a pool', promise: true, budget: true },
  {
    name: 'a pool of one that reads rows in its own way',
    settings: {
      connectionLimit: 1,
      waitForConnections: false,
      rowsAsArray: true,
      namedPlaceholders: true,
      supportBigNumbers: true,
      bigNumberStrings: true,
      typeCast: () => 'cast',
      charset: 'latin1',
    },
  },
])('on $name', ({ promise, settings, budget }) => {
  let [pool] = [];
  beforeAll(() => {
    pool = mysql.createPool({ uri: mariadb.server.url, ...settings });
  });
  afterAll(() => pool.promise().end());

  const stores = onTables(
    (options) => mysqlStore(promise ? pool.promise() : pool, options),
    (text) => mariadb.pool.query(text).then(() => mariadb.pool.query('COMMIT')),
  );
  storeContract({ test, budget, ...stores });
  storeContract({
    test: (name, body) =>
      budget && name.startsWith('lives') && test(`${name}, on the real clock`, body),
    createStore: stores.createStore,
  });
});
