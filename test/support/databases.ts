import { randomUUID } from 'node:crypto';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { inject } from 'vitest';
import type { Database } from '../servers/databases.ts';
import type {} from '../servers/shared.ts';

async function execute(url: string, statement: string): Promise<void> {
  const client = url.startsWith('mysql:') ? await mysql.createConnection(url) : new pg.Client(url);
  await client.connect();
  await (client as pg.Client).query(statement).finally(() => client.end());
}

/** An empty database on the server that the whole run shares. It goes when that server does. */
export async function createDatabase(kind: 'postgres' | 'mariadb'): Promise<Database> {
  const response = await fetch(`${inject('sharedServers')}/${kind}`);
  const answer = await response.text();
  if (!response.ok) throw new Error(`The shared ${kind} server did not start. ${answer}`);
  const name = `test_${randomUUID().slice(0, 8)}`;
  await execute(answer, `CREATE DATABASE ${name}`);
  const url = new URL(`/${name}`, answer);
  return { url: url.href, port: Number(url.port), stop: async () => {} };
}
