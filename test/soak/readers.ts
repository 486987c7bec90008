import { randomInt } from 'node:crypto';
import { check } from './check.ts';
import { Client, Fault } from './client.ts';
import type { Phase } from './phases.ts';
import { READERS } from './plan.ts';
import { LISTS, type ListKind, LONG_SHELVES, listPath, OFFSET_PATH, SHELVES } from './site.ts';
import type { Stage } from './stage.ts';
import type { Tally } from './tally.ts';
import { walk } from './walk.ts';
import type { Write } from './writers.ts';

/** Walks and checks while `goesOn`, then lets each reader finish the walk it is on. */
export async function read(
  stage: Stage,
  { store = 'large', isControl, isLagging }: Phase,
  tally: Tally,
  goesOn: () => boolean,
): Promise<void> {
  // In rotation, so that the walks hold every mix of list, client and direction.
  let begun = 0;
  // Fifty readers of long lists would not fit in the small store, even with no flood.
  const kinds = LISTS.filter(({ perPage }) => !perPage || !(isControl || store === 'small'));

  async function walkOnce(reader: number, nth: number): Promise<void> {
    const kind = kinds[nth % kinds.length] as ListKind;
    const isBrowser = !isControl && Math.floor(nth / kinds.length) % 2 === 0;
    const direction = Math.floor(nth / (2 * kinds.length)) % 3 === 0 ? 'prev' : 'next';
    const path = isControl ? OFFSET_PATH : listPath(store, kind);
    const shelf = kind.perPage ? SHELVES + randomInt(LONG_SHELVES.length) : randomInt(SHELVES);
    const client = new Client(stage, tally, reader, isBrowser);
    const search = `${path}?shelf=${shelf}${isLagging ? '&from=standby' : ''}`;
    const log = stage.writers.log[shelf] as Write[];
    let walked = await walk(client, search, direction, tally);
    if (isLagging) {
      const { legs, startedAt } = walked;
      await stage.standby.caughtUp();
      const again = await walk(client, `${search}&cursor_id=${walked.cursor}`, direction, tally);
      if (again.cursor !== walked.cursor) throw new Fault('a second walk left its snapshot');
      walked = { ...again, startedAt };
      const first = check({ ...walked, legs }, log);
      tally.recovered += first.skipped - check(walked, log).skipped;
      tally.repeated += first.repeated;
    }
    const { skipped, repeated, stray } = check(walked, log);
    tally.skipped += skipped;
    tally.repeated += repeated;
    tally.stray += stray;
    tally[walked.isWhole ? 'whole' : 'interrupted']++;
    if (walked.isWhole && kind.perPage) tally.long++;
    if (walked.isWhole && walked.legs.length > 1) tally.carried++;
    if (walked.isWhole && client.retries > 0) tally.retried++;
  }

  function noteFault(error: unknown): void {
    if (!(error instanceof Fault)) throw error;
    tally.faults.add(error.message);
  }

  await Promise.all(
    Array.from({ length: READERS }, async (_, reader) => {
      while (goesOn()) await walkOnce(reader, begun++).catch(noteFault);
    }),
  );
}
