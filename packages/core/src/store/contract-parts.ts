import { randomBytes } from 'node:crypto';
import { pack } from '../ids/pack.ts';
import type { NewSnapshot, Reading, SnapshotContent, SnapshotRef, Store } from './store.ts';

/** Registers one test, on an empty store with this budget. */
export type Check = (
  name: string,
  body: (store: Store) => Promise<void>,
  maxBytes?: number,
) => void;

export const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

export const newRef = (): SnapshotRef => ({
  key: randomBytes(16).toString('base64url'),
  binding: 'mine'.padEnd(64, '-'),
});

export const START: Reading = {
  ids: [{ start: 0, end: 3 }],
  marks: { start: 0, end: 3 },
  padded: false,
};

export async function contentOf(
  ids: unknown[],
  info = 'notes',
  complete = true,
): Promise<SnapshotContent> {
  return { info, complete, list: (await pack(ids)).list };
}

export const ownedBy = (name: string): { owner: string } => ({ owner: name.padEnd(16, '-') });

export async function put(
  store: Store,
  ids: unknown[],
  more: Partial<NewSnapshot> = {},
): Promise<SnapshotRef & { evicted: number }> {
  const ref = newRef();
  const snapshot = {
    ...(await contentOf(ids)),
    ...ownedBy('everyone'),
    ttlMs: 600_000,
    maxAgeMs: 3_600_000,
    ...more,
  };
  return { ...ref, ...(await store.create(ref, snapshot)) };
}
