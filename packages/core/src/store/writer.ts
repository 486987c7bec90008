import { type Charge, checkFits, chooseVictims, type Survey } from './budget.ts';
import { Outage } from './gate.ts';
import type { WriteResult } from './store.ts';

/** The accounts of a store on a server, which other processes change too. */
export interface Ledger<Item extends Charge> {
  /**
   * `usedBytes` leaves out what the incoming snapshot is about to replace. `ceiling` is
   * what the budget would be if the server had room to spare.
   */
  survey(incoming: Charge): Promise<Survey<Item> & { ceiling: number }>;
  /** Spares those that were read since the survey. Gives the number of live ones removed. */
  evict(victims: Item[]): Promise<number>;
  /** Room to make beyond the need, so that the next small writes find some. */
  slack: number;
}

/** Writes if the store then holds at most `limit`, or else its budget. False if it would not. */
export type Attempt = (limit?: number) => Promise<boolean>;

export type Writer = (incoming: Charge, attempt: Attempt) => Promise<WriteResult>;

/** A snapshot up to this size is sent before anyone knows that there is room for it. */
export const SMALL_BYTES: number = 128 * 1024;

/** A store far over its budget shrinks by this many batches a write, so that no request waits long. */
const CATCH_UP_ROUNDS = 8;

/** Far more than the largest snapshot needs, even while other processes take the room that it makes. */
const MAX_ROUNDS = 5000;

async function makeRoomAndWrite<Item extends Charge>(
  ledger: Ledger<Item>,
  incoming: Charge,
  attempt: Attempt,
): Promise<WriteResult> {
  let evicted = 0;
  let usedBefore: number | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const survey = await ledger.survey(incoming);
    const { budget, usedBytes, ceiling } = survey;
    checkFits(incoming.bytes, ceiling);
    usedBefore ??= usedBytes;
    const limit = round < CATCH_UP_ROUNDS ? budget : Math.max(budget, usedBefore);
    // A server that is too full for this snapshot still gets back what is over the budget.
    const fits = incoming.bytes <= budget;
    let excess = usedBytes + (fits ? incoming.bytes : 0) - limit;
    if (excess > 0) {
      const slack = Math.min(ledger.slack, budget / 64);
      const victims = chooseVictims(survey, incoming, excess, slack);
      if (victims.length === 0) break;
      const removed = await ledger.evict(victims);
      evicted += removed;
      for (const { bytes } of victims) excess -= bytes;
      if (excess > 0 || removed < victims.length) continue;
    }
    if (!fits) break;
    if (await attempt(limit)) return { evicted };
  }
  throw new Error(`The server has no room for a snapshot of ${incoming.bytes} bytes.`);
}

/**
 * Makes room before it writes, in short steps. Writes that need this take turns, or they would all
 * choose the same victims, and all send their bytes into the same room.
 */
export function createWriter<Item extends Charge>(ledger: Ledger<Item>): Writer {
  let line: Promise<unknown> | undefined;

  return async (incoming, attempt) => {
    if (incoming.bytes <= SMALL_BYTES && (await attempt())) return { evicted: 0 };
    const turn = Promise.resolve(line).then(() => makeRoomAndWrite(ledger, incoming, attempt));
    // An outage fails all who wait, in place of making each of them sit out a deadline.
    const mine = turn.catch((error: unknown) => {
      if (error instanceof Outage) throw error;
    });
    line = mine;
    const leave = (): void => {
      if (line === mine) line = undefined;
    };
    mine.then(leave, leave);
    return turn;
  };
}
