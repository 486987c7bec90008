import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../../../test/support/property.ts';
import { range } from '../../../../test/support/table.ts';
import { pack } from '../ids/pack.ts';
import { MarkedList } from '../store/marked-list.ts';
import { END } from './ranks.ts';
import { Snapshot, SnapshotGone } from './snapshot.ts';
import { readWindow } from './window.ts';

async function snapshotOf(count, dropped, damage = {}) {
  const { codec, list } = await pack(range(0, count - 1));
  const held = new MarkedList({ info: JSON.stringify({ codec }), complete: true, list });
  held.mark(dropped, true);
  const slices = [];
  const read = (reading) => slices[slices.push({ ...held.read(reading), ...damage }) - 1];
  return { snapshot: new Snapshot({}, { read }, []), slices };
}

async function idsAround(snapshot, anchor, before, after) {
  const window = await readWindow(snapshot, anchor, before, after);
  const entries = await snapshot.entriesAt([...window.before, ...window.after]);
  return { rank: window.rank, ids: entries.map((entry) => entry.id) };
}

test('a window is what a plain array says, and a jump takes at most two reads', () => {
  const aRun = fc.tuple(fc.nat(3000), fc.constantFrom(1, 9, 400, 2500), fc.constantFrom(1, 1, 3));
  const at = fc.oneof(fc.nat(3100), fc.nat(40), fc.constant(END));
  const anAnchor = fc.oneof(fc.record({ rank: at }), fc.record({ position: at }));
  const sizes = fc.tuple(fc.nat(30), fc.nat(30));
  const inputs = [fc.nat(3000), fc.array(aRun, { maxLength: 5 }), anAnchor, sizes];
  const property = fc.asyncProperty(...inputs, async (count, runs, anchor, [before, after]) => {
    const dropped = new Set(
      runs.flatMap(([start, length, step]) => range(0, length - 1).map((n) => start + n * step)),
    );
    const live = range(0, count - 1).filter((position) => !dropped.has(position));
    const rank = Math.min(
      anchor.rank ?? END,
      live.filter((n) => n < (anchor.position ?? END)).length,
    );
    const { snapshot, slices } = await snapshotOf(count, [...dropped]);
    const ids = live.slice(Math.max(0, rank - before), rank + after);
    expect(await idsAround(snapshot, anchor, before, after)).toEqual({ rank, ids });
    expect(slices.length).toBeLessThanOrEqual(anchor.rank <= live.length ? 2 : 3);
  });
  return holds(property, 1000);
});

test('with a tenth of the list dropped, a link is one read, and no read moves all marks', async () => {
  const dropped = range(0, 9999).map((tenth) => tenth * 10);
  const { snapshot, slices } = await snapshotOf(100_000, dropped);
  await idsAround(snapshot, { position: 50_000 }, 4, 24);
  expect(slices.map((slice) => slice.marks.length < 100)).toEqual([true]);
  await idsAround(snapshot, { rank: 45_000 }, 4, 24);
  expect(slices.map((slice) => slice.marks.length < 1400)).toEqual([true, true, true]);
});

test.each([
  { dropped: [1], marked: 2, start: { position: 1000 } },
  { dropped: range(0, 899), marked: 0, start: { position: 0 } },
  { dropped: range(0, 899), marked: 300, start: { rank: 0 } },
])('a snapshot with a wrong count of $marked marks is gone', async ({ dropped, marked, start }) => {
  const { snapshot } = await snapshotOf(1000, dropped, { marked });
  await expect(readWindow(snapshot, start, 4, 4)).rejects.toThrow(SnapshotGone);
});
