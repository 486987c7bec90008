import { type Id, identity, SourceError } from '@dogear/core';
import { unreadableLimit } from './refusals.ts';

/** The most rows read in search of distinct keys, unless four times the keys wanted is more. */
const MAX_JOINED_ROWS = 2_000_000;

/** A map key that is equal exactly for equal ids, and cheaper than `identity` for text. */
export const sameness = (id: Id): unknown => (typeof id === 'object' ? identity(id) : id);

/** The app's own limit as a number. Infinity if it has none. */
export function readLimit(limit: unknown): number {
  if (limit === undefined || limit === null) return Infinity;
  const count = typeof limit === 'object' ? Number.NaN : Number(limit);
  if (!Number.isInteger(count)) throw unreadableLimit();
  // SQLite and Drizzle take a negative limit for none.
  return count < 0 ? Infinity : count;
}

/**
 * The first `count` different ids. LIMIT counts the repeats that a to-many join makes, so a result
 * that fills it with too few different ids is asked for again, with room for the repeats.
 */
export async function firstIds(
  count: number,
  query: (limit: number) => Promise<Id[]>,
): Promise<Id[]> {
  const most = Math.max(MAX_JOINED_ROWS, 4 * count);
  for (let limit = count; ; ) {
    const rows = await query(limit);
    const seen = new Set<unknown>();
    const ids = rows.filter((id) => seen.size < count && seen.size < seen.add(sameness(id)).size);
    if (ids.length === count || rows.length < limit) return ids;
    if (limit === most) {
      throw new SourceError(
        `The query's joins repeat its keys so often that ${most} rows hold too few of them. Filter with EXISTS instead of a to-many join, or lower maxIds.`,
      );
    }
    limit = Math.min(most, Math.ceil((2 * limit * count) / ids.length));
  }
}
