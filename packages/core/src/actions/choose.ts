import { InvalidArgumentError, UnfinishedSnapshotError } from '../errors.ts';
import type { Id } from '../ids/id.ts';
import { growToEnd } from '../snapshot/grow.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';
import { recheck, refuseTruncated } from './survivors.ts';
import { locateTicks, type Ticked, type Ticks, ticksFromIds, ticksFromValues } from './ticks.ts';

/** What the fields of `pager.selection()` sent. */
export interface Selection {
  /** For "Select all": the total that it showed. `values` are then the rows to spare. */
  all: number | undefined;
  values: readonly string[];
}

/** Which rows an action is for. */
export interface ChoiceOptions {
  /** Only these rows. If the option is there at all, nothing means no rows. */
  only?: Ticked;
  /** All rows but these. */
  except?: Ticked;
  /** Go ahead with a truncated snapshot, which lacks rows that match. Default false: 422. */
  allowTruncated?: boolean;
  /**
   * Take every row with no confirmation, in sort order, as an export does. Default: true for the
   * `batches()` of a GET request, else false.
   */
  allowUnfinished?: boolean;
}

export type Choice = ChoiceOptions & { selection?: Selection | undefined };

/** What the reader had on screen when they asked for an action. */
export interface Shown {
  /** Whether their snapshot was complete. */
  complete: boolean;
  /** Their page's total. Undefined in the formats that did not record it. */
  total: number | undefined;
  /** Whether the total is a confirmation's, from which the spared rows are already taken. */
  isConfirmed?: boolean | undefined;
  /** For a job whose rows are already chosen: they are the snapshot's first `total`. */
  isChosen?: boolean;
}

export interface Chosen {
  state: SnapshotState;
  positions: Uint32Array;
  /** For ticked rows: the id that each position was sent as. */
  ticked?: Map<number, Id>;
  /** Ticked ids that the search's result lacks. */
  missing: Id[];
}

/** A form with nothing ticked sends no field, which must not read as an option left out. */
export const isForTicks = (choice: Choice): boolean =>
  choice.selection ? choice.selection.all === undefined : 'only' in choice;

/** The positions of the rows to leave alone. */
async function sparedBy<Row>(snapshot: Snapshot<Row>, choice: Choice): Promise<Set<number>> {
  const { except, selection } = choice;
  const spared = new Set<number>();
  async function add(ticks: Ticks): Promise<Id[]> {
    if (ticks.ids.size === 0) return [];
    const { found, missing } = await locateTicks(snapshot, ticks);
    for (const position of found.keys()) spared.add(position);
    return missing;
  }
  // An app's id that matches no row may be another spelling of one to spare. Ours cannot be.
  if ((await add(ticksFromIds(except))).length > 0) {
    throw new InvalidArgumentError(
      'An id in "except" is not in the list. Send each id as a value of its own, exactly as its row has it.',
    );
  }
  if (selection?.all !== undefined) await add(ticksFromValues(selection.values));
  return spared;
}

async function chooseTicked<Row>(
  snapshot: Snapshot<Row>,
  shown: Shown | undefined,
  choice: Choice,
): Promise<Chosen> {
  const { only, selection } = choice;
  const ticks = selection ? ticksFromValues(selection.values) : ticksFromIds(only);
  const { state, found, missing } = await locateTicks(snapshot, ticks);
  for (const position of await sparedBy(snapshot, choice)) found.delete(position);
  for (const [position, id] of found) {
    if (!shown?.isChosen || position < (shown.total ?? 0)) continue;
    found.delete(position);
    missing.push(id);
  }
  return { state, positions: Uint32Array.from(found.keys()), ticked: found, missing };
}

function positionsBelow(end: number, ...leftOut: ReadonlySet<number>[]): Uint32Array {
  const positions = new Uint32Array(end);
  let length = 0;
  for (let at = 0; at < end; at++)
    if (!leftOut.some((set) => set.has(at))) positions[length++] = at;
  return positions.subarray(0, length);
}

/** A request that has only a cursor is judged by the snapshot as it was first taken. */
const asFirstTaken = ({ complete, info, count }: SnapshotState): Shown => ({
  complete: complete && info.head === undefined,
  total: count,
});

async function chooseAll<Row>(
  snapshot: Snapshot<Row>,
  given: Shown | undefined,
  choice: Choice,
): Promise<Chosen> {
  const before = await snapshot.state();
  const shown = given ?? asFirstTaken(before);
  const state = before.complete ? before : await growToEnd(snapshot);
  if (!choice.allowTruncated) refuseTruncated(snapshot, state);
  const spared = await sparedBy(snapshot, choice);
  const { total = state.live, isConfirmed, isChosen } = shown;
  if (isChosen) return { state, positions: positionsBelow(total, spared), missing: [] };

  const { gone, back } = await recheck(snapshot);
  if (back.length > 0) await snapshot.restore(back);
  const positions = positionsBelow(state.count, gone, spared);
  const { all = total, values = [] } = choice.selection ?? {};
  const said = isConfirmed ? total : Math.min(total, all) - Math.max(spared.size, values.length);
  // A form that said "200+" has not agreed to thousands, though another tab has counted them since.
  const isAgreed = shown.complete && before.complete && positions.length <= said;
  if (isAgreed || choice.allowUnfinished || positions.length === 0)
    return { state, positions, missing: [] };
  throw new UnfinishedSnapshotError(shown.complete ? 'back' : 'head', positions.length);
}

/**
 * The rows of an action: never more than the reader was shown, and none from outside the snapshot.
 *
 * @param shown Undefined if the request has only a cursor.
 */
export function choose<Row>(
  snapshot: Snapshot<Row>,
  shown: Shown | undefined,
  choice: Choice,
): Promise<Chosen> {
  return (isForTicks(choice) ? chooseTicked : chooseAll)(snapshot, shown, choice);
}
