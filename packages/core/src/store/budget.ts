import { TooManyResultsError } from '../errors.ts';

/** Refuses a snapshot that could not be kept even in an empty store. */
export function checkFits(bytes: number, budget: number): void {
  if (bytes <= budget) return;
  throw new TooManyResultsError(
    `This result needs ${bytes} bytes, and the store's maxBytes leaves a snapshot at most ${budget}.`,
  );
}

/** A snapshot that takes more than this is large. */
export const LARGE_BYTES: number = 128 * 1024;

/** The part of the budget that a group of snapshots may fill before it is evicted ahead of others. */
export const GROUP_SHARE = 0.25;

/** The part of the budget to free beyond the need, so that the next writes find room at once. */
export const SLACK_SHARE: number = 1 / 64;

/** What the order of eviction needs to know of a snapshot. */
export interface EvictionCandidate {
  /** What it counts for in the budget. */
  bytes: number;
  owner: string;
  /** When it was last read, or else created, on any one clock. */
  usedAt: number;
  /** Whether it was ever read. */
  visited: boolean;
  /** Whether a reading's `holdMs` is still running. */
  held: boolean;
  expired: boolean;
}

/** The bytes in each group: `'unvisited'`, `'large'`, and each owner by their digest. */
export type GroupBytes = Map<string, number>;

function groupsOf({ owner, visited, bytes }: EvictionCandidate): string[] {
  const groups = [owner];
  if (!visited) groups.push('unvisited');
  if (bytes > LARGE_BYTES) groups.push('large');
  return groups;
}

function count(totals: GroupBytes, groups: string[], bytes: number): void {
  for (const group of groups) totals.set(group, (totals.get(group) ?? 0) + bytes);
}

/** A store's contents, apart from the snapshot that is being written. */
export interface Survey<Item> {
  budget: number;
  usedBytes: number;
  totals: GroupBytes;
  /** All snapshots, or at least the least recently used ones of each group. */
  candidates: Item[];
}

export function surveyOf<Item extends EvictionCandidate>(
  candidates: Item[],
  budget: number,
): Survey<Item> {
  const totals: GroupBytes = new Map();
  for (const item of candidates) count(totals, groupsOf(item), item.bytes);
  const usedBytes = candidates.reduce((sum, { bytes }) => sum + bytes, 0);
  return { budget, usedBytes, totals, candidates };
}

/**
 * The order of eviction, for every store: least recently used first, from among the snapshots
 * whose groups are furthest over their share. Expired ones go before all, and held ones last.
 */
function* evictionOrder<Item extends EvictionCandidate>({
  budget,
  totals,
  candidates,
}: Survey<Item>): Generator<Item> {
  const overShare = (group: string): number =>
    Math.max(0, (totals.get(group) ?? 0) - budget * GROUP_SHARE);

  function urgency(item: Item): number {
    if (item.expired || item.held) return item.expired ? Infinity : -1;
    // One snapshot alone is no crowd, or a very large one could never stay in a full store.
    const crowds = groupsOf(item).filter((group) => (totals.get(group) ?? 0) > item.bytes);
    return crowds.reduce((sum, group) => sum + overShare(group), 0);
  }

  // Snapshots in the same crowded groups wait in one queue, so only the queues' ends are compared.
  const queues = new Map<string, Item[]>();
  for (const item of candidates.toSorted((one, other) => one.usedAt - other.usedAt).reverse()) {
    const name = `${item.expired} ${item.held} ${groupsOf(item).filter(overShare)}`;
    if (!queues.get(name)?.push(item)) queues.set(name, [item]);
  }
  const next = (queue: Item[]): Item => queue.at(-1) as Item;
  const byUrgency = (one: Item, other: Item): number =>
    urgency(other) - urgency(one) || one.usedAt - other.usedAt;
  for (;;) {
    const waiting = [...queues.values()].filter((queue) => queue.length > 0);
    const victim = waiting.sort((one, other) => byUrgency(next(one), next(other)))[0]?.pop();
    if (!victim) return;
    count(totals, groupsOf(victim), -victim.bytes);
    yield victim;
  }
}

/** Victims that free `excess` bytes, and up to `slack` more. It uses up the survey's totals. */
export function victimsIn<Item extends EvictionCandidate>(
  survey: Survey<Item>,
  incomingBytes: number,
  excess: number,
  slack: number,
): Item[] {
  count(survey.totals, [incomingBytes > LARGE_BYTES ? 'large' : 'unvisited'], incomingBytes);
  const victims: Item[] = [];
  let freed = 0;
  for (const item of evictionOrder(survey)) {
    const isSpare = item.expired || (!item.held && freed + item.bytes <= excess + slack);
    if (freed >= excess && !isSpare) break;
    victims.push(item);
    freed += item.bytes;
  }
  return victims;
}

/**
 * The snapshots to remove so that one of `bytes` fits within `maxBytes`, with a little room to
 * spare. Throws `TooManyResultsError` if it never could.
 *
 * @param others Every snapshot in the store but the one that is being written.
 * @example
 * for (const victim of chooseVictims([...all.values()], bytes, maxBytes)) all.delete(victim.key);
 */
export function chooseVictims<Item extends EvictionCandidate>(
  others: Item[],
  bytes: number,
  maxBytes: number,
): Item[] {
  checkFits(bytes, maxBytes);
  const survey = surveyOf(others, maxBytes);
  const excess = survey.usedBytes + bytes - maxBytes;
  return excess > 0 ? victimsIn(survey, bytes, excess, maxBytes * SLACK_SHARE) : [];
}
