import { randomInt } from 'node:crypto';
import { check } from './check.ts';
import { Client, Fault } from './client.ts';
import { READERS } from './plan.ts';
import { LISTS, type ListKind, listPath, OFFSET_PATH, SHELVES, type StoreName } from './site.ts';
import type { Stage } from './stage.ts';
import type { Tally } from './tally.ts';
import { walk } from './walk.ts';
import type { Write } from './writers.ts';

/** Walks and checks while `goesOn`, then lets each reader finish the walk it is on. */
export async function read(
  stage: Stage,
  lists: StoreName | 'offset',
  tally: Tally,
  goesOn: () => boolean,
): Promise<void> {
  // In rotation, so that any 24 walks in a row hold every mix of list, client and direction.
  let begun = 0;

  async function walkOnce(reader: number, turn: number): Promise<void> {
    const kind = LISTS[turn % LISTS.length] as ListKind;
    const isBrowser = lists !== 'offset' && Math.floor(turn / LISTS.length) % 2 === 0;
    const direction = turn % 3 === 0 ? 'prev' : 'next';
    const path = lists === 'offset' ? OFFSET_PATH : listPath(lists, kind);
    const shelf = randomInt(SHELVES);
    const client = new Client(stage, tally, reader, isBrowser);
    const walked = await walk(client, `${path}?shelf=${shelf}`, direction, tally);
    const { skipped, repeated, stray } = check(walked, stage.writers.log[shelf] as Write[]);
    tally.skipped += skipped;
    tally.repeated += repeated;
    tally.stray += stray;
    tally[walked.isWhole ? 'whole' : 'interrupted']++;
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
