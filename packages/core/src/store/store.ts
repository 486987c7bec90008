import type { PackedIds } from '../ids/pack.ts';

/** Names a snapshot. One that exists under `key` with another `binding` counts as missing. */
export interface SnapshotRef {
  /** Letters, digits, `-` and `_`. Random, and never used twice. */
  key: string;
  /** A digest of the search and the owner, at most 64 ASCII characters. */
  binding: string;
}

export interface SnapshotContent {
  /** The paginator's own notes, at most 255 ASCII characters, to be given back unchanged. */
  info: string;
  /** False while the list may still grow. Only given back. */
  complete: boolean;
  list: PackedIds;
}

export interface NewSnapshot extends SnapshotContent {
  /** A digest of the owner alone, 16 characters like a key's, for a store that shares its budget. */
  owner: string;
  ttlMs: number;
  maxAgeMs: number;
}

/** Positions in a list, as `Array.prototype.slice` takes them: a negative one counts from the end. */
export interface Stretch {
  start: number;
  end: number;
}

/** What to read of a snapshot. */
export interface Reading {
  /** The stretches whose ids are wanted, marked or not. */
  ids: readonly Stretch[];
  /** The stretch whose marks are wanted. */
  marks: Stretch;
  /** Whether that stretch ends as many positions later as the whole list has marks. */
  padded: boolean;
  /** Work is running on the snapshot: for this long, a store with a budget evicts it last. */
  holdMs?: number;
}

export interface Slice extends Omit<SnapshotContent, 'list'> {
  /** Ids in the whole list. */
  count: number;
  /** Marks set in the whole list. */
  marked: number;
  /** The whole bytes that hold the marks asked for. A byte's highest bit is its first position. */
  marks: Buffer;
  /** Marks set before those bytes. */
  markedBefore: number;
  /** One part of the list for each stretch. */
  ids: PackedIds[];
}

export interface WriteResult {
  /** Live snapshots removed to make room. */
  evicted: number;
}

/**
 * Where snapshots are kept: for each, a packed list of ids and one mark for each position. Every
 * method is atomic. A missing or expired snapshot gives `undefined` or `false`; a failure must
 * reject, and never look like a missing snapshot.
 */
export interface Store {
  /** Keeps a list, with no marks set. */
  create(ref: SnapshotRef, snapshot: NewSnapshot): Promise<WriteResult>;
  /** Also prolongs the snapshot to `ttlMs` from now, but not past `maxAgeMs` from its creation. */
  read(ref: SnapshotRef, reading: Reading): Promise<Slice | undefined>;
  /** Sets or clears the marks of up to 1,000 positions. Ignores a position past the end. */
  mark(ref: SnapshotRef, positions: readonly number[], isSet: boolean): Promise<boolean>;
  /**
   * Replaces the content with one whose list starts with the same ids, and keeps the marks and the
   * expiry. Does nothing unless the stored `info` is still `seen`, so the first of two callers wins.
   */
  append(ref: SnapshotRef, seen: string, content: SnapshotContent): Promise<WriteResult>;
  delete(ref: SnapshotRef): Promise<void>;
}
