import { execFile, execFileSync } from 'node:child_process';
import { chown, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, HOST, type Running, run, serverFolder } from './process.ts';
import { findCommand, pathOf } from './programs.ts';

export interface Database {
  url: string;
  port: number;
  stop(): Promise<void>;
}

/** A folder for a server's data, and who to run it as: neither server runs as root. */
async function home(name: string): Promise<{ cwd: string; uid?: number; gid?: number }> {
  const cwd = await serverFolder(name);
  if (process.getuid?.() !== 0) return { cwd };
  const [uid = 0, gid = 0] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'])),
  );
  await chown(cwd, uid, gid);
  return { cwd, uid, gid };
}

function stopper(running: Running, signal: NodeJS.Signals, folder: string): Database['stop'] {
  return async () => {
    await running.stop(signal);
    await rm(folder, { recursive: true, force: true });
  };
}

export interface Restartable extends Database {
  /** Stops it with no shutdown, so that it has to recover. */
  crash(): Promise<void>;
  /** Starts it again, on the same port and data. */
  restart(): Promise<void>;
}

/** @param setUp A program of PostgreSQL's that fills the folder `data`, and its arguments. */
async function startPostgresFrom(
  settings: string[],
  ...setUp: [string, ...string[]]
): Promise<Restartable> {
  const postgres = await realpath(pathOf('postgres'));
  const options = await home('postgres');
  const [program, ...flags] = setUp;
  await promisify(execFile)(
    join(dirname(postgres), program),
    ['-D', 'data', '-N', ...flags],
    options,
  );
  const port = await freePort();
  const all = [`listen_addresses=${HOST}`, 'unix_socket_directories=', 'fsync=off', ...settings];
  const args = ['-D', 'data', '-p', String(port), ...all.flatMap((setting) => ['-c', setting])];
  const start = () => run(postgres, args, /ready to accept (read.only )?connections/, options);
  let running = await start();
  return {
    url: `postgres://postgres@${HOST}:${port}/postgres`,
    port,
    crash: () => running.stop('SIGQUIT'),
    async restart() {
      running = await start();
    },
    stop: () => stopper(running, 'SIGQUIT', options.cwd)(),
  };
}

export const startPostgres = (settings: string[] = []): Promise<Restartable> =>
  startPostgresFrom(
    settings,
    'initdb',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
  );

/** A streaming replica of another server. */
export const startStandby = (primary: Database, settings: string[] = []): Promise<Restartable> =>
  startPostgresFrom(settings, 'pg_basebackup', '-d', primary.url, '-R', '--checkpoint=fast');

export interface MariaDb extends Restartable {
  /** Stops the process without closing its sockets. */
  freeze(): void;
  thaw(): void;
}

export async function startMariaDb(flags: string[] = []): Promise<MariaDb> {
  const options = await home('mariadb');
  const common = [
    '--no-defaults',
    `--datadir=${join(options.cwd, 'data')}`,
    `--tmpdir=${options.cwd}`,
  ];
  const install = findCommand('mariadb-install-db') ?? 'mariadb-install-db';
  await promisify(execFile)(
    install,
    [...common, '--auth-root-authentication-method=normal'],
    options,
  );
  const port = await freePort();
  const args = [
    ...common,
    `--bind-address=${HOST}`,
    `--port=${port}`,
    `--socket=${join(options.cwd, 'socket')}`,
    '--character-set-server=utf8mb4',
    '--innodb-flush-log-at-trx-commit=0',
    ...flags,
  ];
  const start = () => run(pathOf('mariadb'), args, /ready for connections/, options);
  let running = await start();
  return {
    url: `mysql://root@${HOST}:${port}/test`,
    port,
    crash: () => running.stop(),
    async restart() {
      running = await start();
    },
    freeze: () => void running.child.kill('SIGSTOP'),
    thaw: () => void running.child.kill('SIGCONT'),
    stop: () => stopper(running, 'SIGKILL', options.cwd)(),
  };
}
