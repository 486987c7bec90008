import pg from 'pg';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { startPooler } from '../../../test/servers/pooler.ts';
import {
  agePostgres,
  PATIENT,
  uniqueTable,
  useSharedPostgres,
} from '../../../test/support/stores.ts';
import { storeContract } from '../../core/src/store/contract.ts';
import { postgresStore } from './index.ts';

const postgres = useSharedPostgres();

describe.each([
  { name: 'a pool' },
  { name: 'a pool of one', settings: { max: 1 } },
  { name: 'a transaction-mode pooler', isPooled: true, budget: true },
  {
    name: 'a pool that is serializable and parses no types',
    settings: {
      options: '-c default_transaction_isolation=serializable -c bytea_output=escape',
      types: { getTypeParser: () => String },
    },
  },
])('on $name', ({ settings, isPooled, budget }) => {
  let [pool, pooler] = [];
  beforeAll(async () => {
    pooler = isPooled ? await startPooler(postgres.server) : undefined;
    pool = new pg.Pool({ connectionString: (pooler ?? postgres.server).url, ...settings });
    pool.on('error', () => {});
  });
  afterAll(async () => {
    await pool.end();
    await pooler?.stop();
  });

  storeContract({
    test,
    createStore: (options) => postgresStore(pool, { ...options, ...PATIENT, table: uniqueTable() }),
    budget,
    advance: (ms) => agePostgres(postgres.pool, ms),
  });
});

describe('on the real clock', () => {
  storeContract({
    test: (name, body) => name.startsWith('lives ttlMs') && test(name, body),
    createStore: () => postgresStore(postgres.pool, { ...PATIENT, table: uniqueTable() }),
  });
});
