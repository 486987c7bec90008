// One process of an app on a SQL store. It never ends its pool, and must still come to an end.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import mysql from 'mysql2';
import pg from 'pg';
import {
  contentOf,
  ownedBy,
  put,
  range,
  START,
} from '../../packages/core/src/store/contract-parts.ts';
import { mysqlStore } from '../../packages/mysql/src/index.ts';
import { postgresStore } from '../../packages/postgres/src/index.ts';
import { sqliteStore } from '../../packages/sqlite/src/index.ts';

const { name, url, owner, ...given } = JSON.parse(process.argv[2]);
const options = { ...given, timeoutMs: 60_000 };
const store = {
  PostgreSQL: () => postgresStore(new pg.Pool({ connectionString: url }), options),
  MariaDB: () => mysqlStore(mysql.createPool(url), options),
  SQLite: () => sqliteStore(new Sqlite(url), options),
}[name]();

const grown = await contentOf(range(9000));
let evicted = 0;
async function work() {
  for (const n of range(40)) {
    const ref = await put(store, range(2000), { ...ownedBy(owner), ttlMs: n % 4 ? 600_000 : 1 });
    const [appended] = await Promise.all([
      store.append(ref, 'notes', grown),
      store.read(ref, START),
      n % 5 ? store.mark(ref, [n], true) : store.delete(ref),
    ]);
    evicted += ref.evicted + appended.evicted;
  }
}
await Promise.all([work(), work()]);

// A vacuum may still be running. An idle connection would last ten seconds.
const sockets = () => process.getActiveResourcesInfo().filter((kind) => kind.startsWith('TCP'));
for (let waits = 0; waits < 100 && sockets().length > 0; waits++) await sleep(50);
console.log(JSON.stringify({ evicted, keptAliveBy: sockets() }));
