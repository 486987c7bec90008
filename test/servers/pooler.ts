import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from './databases.ts';
import { freePort, HOST, run, serverFolder } from './process.ts';
import { pathOf } from './programs.ts';

/** PgBouncer in transaction mode, which hands each transaction to the next of three connections. */
export async function startPooler(database: Database): Promise<Database> {
  const port = await freePort();
  const folder = await serverFolder('pooler');
  const file = join(folder, 'pgbouncer.ini');
  const name = new URL(database.url).pathname.slice(1);
  const lines = [
    '[databases]',
    `postgres = host=${HOST} port=${database.port} user=postgres dbname=${name}`,
    '[pgbouncer]',
    `listen_addr = ${HOST}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 3',
    'server_round_robin = 1',
  ];
  await writeFile(file, lines.join('\n'));
  await chmod(folder, 0o755);
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  const running = await run(pathOf('pgbouncer'), [...user, file], /process up/);
  return {
    url: `postgres://postgres@${HOST}:${port}/postgres`,
    port,
    async stop() {
      await running.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
