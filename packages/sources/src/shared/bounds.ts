import { unreadableLimit } from './refusals.ts';

/** The LIMIT that stands for none. SQLite and MySQL take no OFFSET without a LIMIT. */
export const NO_LIMIT: number = Number.MAX_SAFE_INTEGER;

/** The app's own limit and offset, where they count rows of the result. */
export interface Bounds {
  /** Infinity for none. */
  limit: number;
  /** As the ORM holds it. */
  offset: unknown;
  isSet: boolean;
}

/** The app's own limit as a number. Infinity if it has none. */
export function readLimit(limit: unknown): number {
  if (limit === undefined || limit === null) return Infinity;
  const count = typeof limit === 'object' ? Number.NaN : Number(limit);
  if (!Number.isInteger(count)) throw unreadableLimit();
  // SQLite and Drizzle take a negative limit for none.
  return count < 0 ? Infinity : count;
}

export function readBounds(own: { limit?: unknown; offset?: unknown }): Bounds {
  const limit = readLimit(own.limit);
  return { limit, offset: own.offset, isSet: limit < Infinity || Boolean(own.offset) };
}
