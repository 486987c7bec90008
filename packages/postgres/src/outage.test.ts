import { inspect } from 'node:util';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, until } from '../../../test/servers/process.ts';
import { startRelay } from '../../../test/servers/relay.ts';
import {
  block,
  eventually,
  listOn,
  PATIENT,
  started,
  UNAVAILABLE,
  uniqueTable,
  usePostgres,
} from '../../../test/support/stores.ts';
import { idsOf, range } from '../../../test/support/table.ts';
import { postgresStore } from './index.ts';

const postgres = usePostgres();
const HASTY = { timeoutMs: 300 };

function setUp(options, settings = {}) {
  const pool = new pg.Pool({
    host: HOST,
    port: postgres.server.port,
    user: 'postgres',
    ...settings,
  });
  pool.on('error', () => {});
  onTestFinished(() => pool.end());
  const name = uniqueTable();
  return { ...listOn(postgresStore(pool, { ...options, table: name })), pool, name };
}

test('a connection that is lost in mid-statement gives 503', async () => {
  const relay = await started(startRelay, postgres.server.port);
  const { get, next, pool } = setUp(PATIENT, { port: relay.port });
  const connections = [];
  pool.on('connect', (connection) => connections.push(connection));
  const first = await get();
  relay.freeze();
  const inFlight = expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
  await until('the statement', () => connections.some((it) => !it.readyForQuery));
  relay.cut();
  await inFlight;
});

test('a locked table gives 503, and leaves the app its connection', async () => {
  const { get, next, pool, name } = setUp(HASTY, { max: 1 });
  const first = await eventually(get);
  const locker = await postgres.pool.connect();
  await locker.query(`BEGIN; LOCK ${name}`);
  for (let count = 0; count < 5; count++)
    await expect(next(first)).rejects.toMatchObject(UNAVAILABLE);
  expect((await pool.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
  await locker.query('COMMIT');
  locker.release();
  expect(idsOf(await eventually(() => next(first)))).toEqual(range(21, 40));
});

test('a synchronous task past the deadline is no outage', async () => {
  const { get } = setUp({});
  await eventually(get);
  const pages = Promise.all(range(1, 30).map(() => get()));
  setImmediate(block, 2100);
  expect((await pages).filter((page) => page.cursorId)).toHaveLength(30);
});

test('a read-only server gives 503, and leaks no id', async () => {
  const { get, name } = setUp(PATIENT, { options: '-c default_transaction_read_only=on' });
  const { cursorId } = await listOn(
    postgresStore(postgres.pool, { ...PATIENT, table: name }),
  ).get();
  for (const request of [{}, { cursorId }]) {
    const error = await get(request).catch((caught) => caught);
    expect(error).toMatchObject({
      ...UNAVAILABLE,
      cause: { message: expect.stringContaining('read-only') },
    });
    expect(inspect(error, { depth: null })).not.toContain(cursorId);
  }
});

test('a crash empties the table, which gives the expiry policy, and service resumes', async () => {
  const { get, next, pool } = setUp(PATIENT);
  const first = await get();
  const backend = await pool.connect();
  const lost = new Promise((resolve) => backend.on('error', resolve));
  process.kill((await backend.query('SELECT pg_backend_pid() AS pid')).rows[0].pid, 'SIGKILL');
  await lost;
  backend.release(true);
  const status = () =>
    next(first).then(
      () => 200,
      (error) => error.status,
    );
  await until('the recovery', async () => (await status()) === 410);
  expect(idsOf(await next(await eventually(get)))).toEqual(range(21, 40));
});
