import { TooManyResultsError } from '../errors.ts';

/** Refuses a snapshot that could not be kept even in an empty store. */
export function checkFits(bytes: number, budget: number): void {
  if (bytes <= budget) return;
  throw new TooManyResultsError(
    `This result needs ${bytes} bytes, and the store's maxBytes leaves a snapshot at most ${budget}.`,
  );
}

/**
 * Snapshots that nobody has come back to are evicted first, but only down to this share of the
 * budget. Otherwise a store full of abandoned readers would let each new search evict the one
 * before it, and nobody would reach page 2.
 */
export const NEWCOMERS_SHARE = 0.25;
