import {
  checkFits,
  type EvictionCandidate,
  LARGE_BYTES,
  SLACK_SHARE,
  type Survey,
  victimsIn,
} from './budget.ts';
import { Outage } from './circuit-breaker.ts';
import type { WriteResult } from './store.ts';

/** The snapshot that is being written, and what it will count for in the budget. */
export interface Incoming {
  key: string;
  bytes: number;
}

/** The accounts of a store on a server, which other processes change too. */
export interface Ledger<Item> {
  /** `ceiling` is what the budget would be if the server had room to spare. */
  survey(incoming: Incoming): Promise<Survey<Item> & { ceiling: number }>;
  /** Spares those that were read since the survey. Gives the number of live ones removed. */
  evict(victims: Item[]): Promise<number>;
  /** The most victims to take from one survey. */
  batch: number;
  /** The most room to make beyond the need. */
  slack: number;
}

/** Writes if the store then holds at most `limit`, or else its budget. False if it would not. */
export type Attempt = (limit?: number) => Promise<boolean>;

export type Writer = (incoming: Incoming, attempt: Attempt) => Promise<WriteResult>;

/** A store far over its budget shrinks by this many batches a write, so that no request waits long. */
const CATCH_UP_ROUNDS = 8;

/** Far more than the largest snapshot needs, even while other processes take the room that it makes. */
const MAX_ROUNDS = 5000;

/** A write that is refused this often, though the survey saw room for it, has not just lost a race. */
const MAX_REFUSALS = 50;

async function makeRoomAndWrite<Item extends EvictionCandidate>(
  ledger: Ledger<Item>,
  incoming: Incoming,
  attempt: Attempt,
): Promise<WriteResult> {
  let evicted = 0;
  let refusals = 0;
  let usedBefore: number | undefined;
  for (let round = 0; round < MAX_ROUNDS && refusals < MAX_REFUSALS; round++) {
    const survey = await ledger.survey(incoming);
    const { budget, usedBytes, ceiling } = survey;
    checkFits(incoming.bytes, ceiling);
    usedBefore ??= usedBytes;
    const limit = round < CATCH_UP_ROUNDS ? budget : Math.max(budget, usedBefore);
    // A server that is too full for this snapshot still gets back what is over the budget.
    const fits = incoming.bytes <= budget;
    let excess = usedBytes + (fits ? incoming.bytes : 0) - limit;
    if (excess > 0) {
      const slack = Math.min(ledger.slack, budget * SLACK_SHARE);
      const victims = victimsIn(survey, incoming.bytes, excess, slack).slice(0, ledger.batch);
      if (victims.length === 0) break;
      const removed = await ledger.evict(victims);
      evicted += removed;
      refusals = 0;
      for (const { bytes } of victims) excess -= bytes;
      if (excess > 0 || removed < victims.length) continue;
    }
    if (!fits) break;
    if (await attempt(limit)) return { evicted };
    refusals++;
  }
  throw new Error(`The server has no room for a snapshot of ${incoming.bytes} bytes.`);
}

/**
 * Makes room before it writes, in short steps. Writes that need room run one at a time, or they
 * would all choose the same victims. A small snapshot is first sent in the hope that it fits.
 */
export function createWriter<Item extends EvictionCandidate>(ledger: Ledger<Item>): Writer {
  let lastInQueue: Promise<unknown> | undefined;

  return async (incoming, attempt) => {
    if (incoming.bytes <= LARGE_BYTES && (await attempt())) return { evicted: 0 };
    const write = Promise.resolve(lastInQueue).then(() =>
      makeRoomAndWrite(ledger, incoming, attempt),
    );
    // An outage fails all who wait, in place of making each of them sit out a deadline.
    const queued = write.catch((error: unknown) => {
      if (error instanceof Outage) throw error;
    });
    lastInQueue = queued;
    const leave = (): void => {
      if (lastInQueue === queued) lastInQueue = undefined;
    };
    queued.then(leave, leave);
    return write;
  };
}
