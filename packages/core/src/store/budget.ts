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
const NEWCOMERS_SHARE = 0.25;

/**
 * An owner gives way to others only above this share of the budget. Otherwise a crawler, which is
 * a new owner on every request, would cost anyone with two tabs one of them.
 */
export const OWNERS_SHARE: number = 1 / 16;

/** A snapshot, as far as the budget cares. */
export interface Charge {
  key: string;
  bytes: number;
}

/** The first few snapshots that are not held: the oldest, and the least recently read. */
export interface Queues<Item> {
  unvisited: Item[];
  revisited: Item[];
}

/** What a store knows of its contents, without listing them all. */
export interface Survey<Item> extends Queues<Item> {
  budget: number;
  usedBytes: number;
  unvisitedBytes: number;
  expired: Item[];
  held: Item[];
  /** Those above `OWNERS_SHARE`, at least. */
  owners: (Queues<Item> & { bytes: number })[];
}

/**
 * The order of eviction, for every store. The victims come from one queue, so they may free less
 * than `excess`: the store then surveys again.
 *
 * @param incoming The snapshot that needs the room. It is never a victim.
 * @param slack How many bytes may go on top of the excess.
 */
export function chooseVictims<Item extends Charge>(
  survey: Survey<Item>,
  incoming: Charge,
  excess: number,
  slack = 0,
): Item[] {
  const { budget, unvisitedBytes, expired, owners, held } = survey;
  const isCrowded = unvisitedBytes + incoming.bytes > budget * NEWCOMERS_SHARE;
  const inOrder = ({ unvisited, revisited }: Queues<Item>): Item[][] =>
    isCrowded ? [unvisited, revisited] : [revisited, unvisited];
  // An owner may be looking at the last of each queue, so those two wait their turn with the rest.
  const spare = owners
    .filter(({ bytes }) => bytes > budget * OWNERS_SHARE)
    .sort((one, other) => other.bytes - one.bytes)
    .flatMap((owner) => inOrder(owner).map((queue) => queue.slice(0, -1)));
  const queue = [expired, ...spare, ...inOrder(survey), held]
    .map((items) => items.filter(({ key }) => key !== incoming.key))
    .find((items) => items.length > 0);

  const victims: Item[] = [];
  let freed = 0;
  for (const item of queue ?? []) {
    if (freed >= excess && freed + item.bytes > excess + slack) break;
    victims.push(item);
    freed += item.bytes;
  }
  return victims;
}
