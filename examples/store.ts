import { memoryStore } from 'dogear';
import { postgresStore } from 'dogear/postgres';
import { redisStore } from 'dogear/redis';
import { Redis } from 'ioredis';
import { pool } from './cities/database.ts';

const { REDIS_URL } = process.env;

function chooseStore() {
  if (REDIS_URL) return { name: 'Redis', store: redisStore(new Redis(REDIS_URL)) };
  if (pool) return { name: 'PostgreSQL', store: postgresStore(pool) };
  return { name: 'memory', store: memoryStore() };
}

const chosen = chooseStore();

export const { store } = chosen;

/** What the demo runs on, in words. */
export const runsOn = `${pool ? 'PostgreSQL' : 'SQLite'} and the ${chosen.name} store`;
