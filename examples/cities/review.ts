import type { Batches } from 'dogear';
import type { City } from './cities.ts';
import { CITIES, db } from './database.ts';

interface Action {
  choose(): Promise<Batches<City>>;
  returnUrl(query: { notice: 'reviewed'; changed: number; skipped: number }): string;
}

/** Where to go on or, if the action failed partway, what to say. */
type Result =
  { back: string; failure?: never } | { failure: { title: string; text: string }; back?: never };

async function markReviewed({ choose, returnUrl }: Action): Promise<Result> {
  // A refusal is thrown here, before any change, and Dogear's error handler explains it.
  const batches = await choose();
  let changed = 0;
  try {
    for await (const cities of batches) {
      const ids = cities.map((city) => city.id);
      await db.updateTable(CITIES).set({ status: 'reviewed' }).where('id', 'in', ids).execute();
      changed += ids.length;
    }
  } catch (error) {
    console.error(error);
    const text = `Marked ${changed.toLocaleString('en')} of ${batches.totalCount.toLocaleString('en')} as reviewed before something went wrong.`;
    return { failure: { title: 'The action stopped partway', text } };
  }
  // `skipped` names ticked rows. Of "all", those that had gone are only counted.
  const skipped = batches.skipped.length || batches.goneCount;
  return { back: returnUrl({ notice: 'reviewed', changed, skipped }) };
}

const running = new Map<string, Promise<Result>>();

/**
 * A form that is sent again while it runs shares that run, as the browser shows only the second
 * answer. Once it has ended, the same form is a new action: the cities may have changed since.
 */
export function review(url: string, form: unknown, action: Action): Promise<Result> {
  const key = JSON.stringify([url, form]);
  const result = running.get(key) ?? markReviewed(action).finally(() => running.delete(key));
  running.set(key, result);
  return result;
}
