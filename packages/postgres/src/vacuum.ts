import type { Database } from './database.ts';

/**
 * Autovacuum comes once a minute, and a flood can write many budgets in that time. So the store
 * vacuums its table whenever it has written this share of one.
 */
const VACUUM_SHARE = 0.25;

/** With fewer writes than that, it still looks this often for a table that has grown too large. */
const CHECK_EVERY_MS = 60_000;

/** Gives a function to call after each write, with the bytes written. */
export function createVacuum(
  { runInBackground }: Database,
  maxBytes: number,
): (bytes: number) => Promise<void> {
  // From a random start, so that many short-lived processes do their part too.
  let written = Math.random() * maxBytes * VACUUM_SHARE;
  let checkAt = performance.now() + CHECK_EVERY_MS;
  let isRunning = false;

  async function vacuum(isDue: boolean): Promise<void> {
    const [size] = await runInBackground('size');
    // Only a long transaction lets it grow so. Cutting the file short locks readers out for a moment.
    if (Number(size?.bytes) > 2 * maxBytes) await runInBackground('shrink');
    else if (isDue) await runInBackground('vacuum');
  }

  return async (bytes) => {
    written += bytes;
    const isDue = written >= maxBytes * VACUUM_SHARE;
    if (isRunning || (!isDue && performance.now() < checkAt)) return;
    if (isDue) written = 0;
    checkAt = performance.now() + CHECK_EVERY_MS;
    isRunning = true;
    // One that fails is done the next time.
    await vacuum(isDue).catch(() => {});
    isRunning = false;
  };
}
