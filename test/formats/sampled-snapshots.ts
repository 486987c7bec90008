import { expect } from 'vitest';
import { idAt } from '../../packages/core/src/ids/pack.ts';
import { range } from '../support/table.ts';

/** What each sample of a whole store holds. Both span two parts, and have marks at 1 and 260. */
const SNAPSHOTS = [
  { key: 'numbers', codec: 'int32', ids: range(1, 300) },
  { key: 'texts', codec: 'any', ids: range(1, 270).map((n) => `é${n}`) },
];
export const BINDING = 'sampled';

export async function expectSnapshotsIn(store) {
  for (const { key, codec, ids } of SNAPSHOTS) {
    const stretch = { start: 250, end: 264 };
    const reading = { ids: [stretch], marks: stretch, padded: false };
    const slice = await store.read({ key, binding: BINDING }, reading);
    expect(slice).toMatchObject({ info: 'notes', count: ids.length, marked: 2, markedBefore: 1 });
    expect([...slice.marks]).toEqual([0, 0b1000]);
    expect(range(0, 13).map((at) => idAt(codec, slice.ids[0], at))).toEqual(ids.slice(250, 264));
  }
}
