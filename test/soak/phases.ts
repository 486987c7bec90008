import { Client } from './client.ts';
import { type Plan, READERS } from './plan.ts';
import { failOverMariaDb, failOverPostgres } from './read-only.ts';
import { listPath, SHELVES, type StoreName } from './site.ts';
import type { Stage } from './stage.ts';
import type { Tally } from './tally.ts';

const CRAWLERS = 25;

/** What a disturbance works with, while the readers walk. */
export interface Scene extends Stage {
  plan: Plan;
  tally: Tally;
  /** Waits until one of the tally's counts has risen by so much. */
  waitFor(count: 'whole' | 'connection' | 'unavailable', more: number): Promise<void>;
}

/** What a phase may cost a reader. Any other loss is a fault. */
export type Cost = 'connection' | 'lostNew' | 'lostActive';

export interface Phase {
  name: string;
  /** Default `'large'`. */
  store?: StoreName;
  /** The readers page by OFFSET. */
  isControl?: true;
  /** Rows are loaded from the standby, and each snapshot is walked again once that has caught up. */
  isLagging?: true;
  mayCost: Cost[];
  disturb?(scene: Scene): Promise<void>;
}

async function flood(scene: Scene): Promise<void> {
  const { plan, tally } = scene;
  const crawler = (index: number): Client => new Client(scene, tally, READERS + index, false);
  const search = (number: number): string =>
    `${listPath('small', { onExpired: 'strict' })}?shelf=${number % SHELVES}&crawl=${number}`;
  const witness = crawler(CRAWLERS);
  const first = await witness.get(search(0));
  let sent = 1;
  await Promise.all(
    Array.from({ length: CRAWLERS }, async (_, index) => {
      const client = crawler(index);
      while (sent < plan.floodSearches) await client.get(search(sent++));
    }),
  );
  const next = first !== 'expired' && first.links.next;
  if (!next || (await witness.get(next)) !== 'expired') {
    tally.faults.add('the flood did not evict its own first search');
  }
}

export const CONTROL: Phase = { name: 'OFFSET', isControl: true, mayCost: [] };

export const PHASES: Phase[] = [
  { name: 'calm', mayCost: [] },
  {
    name: 'kill app',
    mayCost: ['connection'],
    async disturb({ apps, waitFor }) {
      for (const app of apps) {
        await app.kill();
        await waitFor('connection', READERS);
        await app.start();
      }
    },
  },
  {
    name: 'freeze',
    mayCost: [],
    async disturb({ redis, waitFor }) {
      redis.master.freeze();
      // Beyond each reader's first 503, to take in those of a Redis that is known to be down.
      await waitFor('unavailable', 4 * READERS);
      redis.master.thaw();
    },
  },
  {
    name: 'restart',
    mayCost: ['lostNew', 'lostActive'],
    async disturb({ redis, waitFor }) {
      await redis.master.kill();
      await waitFor('unavailable', READERS);
      await redis.restartMaster();
    },
  },
  {
    name: 'failover',
    // Replication is asynchronous, so the last writes may be lost.
    mayCost: ['lostNew', 'lostActive'],
    disturb: ({ redis }) => redis.failOver(),
  },
  { name: 'standby', isLagging: true, mayCost: [] },
  {
    name: 'pg store',
    store: 'postgres',
    mayCost: ['lostNew', 'lostActive'],
    async disturb({ storeDatabase, waitFor }) {
      await storeDatabase.crash();
      await waitFor('unavailable', READERS);
      await storeDatabase.restart();
    },
  },
  {
    name: 'pg switch',
    store: 'postgres',
    mayCost: [],
    disturb: ({ storeDatabase, waitFor }) =>
      failOverPostgres(storeDatabase.url, () => waitFor('unavailable', 4 * READERS)),
  },
  {
    name: 'my freeze',
    store: 'mariadb',
    mayCost: [],
    async disturb({ mariadb, waitFor }) {
      mariadb.freeze();
      await waitFor('unavailable', 4 * READERS);
      mariadb.thaw();
    },
  },
  {
    name: 'my crash',
    store: 'mariadb',
    mayCost: [],
    async disturb({ mariadb, waitFor }) {
      await mariadb.crash();
      await waitFor('unavailable', READERS);
      await mariadb.restart();
    },
  },
  {
    name: 'my switch',
    store: 'mariadb',
    mayCost: [],
    disturb: ({ mariadb, waitFor }) =>
      failOverMariaDb(mariadb.url, () => waitFor('unavailable', 4 * READERS)),
  },
  // Until its reader comes back, a snapshot looks like one of the flood's.
  { name: 'flood', store: 'small', mayCost: ['lostNew'], disturb: flood },
];
