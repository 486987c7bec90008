import { Semaphore } from 'async-mutex';
import { BusyError } from '../errors.ts';
import type { Search } from './search.ts';

/** A query for this many ids is cheap, and never waits. */
export const SMALL = 5000;

// Room is counted in units of 10,000 ids. The largest query leaves room for two of 100,000.
const UNIT = 10_000;
const [LARGEST, ROOM, MAX_WAITING] = [100, 120, 5000];

// One for the process, since all its lists share one heap.
const room = new Semaphore(ROOM);
let waiting = 0;

/** Runs `build`, which may hold this many ids in memory, once the process has room for them. */
export async function whenThereIsRoom<Row, Result>(
  { settings, clientHasLeft }: Search<Row>,
  size: number,
  build: () => Promise<Result>,
): Promise<Result> {
  const ids = Math.min(size, settings.maxIds);
  if (ids <= SMALL) return build();
  const units = Math.min(LARGEST, Math.ceil(ids / UNIT));
  if (waiting + units > MAX_WAITING) throw new BusyError();
  waiting += units;
  function start(): Promise<Result> {
    waiting -= units;
    if (clientHasLeft?.()) throw new BusyError();
    return build();
  }
  // The last argument is a priority, so that a smaller query does not stand behind a larger one.
  return room.runExclusive(start, units, -units);
}
