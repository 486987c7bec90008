import { getHeapStatistics } from 'node:v8';
import { BusyError } from '../errors.ts';
import type { Search } from './search.ts';

/** A query for this many ids is cheap, and never waits. */
export const SMALL = 5000;

// Room is counted in units of 10,000 ids. The largest query leaves room for two of 100,000.
const UNIT = 10_000;
const [LARGEST, ROOM] = [100, 120];

/**
 * A query may be stuck, perhaps for a connection that one of the waiting requests holds. So it loses
 * its room before they have to give up.
 */
const [KEEP_MS, WAIT_MS] = [8000, 9500];

/** How often a waiting request looks at its client and the clock. */
const CHECK_MS = 100;

/** The packed size of a pair of UUIDs, for ids that nobody has seen yet. */
const UNKNOWN_WIDTH = 80;

/** How many ids of this packed size the heap can hold, as a driver's rows and as our copies. */
export const idsThatFit = (width: number): number =>
  Math.floor((0.6 * getHeapStatistics().heap_size_limit) / (100 + 4 * width));

// One queue for the process, since all its lists share one heap.
const waiting = new Set<{ units: number; start(): void }>();
let used = 0;

function admit(): void {
  for (const waiter of waiting) {
    if (used + waiter.units > ROOM) return;
    used += waiter.units;
    waiting.delete(waiter);
    waiter.start();
  }
}

function takeRoom(units: number, clientHasLeft?: () => boolean): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  return new Promise((resolve, reject) => {
    const waiter = { units, start: () => resolve(clearInterval(timer)) };
    const timer = setInterval(() => {
      if (performance.now() < deadline && !clientHasLeft?.()) return;
      clearInterval(timer);
      waiting.delete(waiter);
      reject(new BusyError());
      admit();
    }, CHECK_MS);
    waiting.add(waiter);
    admit();
  });
}

/**
 * Runs `build`, which may hold this many ids in memory, once the process has room for them.
 *
 * @param width The bytes that each takes when packed.
 */
export async function whenThereIsRoom<Row, Result>(
  { settings, clientHasLeft }: Search<Row>,
  { size, width = UNKNOWN_WIDTH }: { size: number; width?: number },
  build: () => Promise<Result>,
): Promise<Result> {
  const ids = Math.min(size, settings.maxIds);
  if (ids <= SMALL) return build();
  const ofHeap = ROOM * Math.min(1, ids / idsThatFit(width));
  let units = Math.ceil(Math.max(Math.min(LARGEST, ids / UNIT), ofHeap));
  await takeRoom(units, clientHasLeft);
  const timer = setTimeout(release, KEEP_MS).unref();
  function release(): void {
    clearTimeout(timer);
    [used, units] = [used - units, 0];
    admit();
  }
  try {
    if (clientHasLeft?.()) throw new BusyError();
    return await build();
  } finally {
    release();
  }
}
