import { fileURLToPath } from 'node:url';
import {
  type MariaDb,
  type Restartable,
  startMariaDb,
  startPostgres,
} from '../servers/databases.ts';
import { freePort, HOST, type Running, run } from '../servers/process.ts';
import { type RedisSentinel, startSentinel } from '../servers/redis.ts';
import type { AppConfig, Budgets } from './site.ts';
import { type LaggingStandby, startLaggingStandby } from './standby.ts';
import { startWriters, type Writers } from './writers.ts';

export type Framework = 'express' | 'fastify';

export interface App {
  name: Framework;
  origin: string;
  start(): Promise<void>;
  kill(): Promise<void>;
}

/** The servers and the writers, which last through all phases. */
export interface Stage {
  apps: App[];
  redis: RedisSentinel;
  standby: LaggingStandby;
  storeDatabase: Restartable;
  mariadb: MariaDb;
  writers: Writers;
  /** Aborted on Ctrl-C, at the time limit, and when an app or a writer dies. */
  signal: AbortSignal;
}

async function createApp(
  name: Framework,
  config: Omit<AppConfig, 'address'>,
  fail: (error: Error) => void,
): Promise<App> {
  const address = { host: HOST, port: await freePort() };
  const flags = ['--unhandled-rejections=strict', '--import=tsx'];
  const args = [...flags, `apps/${name}.ts`, JSON.stringify({ ...config, address })];
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const env = { ...process.env, NODE_ENV: 'production' };
  let running: Running | undefined;
  return {
    name,
    origin: `http://${HOST}:${address.port}`,
    async start() {
      running = await run(process.execPath, args, /listening/, { cwd, env });
      const { child } = running;
      let output = '';
      child.stderr?.on('data', (chunk) => {
        output = (output + chunk).slice(-3000);
      });
      child.once('close', () => {
        if (!child.killed) fail(new Error(`The ${name} app died:\n${output}`));
      });
    },
    kill: async () => running?.stop(),
  };
}

/** Starts everything on loopback, and stops it however `use` ends. */
export async function withStage<Result>(
  budgets: Budgets,
  controller: AbortController,
  use: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const { signal } = controller;
  const fail = (error: Error): void => controller.abort(error);
  const stops: (() => Promise<void>)[] = [];
  try {
    const postgres = await startPostgres();
    stops.unshift(postgres.stop);
    const redis = await startSentinel();
    stops.unshift(redis.stop);
    const writers = await startWriters(postgres.url, fail);
    stops.unshift(writers.stop);
    const standby = await startLaggingStandby(postgres);
    stops.unshift(standby.stop);
    const storeDatabase = await startPostgres();
    stops.unshift(storeDatabase.stop);
    // As it is by default, so that a crash loses no commit.
    const mariadb = await startMariaDb(['--innodb-flush-log-at-trx-commit=1']);
    stops.unshift(mariadb.stop);
    const config = {
      postgres: postgres.url,
      standby: standby.url,
      storeDatabase: storeDatabase.url,
      mariadb: mariadb.url,
      redis: redis.options,
      budgets,
    };
    const apps: App[] = [];
    for (const name of ['express', 'fastify'] as const) {
      const app = await createApp(name, config, fail);
      stops.unshift(app.kill);
      apps.push(app);
      await app.start();
    }
    return await use({ apps, redis, standby, storeDatabase, mariadb, writers, signal });
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    // Ends whatever still reads, if `use` threw.
    controller.abort();
    for (const stop of stops) await stop();
  }
}
