import { InvalidArgumentError } from '../errors.ts';
import { type Id, textsOf } from '../ids/id.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';

/** Ids as a form sends them: none, one or several, each as text or as it is. */
export type Ticked = Id | Iterable<Id> | Readonly<Record<string, unknown>> | null | undefined;

const formText = (id: unknown): string => textsOf(id as Id).join();

function listOf(ticked: Ticked): unknown[] {
  if (ticked === undefined || ticked === null) return [];
  if (typeof ticked !== 'object' || ticked instanceof Uint8Array) return [ticked];
  // Body parsers turn a long list into an object keyed by index.
  return Symbol.iterator in ticked ? [...(ticked as Iterable<unknown>)] : Object.values(ticked);
}

/** The position of each ticked id, by its text. Undefined for one that the snapshot lacks. */
async function locate<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  ticked: Ticked,
): Promise<Map<string, number | undefined>> {
  const positions = new Map<string, number | undefined>(
    listOf(ticked).map((id) => [formText(id), undefined]),
  );
  if (positions.size === 0) return positions;
  for await (const { start, ids } of snapshot.chunks(state)) {
    for (const [index, id] of ids.entries()) {
      const text = formText(id);
      if (!positions.has(text)) continue;
      if (positions.get(text) !== undefined)
        throw new InvalidArgumentError('Two rows of the list have ids that a form writes alike.');
      positions.set(text, start + index);
    }
  }
  return positions;
}

/** The positions of `only`, in list order. */
export async function chosenPositions<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  only: Ticked,
): Promise<number[]> {
  const positions = [...(await locate(snapshot, state, only)).values()];
  return positions.filter((at) => at !== undefined).sort((a, b) => a - b);
}

/** The positions of `except`. An id that matches no row may be another spelling of one to spare. */
export async function sparedPositions<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  except: Ticked,
): Promise<Set<number | undefined>> {
  const positions = await locate(snapshot, state, except);
  for (const [text, position] of positions) {
    if (position !== undefined || text === '') continue;
    throw new InvalidArgumentError(
      'An id in "except" is not in the list. Send each id as a value of its own, exactly as its row has it.',
    );
  }
  return new Set(positions.values());
}
