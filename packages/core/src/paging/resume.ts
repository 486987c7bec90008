import { hashId, textsOf } from '../ids/id.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { firstTotalOf } from './numbering.ts';
import type { Seam } from './seam.ts';
import { shortHash } from './witnesses.ts';

/** One of a seam's witnesses, by its index among them, and where the new snapshot has it. */
interface Sighting {
  index: number;
  position: number;
}

/** Witnesses still count as side by side with up to this many newcomers between two of them. */
const MAX_BETWEEN = 2;

/** The witnesses that agree must outnumber those that are elsewhere by this factor. */
const MAJORITY = 3;

/** How many rows may have been edited from one side of a boundary to the other, as a few always are. */
const MAX_CROSSED = 20;

/** The longest stretch of witnesses that are side by side and in their old order. */
function longestChain(sightings: Sighting[]): Sighting[] {
  let [longest, chain]: [Sighting[], Sighting[]] = [[], []];
  for (const sighting of sightings) {
    const last = chain.at(-1);
    const follows =
      last && sighting.index > last.index && sighting.position - last.position <= MAX_BETWEEN + 1;
    chain = follows ? [...chain, sighting] : [sighting];
    if (chain.length > longest.length) longest = chain;
  }
  return longest;
}

async function findWitnesses<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  hashes: number[],
): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  for await (const { start, ids } of snapshot.chunks(state)) {
    for (const [nth, id] of ids.entries()) {
      const index = hashes.indexOf(shortHash(hashId(id)));
      if (index >= 0) sightings.push({ index, position: start + nth });
    }
    if (longestChain(sightings).length === hashes.length) break;
  }
  return sightings;
}

/**
 * Whether most rows on one side of the boundary seem to have crossed it. Then it is the witnesses
 * that have moved, all together, as one bulk edit makes them do.
 */
function hasJumped(seam: Seam, now: SnapshotState, boundary: number, seen: Sighting[]): boolean {
  const [behind, ahead] = [seam.position, seam.count - seam.position];
  const size = seam.complete ? Math.max(now.count, firstTotalOf(now)) : now.count;
  const [moreBehind, moreAhead] = [boundary - behind, size - boundary - ahead];
  // A side whose witnesses are gone has lost its rows in another way, like a queue that is worked off.
  const sides = new Set(seen.map(({ index }) => (index < seam.behind.length ? 'behind' : 'ahead')));
  return (
    (sides.has('behind') && Math.min(-moreBehind, moreAhead) > behind / 2) ||
    (sides.has('ahead') && now.complete && Math.min(moreBehind, -moreAhead) > ahead / 2)
  );
}

/** How many rows the list has gained, as far as both totals are exact. */
function gainOf(seam: Seam, { complete, count, info }: SnapshotState): number {
  const then = seam.complete || info.total !== undefined ? (seam.total ?? seam.count) : 0;
  return then ? Math.max(0, (complete ? count : (info.total ?? count)) - then) : 0;
}

/** Whether every key before a boundary is higher than every key after it, so that none has crossed it. */
async function isNewestFirst<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  boundary: number,
): Promise<boolean> {
  let lowest: string | undefined;
  for await (const { start, ids } of snapshot.chunks(state)) {
    for (const [nth, id] of ids.entries()) {
      // Padded, so that integers compare as text does.
      const key = textsOf(id).join().padStart(20);
      if (lowest === undefined || key < lowest) {
        if (start + nth < boundary) lowest = key;
      } else if (start + nth >= boundary) return false;
    }
  }
  return true;
}

/**
 * Where a seam's boundary is in another snapshot of its search. Undefined if that is in doubt: one
 * row alone may have been moved by an edit, so it takes two that agree, or one that is exactly
 * where it was.
 */
export async function findBoundary<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  seam: Seam,
): Promise<number | undefined> {
  const { kind, position, behind, ahead } = seam;
  const sightings = await findWitnesses(snapshot, state, [...behind, ...ahead]);
  const chain = longestChain(sightings);
  const lastBehind = chain.findLast(({ index }) => index < behind.length);
  const firstAhead = chain.find(({ index }) => index >= behind.length)?.position;
  const afterBehind = lastBehind && lastBehind.position + 1;
  // A newcomer between the two sides belongs to the page that the reader has not seen.
  const boundary = kind === 'next' ? (afterBehind ?? firstAhead) : (firstAhead ?? afterBehind);
  if (boundary === undefined) return undefined;
  if (boundary !== position && hasJumped(seam, state, boundary, sightings)) return undefined;
  const elsewhere = new Set(sightings.map(({ index }) => index)).size - chain.length;
  const agreeing = chain.length + Number(boundary === position);
  if (agreeing < Math.max(2, MAJORITY * elsewhere)) return undefined;
  // Only arrivals explain a place that is further down. Else the witnesses may have moved past unseen rows.
  const isExplained = boundary - position <= gainOf(seam, state) + MAX_CROSSED;
  return isExplained || (await isNewestFirst(snapshot, state, boundary)) ? boundary : undefined;
}
