import type { Batches } from 'dogear';
import { LRUCache } from 'lru-cache';
import type { City } from './cities.ts';
import { CITIES, db } from './database.ts';

type Result = { notice: 'reviewed'; changed: number; skipped: number };

async function markReviewed(batches: Batches<City>): Promise<Result> {
  let changed = 0;
  for await (const cities of batches) {
    const ids = cities.map((city) => city.id);
    await db.updateTable(CITIES).set({ status: 'reviewed' }).where('id', 'in', ids).execute();
    changed += ids.length;
  }
  // `skipped` names ticked rows. Of "all", those that had gone are only counted.
  return { notice: 'reviewed', changed, skipped: batches.skipped.length || batches.goneCount };
}

const recent = new LRUCache<string, Promise<Result>>({ max: 100, ttl: 60_000 });

/**
 * A double click sends the form twice, and the browser shows the second answer. The form's token is
 * the same in both, so the second gets the result of the first.
 */
export function review(url: string, form: unknown, choose: () => Promise<Batches<City>>) {
  const key = JSON.stringify([url, form]);
  const result = recent.get(key) ?? choose().then(markReviewed);
  recent.set(key, result);
  result.catch(() => recent.delete(key));
  return result;
}
