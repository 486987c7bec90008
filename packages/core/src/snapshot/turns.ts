import { Semaphore } from 'async-mutex';
import type { Search } from './search.ts';

/** A list builds this many shares of ids at a time, so a flood of searches takes bounded memory. */
const SHARES = 6;
const IDS_PER_SHARE = 100_000;

/** A build this small never waits, and one that turns out so ends its turn at once. */
const SMALL = 5000;

/** A build that takes longer is waiting for its database, and must not hold up the next for good. */
const TURN_MS = 1000;

/** How much of a list's usual size is left after one smaller build. */
const FADE = 0.9;

interface Queue {
  turns: Semaphore;
  /** The size of the list's largest recent build, once it has had one. */
  usual?: number;
}

const queues = new WeakMap<object, Map<string, Queue>>();

/**
 * Runs a build of up to `size` ids when the list has room for it. Each list has a queue of its own.
 * A new search is expected to be like the list's recent ones, and a growth to take all it asks for.
 */
export async function inTurn<Row, Result>(
  { settings, label }: Search<Row>,
  kind: 'new' | 'growth',
  size: number,
  build: (onBuilt: (ids: number) => void) => Promise<Result>,
): Promise<Result> {
  const most = Math.min(size, settings.maxIds);
  if (most <= SMALL) return build(() => {});
  const byLabel = queues.get(settings) ?? new Map<string, Queue>();
  const queue = byLabel.get(label) ?? { turns: new Semaphore(SHARES) };
  queues.set(settings, byLabel.set(label, queue));
  const expected = (): number => (kind === 'new' ? Math.min(most, queue.usual ?? most) : most);
  const shares = Math.min(SHARES, Math.ceil(expected() / IDS_PER_SHARE));
  const [, release] = expected() > SMALL ? await queue.turns.acquire(shares) : [0, () => {}];
  if (expected() <= SMALL) release();
  const timer = setTimeout(release, TURN_MS);
  try {
    return await build((built) => {
      queue.usual = Math.max(built, FADE * (queue.usual ?? 0));
      if (built <= SMALL) release();
    });
  } finally {
    clearTimeout(timer);
    release();
  }
}
