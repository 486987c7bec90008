import { TooManyResultsError } from '../errors.ts';

/**
 * A snapshot's ids. An id's *position* is its index here, and never changes. Its *rank* is the
 * number of live (not dropped) ids before it.
 */
export interface PackedIds {
  count: number;
  /**
   * The size of every id in bytes. Zero if sizes differ: `bytes` then starts with `count + 1`
   * big-endian 32-bit offsets into itself, and id `n` lies between offsets `n` and `n + 1`.
   */
  width: number;
  bytes: Buffer;
}

/** Names a snapshot. One that exists under `key` with another `binding` counts as missing. */
export interface SnapshotRef {
  /** Letters, digits, `-` and `_`. Random, and never used twice. */
  key: string;
  /** A digest of the search and the owner, at most 64 ASCII characters. */
  binding: string;
}

export interface SnapshotContent {
  /** The paginator's own notes, at most 128 ASCII characters, to be given back unchanged. */
  info: string;
  list: PackedIds;
}

export interface NewSnapshot extends SnapshotContent {
  /** False for the head of a lazy snapshot. */
  complete: boolean;
  ttlMs: number;
  maxAgeMs: number;
}

/** A boundary between ids: the one with this many live ids, or positions, before it. */
export type Anchor = { rank: number } | { position: number };

/** Up to `before` live ids on one side of an anchor, and up to `after` on the other. */
export interface Window {
  anchor: Anchor;
  before: number;
  after: number;
}

export interface Slice {
  info: string;
  complete: boolean;
  /** Live ids in the whole snapshot. */
  live: number;
  /** Live ids before the anchor. An anchor past the end is at the end. */
  rank: number;
  /** The window's ids, in list order. */
  entries: { position: number; bytes: Buffer }[];
}

export interface WriteResult {
  /** Live snapshots removed to make room. */
  evicted: number;
}

/**
 * Where snapshots are kept. Each method is atomic. A missing or expired snapshot gives `undefined`
 * or `false`; a failure must reject, and never look like a missing snapshot.
 */
export interface Store {
  create(ref: SnapshotRef, snapshot: NewSnapshot): Promise<WriteResult>;
  /** Also prolongs the snapshot to `ttlMs` from now, but not past `maxAgeMs` from its creation. */
  read(ref: SnapshotRef, window: Window): Promise<Slice | undefined>;
  /** Marks up to 1,000 positions as dropped. One that is marked twice counts once. */
  drop(ref: SnapshotRef, positions: readonly number[]): Promise<boolean>;
  /** The whole content, dropped ids included, of a snapshot that is not complete. */
  head(ref: SnapshotRef): Promise<SnapshotContent | undefined>;
  /**
   * Completes a snapshot with a list that starts with its head, keeping its marks and its expiry.
   * Does nothing if it is missing or complete, so the first of two callers wins.
   */
  finish(ref: SnapshotRef, content: SnapshotContent): Promise<WriteResult>;
}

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
export const NEWCOMERS_SHARE = 0.25;
