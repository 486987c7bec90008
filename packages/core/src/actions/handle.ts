import type { Id } from '../ids/id.ts';
import { pack } from '../ids/pack.ts';
import { whenThereIsRoom } from '../snapshot/build-queue.ts';
import { newCursor } from '../snapshot/cursor.ts';
import { freeze } from '../snapshot/freeze.ts';
import { Snapshot } from '../snapshot/snapshot.ts';
import { StoredList } from '../snapshot/stored-list.ts';
import { HOLD_MS } from './batches.ts';
import { type Choice, type Chosen, choose, type Shown } from './choose.ts';

/** All that opens a snapshot, with no request and no owner. */
export interface Handle {
  cursorId: string;
  binding: string;
  shown: Shown;
}

/** Stored by their index: drawn from a head, from a complete snapshot, or for chosen rows. */
const [HEAD, COMPLETE, CHOSEN] = [0, 1, 2];

export function writeHandle({ cursorId, binding, shown }: Handle): string {
  const kind = shown.isChosen ? CHOSEN : shown.complete ? COMPLETE : HEAD;
  return `${cursorId}.${binding}.${kind}.${shown.total}`;
}

/** A malformed handle names no snapshot. One of format 2 has no total. */
export function readHandle(text: string): Handle {
  const [, cursorId = '', binding = '', kind, total] =
    /^([\w-]+)\.([\w-]{43})\.([012])(?:\.(\d{1,15}))?$/.exec(text) ?? [];
  const [complete, isChosen] = [Number(kind) > HEAD, Number(kind) === CHOSEN];
  return {
    cursorId,
    binding,
    shown: { complete, isChosen, total: total ? Number(total) : undefined },
  };
}

/**
 * Stores the chosen ids as a snapshot of their own, which lives from now. For "all" the others follow
 * them, so that a job's `except` still finds a row that was dropped.
 */
async function storeCopy<Row>(snapshot: Snapshot<Row>, chosen: Chosen): Promise<string> {
  const started = performance.now();
  const { search } = snapshot;
  const { positions, ticked } = chosen;
  const { ids, state } = await snapshot.allIds(chosen.state);
  const idsAt = (start: number, end: number): Id[] =>
    Array.from(positions.subarray(start, end), (at) => ids.slice(at, at + 1)[0] as Id);
  const packed = await pack({ length: positions.length, slice: idsAt }, ticked ? [] : ids);
  const whole = { complete: true, truncated: !ticked && state.info.truncated, queryMs: 0 };
  const copy = new StoredList(search, newCursor(search));
  await copy.create(freeze(whole, packed, { takenAt: state.info.takenAt }), started);
  // A store gives up first what nobody has read.
  await Object.assign(new Snapshot(search, copy, []), { holdMs: HOLD_MS }).state();
  return copy.cursorId;
}

/** Chooses an action's rows now, while the reader is there. Its job gets those and no others. */
export async function handleOf<Row>(
  snapshot: Snapshot<Row>,
  shown: Shown | undefined,
  choice: Choice,
): Promise<string> {
  const { search } = snapshot;
  // Whether a truncated list will do is for the job to say.
  const chosen = await choose(snapshot, shown, { allowTruncated: true, ...choice });
  const total = chosen.positions.length;
  const size = chosen.ticked ? total : chosen.state.count;
  const room = { size, width: await snapshot.idWidth(chosen.state) };
  const cursorId = await whenThereIsRoom(search, room, () => storeCopy(snapshot, chosen));
  const { binding } = search;
  return writeHandle({ cursorId, binding, shown: { complete: true, total, isChosen: true } });
}
