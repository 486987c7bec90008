import { checkOptions, wholeNumber } from '../check.ts';
import { checkFits, NEWCOMERS_SHARE } from './budget.ts';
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
}

/** The objects, strings and map entry that hold one snapshot, rounded up. */
const OVERHEAD_BYTES = 1536;

const sizeOf = ({ list }: SnapshotContent): number =>
  list.bytes.length + Math.ceil(list.count / 8) + OVERHEAD_BYTES;

/**
 * Keeps snapshots in this process, so it is right only for an app that runs as one process.
 * It sets no timer: expired snapshots go when they are asked for or their room is needed.
 */
export function memoryStore(options: MemoryStoreOptions = {}): Store {
  checkOptions(options, { maxBytes: wholeNumber(1) });
  const { maxBytes = 64 * 1024 * 1024 } = options;
  // Both in order of eviction: oldest first, then least recently used first.
  const unvisited = new Map<string, Kept>();
  const revisited = new Map<string, Kept>();
  let usedBytes = 0;
  let unvisitedBytes = 0;
  let earliestExpiry = Infinity;

  function remove(kept: Kept): void {
    if (unvisited.delete(kept.key)) unvisitedBytes -= kept.bytes;
    revisited.delete(kept.key);
    usedBytes -= kept.bytes;
  }

  function keep(queue: Map<string, Kept>, kept: Kept): void {
    queue.set(kept.key, kept);
    usedBytes += kept.bytes;
    if (queue === unvisited) unvisitedBytes += kept.bytes;
    earliestExpiry = Math.min(earliestExpiry, kept.expiresAt);
  }

  function find({ key, binding }: SnapshotRef): Kept | undefined {
    const kept = revisited.get(key) ?? unvisited.get(key);
    if (kept?.binding !== binding) return undefined;
    if (kept.expiresAt > Date.now()) return kept;
    remove(kept);
    return undefined;
  }

  function removeExpired(now: number): void {
    earliestExpiry = Infinity;
    for (const queue of [unvisited, revisited]) {
      for (const kept of queue.values()) {
        if (kept.expiresAt <= now) remove(kept);
        else earliestExpiry = Math.min(earliestExpiry, kept.expiresAt);
      }
    }
  }

  function makeRoom(bytes: number): number {
    if (usedBytes + bytes > maxBytes && earliestExpiry <= Date.now()) removeExpired(Date.now());
    let evicted = 0;
    for (; usedBytes + bytes > maxBytes; evicted++) {
      const isCrowded = unvisited.size > 0 && unvisitedBytes + bytes > maxBytes * NEWCOMERS_SHARE;
      const [oldest] = (isCrowded || revisited.size === 0 ? unvisited : revisited).values();
      remove(oldest as Kept);
    }
    return evicted;
  }

  return {
    async create({ key, binding }, snapshot) {
      const { ttlMs, maxAgeMs } = snapshot;
      const bytes = sizeOf(snapshot);
      checkFits(bytes, maxBytes);
      const evicted = makeRoom(bytes);
      const marked = new MarkedList(snapshot);
      const deadline = Date.now() + maxAgeMs;
      const expiresAt = Math.min(Date.now() + ttlMs, deadline);
      keep(unvisited, { key, binding, marked, bytes, ttlMs, deadline, expiresAt });
      return { evicted };
    },

    async read(ref, reading) {
      const kept = find(ref);
      if (!kept) return undefined;
      remove(kept);
      kept.expiresAt = Math.min(Date.now() + kept.ttlMs, kept.deadline);
      keep(revisited, kept);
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
      const queue = revisited.has(ref.key) ? revisited : unvisited;
      remove(kept);
      const evicted = makeRoom(bytes);
      kept.marked.append(content);
      keep(queue, { ...kept, bytes });
      return { evicted };
    },

    async delete(ref) {
      const kept = find(ref);
      if (kept) remove(kept);
    },
  };
}
