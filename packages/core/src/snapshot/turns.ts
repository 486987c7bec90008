import { Semaphore } from 'async-mutex';
import type { Search } from './search.ts';

/** A list builds this many shares of ids at a time, so a flood of searches takes bounded memory. */
const SHARES = 6;
const IDS_PER_SHARE = 100_000;

/** A build this small never waits, and one that turns out so ends its turn at once. */
const SMALL = 5000;

/** A build that takes longer is waiting for its database, and must not hold up the next for good. */
const TURN_MS = 1000;

const queues = new WeakMap<object, Map<string, Semaphore>>();

/** Runs a build of `size` ids when the list has room for it. Each list has a queue of its own. */
export async function inTurn<Row, Result>(
  { settings, label }: Search<Row>,
  size: number,
  build: (onBuilt: (ids: number) => void) => Promise<Result>,
): Promise<Result> {
  const ids = Math.min(size, settings.maxIds);
  if (ids <= SMALL) return build(() => {});
  const byLabel = queues.get(settings) ?? new Map<string, Semaphore>();
  const queue = byLabel.get(label) ?? new Semaphore(SHARES);
  queues.set(settings, byLabel.set(label, queue));
  const [, release] = await queue.acquire(Math.min(SHARES, Math.ceil(ids / IDS_PER_SHARE)));
  const timer = setTimeout(release, TURN_MS);
  try {
    return await build((built) => built <= SMALL && release());
  } finally {
    clearTimeout(timer);
    release();
    if (queue.getValue() === SHARES && byLabel.get(label) === queue) byLabel.delete(label);
  }
}
