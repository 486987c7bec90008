import { test } from 'vitest';
import { onTables, openSqlite, sqlitePath } from '../../../test/support/stores.ts';
import { storeContract } from '../../core/src/store/contract.ts';
import { sqliteStore } from './index.ts';

let [database] = [];
const stores = onTables(
  (options) => {
    database = openSqlite(sqlitePath());
    return sqliteStore(database, options);
  },
  (text) => database.exec(text),
);

storeContract({ test, budget: true, ...stores });
storeContract({
  test: (name, body) => name.startsWith('lives') && test(`${name}, on the real clock`, body),
  createStore: stores.createStore,
});
