import { connect } from 'node:net';
import mysql from 'mysql2/promise';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startMariaDb } from '../../../test/servers/databases.ts';
import { HOST, until } from '../../../test/servers/process.ts';
import {
  listOn,
  PATIENT,
  started,
  UNAVAILABLE,
  uniqueTable,
  useMariaDb,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { contentOf, put, START } from '../../core/src/store/contract-parts.ts';
import { mysqlStore } from './index.ts';

const mariadb = useMariaDb();
const ask = async (text) => (await mariadb.pool.query(text))[0];
const because = (words) => ({ ...UNAVAILABLE, cause: { message: expect.stringMatching(words) } });

/** `address.port` is where the next connection goes, and `sockets` are all that were opened. */
function setUp(settings = {}, address = mariadb.server) {
  const sockets = [];
  function stream() {
    sockets.push(connect(address.port, HOST).setNoDelay());
    return sockets.at(-1);
  }
  const pool = mysql.createPool({ stream, user: 'root', database: 'test', ...settings });
  onTestFinished(() => pool.end());
  const name = uniqueTable();
  const store = mysqlStore(pool, { ...PATIENT, table: name });
  return { ...listOn(store), store, pool, name, sockets };
}

/** Sets one of the server's variables, and gives a function that puts it back. */
async function setGlobal(name, value) {
  const reset = () => ask(`SET GLOBAL ${name} = DEFAULT`);
  onTestFinished(reset);
  await ask(`SET GLOBAL ${name} = ${value}`);
  return reset;
}

test.each([
  ['read_only', /--read-only/],
  ['tx_read_only', /READ ONLY transaction/],
])('leaves a connection that met %s, and so follows a failover', async (variable, words) => {
  await ask('CREATE USER IF NOT EXISTS plain@localhost');
  const reset = await setGlobal(variable, 1);
  const { get, next, sockets } = setUp({ user: 'plain' });
  await expect(get()).rejects.toMatchObject(because(words));
  await reset();
  expect(idsOf(await next(await get()))).toEqual(range(21, 40));
  expect(sockets.map((socket) => socket.writable)).toEqual([false, true]);
});

test('follows its address from a server whose InnoDB is read-only to a writable one', async () => {
  const old = await started(startMariaDb, ['--innodb-read-only']);
  const address = { port: old.port };
  const { get, next } = setUp({}, address);
  await expect(get()).rejects.toMatchObject(because(/read.only/i));
  address.port = mariadb.server.port;
  expect(idsOf(await next(await get()))).toEqual(range(21, 40));
});

test('a growth that adds no bytes is stored, on a pool that turns FOUND_ROWS off', async () => {
  const { store, pool } = setUp({ flags: ['-FOUND_ROWS'] });
  const theirs = { ...pool.pool.config.connectionConfig };
  const ref = await put(store, [1, 2]);
  const { info } = await store.read(ref, START);
  await store.append(ref, info, { ...(await contentOf([1, 2])), info: 'grown' });
  expect((await store.read(ref, START)).info).toBe('grown');
  expect({ ...pool.pool.config.connectionConfig }).toEqual(theirs);
  expect(theirs.clientFlags & 2).toBe(0);
});

test('names a packet limit that is too small, and works once that is raised', async () => {
  const reset = await setGlobal('max_allowed_packet', 256 * 1024);
  const { get } = setUp();
  await expect(get()).rejects.toMatchObject({
    code: 'DOGEAR_CONFIG',
    message: expect.stringMatching(/max_allowed_packet.*262144/),
  });
  await reset();
  expect((await get()).number).toBe(1);
});

test('gives up on a write that always deadlocks', async () => {
  const { get, name } = setUp();
  await get();
  await ask(`CREATE TRIGGER ${name} BEFORE INSERT ON ${name}_ids FOR EACH ROW
    SIGNAL SQLSTATE '40001' SET MYSQL_ERRNO = 1213, MESSAGE_TEXT = 'Deadlock'`);
  await expect(get()).rejects.toMatchObject(because(/Deadlock/));
});

test.each([
  ['is idle', () => vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 11_000)],
  ["outlives the app's pool", (pool) => pool.end()],
])('says goodbye on a connection that %s', async (_, cause) => {
  onTestFinished(() => void vi.restoreAllMocks());
  const aborted = () => ask("SHOW GLOBAL STATUS LIKE 'Aborted_clients'");
  const before = await aborted();
  const { get, pool, sockets } = setUp();
  await get();
  const sent = vi.spyOn(sockets[0], 'write');
  await cause(pool);
  // Sooner than the store or the server would close it for being idle.
  await until('the close', () => sockets[0].closed, 9000);
  expect(sent.mock.calls.map(([bytes]) => bytes.toString('hex'))).toEqual(['0100000001']);
  expect(await aborted()).toEqual(before);
});

test('after the process was frozen, takes no connection that the server may have closed', async () => {
  onTestFinished(() => void vi.restoreAllMocks());
  const { get, next, sockets } = setUp();
  const first = await get();
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  expect(idsOf(await next(first))).toEqual(range(21, 40));
  expect(sockets.map((socket) => socket.writable)).toEqual([false, true]);
});

test('refuses a pool with no prepared statements, as that of the mysql package', () => {
  const { config, getConnection } = mariadb.pool.pool;
  expect(() => mysqlStore({ config, getConnection })).toThrow(/a pool from mysql2/);
});
