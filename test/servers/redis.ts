import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { freePort, HOST, run, serverFolder, until } from './process.ts';
import { pathOf } from './programs.ts';

export interface RedisServer {
  host: string;
  port: number;
  url: string;
  /** Sends one command on a connection of its own. */
  call(command: string, ...args: (string | number)[]): Promise<unknown>;
  /** Stops the process without closing its sockets. */
  freeze(): void;
  thaw(): void;
  kill(): Promise<void>;
  /** Starts again, empty, on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

export async function startRedis(
  config: string[] = [],
  flags: string[] = [],
): Promise<RedisServer> {
  const port = await freePort();
  const folder = await serverFolder('redis');
  const file = join(folder, 'redis.conf');
  await writeFile(file, [`bind ${HOST}`, `port ${port}`, `dir ${folder}`, ...config].join('\n'));
  const args = [file, ...(flags.length > 0 ? flags : ['--save', ''])];
  const start = () => run(pathOf('redis'), args, /Ready to accept|Sentinel ID is/);
  let running = await start();
  return {
    host: HOST,
    port,
    url: `redis://${HOST}:${port}`,
    async call(command, ...rest) {
      const client = new Redis({ host: HOST, port, enableReadyCheck: false });
      return client.call(command, ...rest).finally(() => client.disconnect());
    },
    freeze: () => void running.child.kill('SIGSTOP'),
    thaw: () => void running.child.kill('SIGCONT'),
    kill: () => running.stop(),
    async restart() {
      await running.stop();
      await rm(join(folder, 'dump.rdb'), { force: true });
      running = await start();
    },
    async stop() {
      await running.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function stopAll(servers: RedisServer[]): Promise<void> {
  await Promise.all(servers.map((server) => server.stop()));
}

export interface RedisCluster {
  masters: RedisServer[];
  stop(): Promise<void>;
}

/** Three masters, each with a third of the slots. */
export async function startCluster(): Promise<RedisCluster> {
  const masters: RedisServer[] = [];
  for (let index = 0; index < 3; index++) {
    const busPort = await freePort();
    const master = await startRedis(['cluster-enabled yes', `cluster-port ${busPort}`]);
    const slot = (nth: number) => Math.round((16384 * nth) / 3);
    await master.call('cluster', 'addslotsrange', slot(index), slot(index + 1) - 1);
    for (const other of masters) await other.call('cluster', 'meet', HOST, master.port, busPort);
    masters.push(master);
  }
  for (const master of masters) {
    await until('the cluster to form', async () =>
      String(await master.call('cluster', 'info')).includes('cluster_state:ok'),
    );
  }
  return { masters, stop: () => stopAll(masters) };
}

export interface RedisSentinel {
  master: RedisServer;
  replica: RedisServer;
  /** What ioredis needs to connect. */
  options: { sentinels: { host: string; port: number }[]; name: string };
  /** Starts the master again, empty, and waits until the replica could take over from it. */
  restartMaster(): Promise<void>;
  /** Kills the master, and waits until Sentinel has promoted the replica. */
  failOver(): Promise<void>;
  stop(): Promise<void>;
}

/** A master, a replica and one Sentinel. */
export async function startSentinel(): Promise<RedisSentinel> {
  const name = 'dogear';
  const master = await startRedis(['repl-diskless-sync-delay 0']);
  const replica = await startRedis([`replicaof ${HOST} ${master.port}`]);
  const synced = () =>
    until('the replica to sync', async () =>
      String(await replica.call('info', 'replication')).includes('master_link_status:up'),
    );
  await synced();
  const sentinel = await startRedis(
    [
      `sentinel monitor ${name} ${HOST} ${master.port} 1`,
      // Long enough for a busy machine, or a short freeze, not to start a failover.
      `sentinel down-after-milliseconds ${name} 600000`,
      `sentinel failover-timeout ${name} 5000`,
    ],
    ['--sentinel'],
  );
  const sentinelSays = async (question: string, answer: string) =>
    JSON.stringify(await sentinel.call('sentinel', question, name)).includes(answer);
  const replicaSeen = () =>
    until('Sentinel to see the replica', () => sentinelSays('replicas', '"ok"'));
  await replicaSeen();
  return {
    master,
    replica,
    options: { sentinels: [{ host: HOST, port: sentinel.port }], name },
    async restartMaster() {
      await master.restart();
      await synced();
      await replicaSeen();
    },
    async failOver() {
      await master.kill();
      await sentinel.call('sentinel', 'set', name, 'down-after-milliseconds', 500);
      await until('the failover', () =>
        sentinelSays('get-master-addr-by-name', `"${replica.port}"`),
      );
      await sentinel.call('sentinel', 'set', name, 'down-after-milliseconds', 600_000);
    },
    stop: () => stopAll([sentinel, replica, master]),
  };
}
