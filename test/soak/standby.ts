import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Restartable, startStandby } from '../servers/databases.ts';
import { until } from '../servers/process.ts';

const LAG_MS = 1000;

export interface LaggingStandby {
  url: string;
  /** Waits until the standby has all that the primary has now. */
  caughtUp(): Promise<void>;
  stop(): Promise<void>;
}

/** A streaming replica that applies each commit a second late. */
export async function startLaggingStandby(primary: Restartable): Promise<LaggingStandby> {
  // A standby that is always behind has no grace left, and would cancel queries for each vacuum.
  const settings = [`recovery_min_apply_delay=${LAG_MS}`, 'max_standby_streaming_delay=-1'];
  const server = await startStandby(primary, settings);
  const ahead = new pg.Pool({ connectionString: primary.url, max: 1 });
  const behind = new pg.Pool({ connectionString: server.url, max: 1 });
  return {
    url: server.url,
    async caughtUp() {
      const { lsn } = (await ahead.query('select pg_current_wal_lsn() as lsn')).rows[0];
      // It cannot be sooner, and fifty readers who poll would only load the machine.
      await sleep(LAG_MS);
      const hasAll = 'select pg_last_wal_replay_lsn() >= $1 as yes';
      await until('the standby', async () => (await behind.query(hasAll, [lsn])).rows[0].yes);
    },
    async stop() {
      await Promise.all([ahead.end(), behind.end()]);
      await server.stop();
    },
  };
}
