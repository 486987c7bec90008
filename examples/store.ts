import { memoryStore } from 'dogear';
import { mysqlStore } from 'dogear/mysql';
import { postgresStore } from 'dogear/postgres';
import { redisStore } from 'dogear/redis';
import { Redis } from 'ioredis';
import { database } from './cities/database.ts';

const { REDIS_URL } = process.env;

function chooseStore() {
  if (REDIS_URL) return { name: 'Redis', store: redisStore(new Redis(REDIS_URL)) };
  const { name, pool } = database;
  if (name === 'PostgreSQL') return { name, store: postgresStore(pool) };
  if (name === 'MySQL') return { name, store: mysqlStore(pool) };
  return { name: 'memory', store: memoryStore() };
}

const chosen = chooseStore();

export const { store } = chosen;

/** What the demo runs on, in words. */
export const runsOn = `${database.name} and the ${chosen.name} store`;
