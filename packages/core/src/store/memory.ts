import { checkOptions, wholeNumber } from '../check.ts';
import { type Charge, checkFits, chooseVictims, OWNERS_SHARE, type Queues } from './budget.ts';
import { MarkedList } from './marked-list.ts';
import type { SnapshotContent, SnapshotRef, Store } from './store.ts';

export interface MemoryStoreOptions {
  /** The budget for all snapshots. Default 64 MB. */
  maxBytes?: number;
}

interface Kept {
  /** The key as it was created. One cut from a URL would keep that whole URL in memory. */
  key: string;
  binding: string;
  marked: MarkedList;
  bytes: number;
  ttlMs: number;
  deadline: number;
  expiresAt: number;
  owner: string;
  queue: keyof Queues<Kept>;
  heldUntil: number;
}

/** The snapshots of one owner, or of all. Each set is in order of eviction. */
class Holding {
  bytes = 0;
  readonly unvisited = new Set<Kept>();
  readonly revisited = new Set<Kept>();

  survey(now: number): Queues<Kept> & { bytes: number } {
    const { bytes, unvisited, revisited } = this;
    return { bytes, unvisited: firstFree(unvisited, now), revisited: firstFree(revisited, now) };
  }
}

/** Two, so that it shows whether the first is also the last. */
function firstFree(queue: Set<Kept>, now: number): Kept[] {
  const first: Kept[] = [];
  for (const kept of queue) if (kept.heldUntil <= now && first.push(kept) === 2) break;
  return first;
}

/** The objects, strings and entries that hold one snapshot and its owner, rounded up. */
const OVERHEAD_BYTES = 2048;

const sizeOf = ({ list }: SnapshotContent): number =>
  list.bytes.length + Math.ceil(list.count / 8) + OVERHEAD_BYTES;

/**
 * Keeps snapshots in this process, so it is right only for an app that runs as one process.
 * It sets no timer: expired snapshots go when they are asked for or their room is needed.
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptions(options, { maxBytes: wholeNumber(1) });
  const { maxBytes = 64 * 1024 * 1024 } = options;
  const byKey = new Map<string, Kept>();
  const all = new Holding();
  const owners = new Map<string, Holding>();
  const largeOwners = new Set<Holding>();
  let unvisitedBytes = 0;
  let earliestExpiry = Infinity;

  function charge(kept: Kept, action: 'add' | 'delete'): void {
    const bytes = action === 'add' ? kept.bytes : -kept.bytes;
    const owner = owners.get(kept.owner) ?? new Holding();
    for (const holding of [all, owner]) {
      holding[kept.queue][action](kept);
      holding.bytes += bytes;
    }
    if (kept.queue === 'unvisited') unvisitedBytes += bytes;
    largeOwners[owner.bytes > maxBytes * OWNERS_SHARE ? 'add' : 'delete'](owner);
    if (owner.bytes > 0) owners.set(kept.owner, owner);
    else owners.delete(kept.owner);
  }

  function remove(kept: Kept): void {
    byKey.delete(kept.key);
    charge(kept, 'delete');
  }

  function keep(kept: Kept): void {
    byKey.set(kept.key, kept);
    charge(kept, 'add');
    earliestExpiry = Math.min(earliestExpiry, kept.expiresAt);
  }

  function find({ key, binding }: SnapshotRef): Kept | undefined {
    const kept = byKey.get(key);
    if (kept?.binding !== binding) return undefined;
    if (kept.expiresAt > Date.now()) return kept;
    remove(kept);
    return undefined;
  }

  function removeExpired(now: number): void {
    earliestExpiry = Infinity;
    for (const kept of byKey.values()) {
      if (kept.expiresAt <= now) remove(kept);
      else earliestExpiry = Math.min(earliestExpiry, kept.expiresAt);
    }
  }

  function makeRoom(incoming: Charge): number {
    const now = Date.now();
    const excess = (): number => all.bytes + incoming.bytes - maxBytes;
    if (excess() > 0 && earliestExpiry <= now) removeExpired(now);
    const before = byKey.size;
    while (excess() > 0) {
      const survey = {
        ...all.survey(now),
        budget: maxBytes,
        usedBytes: all.bytes,
        unvisitedBytes,
        expired: [],
        // Asked for only when all that are left are held.
        held: firstFree(all.revisited, Infinity),
        owners: [...largeOwners].map((owner) => owner.survey(now)),
      };
      for (const victim of chooseVictims(survey, incoming, excess())) remove(victim);
    }
    return before - byKey.size;
  }

  return {
    async create({ key, binding }, snapshot) {
      const { owner, ttlMs, maxAgeMs } = snapshot;
      const bytes = sizeOf(snapshot);
      checkFits(bytes, maxBytes);
      const evicted = makeRoom({ key, bytes });
      const marked = new MarkedList(snapshot);
      const deadline = Date.now() + maxAgeMs;
      const expiresAt = Math.min(Date.now() + ttlMs, deadline);
      const queue = 'unvisited';
      keep({ key, binding, marked, bytes, ttlMs, deadline, expiresAt, owner, queue, heldUntil: 0 });
      return { evicted };
    },

    async read(ref, reading) {
      const kept = find(ref);
      if (!kept) return undefined;
      const now = Date.now();
      kept.expiresAt = Math.min(now + kept.ttlMs, kept.deadline);
      if (reading.holdMs) kept.heldUntil = Math.max(kept.heldUntil, now + reading.holdMs);
      charge(kept, 'delete');
      kept.queue = 'revisited';
      charge(kept, 'add');
      return kept.marked.read(reading);
    },

    async mark(ref, positions, isSet) {
      return find(ref)?.marked.mark(positions, isSet) ?? false;
    },

    async append(ref, seen, content) {
      const kept = find(ref);
      if (kept?.marked.content.info !== seen) return { evicted: 0 };
      const bytes = sizeOf(content);
      checkFits(bytes, maxBytes);
      remove(kept);
      const evicted = makeRoom({ key: kept.key, bytes });
      kept.marked.append(content);
      keep({ ...kept, bytes });
      return { evicted };
    },

    async delete(ref) {
      const kept = find(ref);
      if (kept) remove(kept);
    },
  };
}
