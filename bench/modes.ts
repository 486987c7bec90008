import type { Store } from 'dogear';
import { redisStore } from 'dogear/redis';
import type { Redis } from 'ioredis';
import type { ByHand } from './clients/by-hand.ts';
import type { Client } from './clients/client.ts';
import { offsetReaderOf } from './grid.ts';
import { alternate, type Ratio } from './measure.ts';
import { readerOf } from './reader.ts';
import { figure, table } from './report.ts';
import { bucketsFor, newest, ROWS } from './tables.ts';

/** What a user chooses by: each mode's first page and visit. */
export async function measureModes(client: Client, store: Store): Promise<string> {
  const sizes = [4000, 50_000, ROWS];
  const rows: Record<string, string[]> = {};
  for (const search of sizes.map(newest)) {
    const source = () => client.source(search);
    const readers = {
      'OFFSET + COUNT': offsetReaderOf(client, search),
      'OFFSET alone': offsetReaderOf(client, search, false),
      'Dogear, default': readerOf(source, { store }),
      '`count: true`': readerOf(source, { store, count: true }),
      "`snapshot: 'lazy'`": readerOf(source, { store, snapshot: 'lazy' }),
      "`snapshot: 'eager'`": readerOf(source, { store, snapshot: 'eager' }),
    };
    for (const [mode, { get, visit }] of Object.entries(readers)) {
      const times = await alternate({ first: () => get(), visit }, 0.5);
      rows[mode] = [
        ...(rows[mode] ?? [mode]),
        `${figure(times.first.ms)} / ${figure(times.visit.ms)}`,
      ];
    }
  }
  const head = ['First page / visit, ms', ...sizes.map((size) => `${figure(size)} match`)];
  return table([head, ...Object.values(rows)]);
}

/** All that Redis holds, by `MEMORY USAGE`, after one first page. */
export async function measureStored(client: Client, redis: Redis): Promise<Ratio> {
  await redis.flushall();
  await readerOf(() => client.source(newest(50_000)), { store: redisStore(redis) }).get();
  let bytes = 0;
  for (const key of await redis.keys('*'))
    bytes += Number(await redis.memory('USAGE', key, 'SAMPLES', 0));
  const measure = 'Stored for a reader who leaves after page 1 of 50,000, against 4 KB';
  return { measure, a: bytes, b: 4000, unit: 'bytes', atMost: 1 };
}

/** Node's CPU for an eager first page, against the driver's for those ids as rows. */
export async function measureCpu(client: Client, driver: ByHand, store: Store): Promise<Ratio> {
  const { get } = readerOf(() => client.source(newest(ROWS)), { store, snapshot: 'eager' });
  // One after the other, so that neither pays to collect the other's garbage.
  const { a } = await alternate({ a: () => get() }, 1);
  const { b } = await alternate({ b: () => driver.idsAsRows(bucketsFor(ROWS), 100_001) }, 1);
  const measure = `CPU to freeze 100,000 ids, against the driver's: ${client.name}`;
  return { measure, a: a.cpuMs, b: b.cpuMs, unit: 'ms', atMost: 0.33 };
}
