import { InvalidArgumentError } from '../errors.ts';
import { asText, type Id } from '../ids/id.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';

/** Ids as a form sends them: none, one or several, each as text or as it is. */
export type Ticked = Id | Iterable<Id> | Readonly<Record<string, unknown>> | null | undefined;

/** As a template writes an id: the parts of a tuple joined by commas, and bytes in hex. */
const formText = (id: unknown): string =>
  Array.isArray(id) ? id.map(asText).join() : asText(id as string);

function listOf(ticked: Ticked): unknown[] {
  if (ticked === undefined || ticked === null) return [];
  if (typeof ticked !== 'object' || ticked instanceof Uint8Array) return [ticked];
  // Body parsers turn a long list into an object keyed by index.
  return Symbol.iterator in ticked ? [...(ticked as Iterable<unknown>)] : Object.values(ticked);
}

/** The positions of those of the ticked ids that the snapshot has. */
export async function positionsOf<Row>(
  snapshot: Snapshot<Row>,
  state: SnapshotState,
  ticked: Ticked,
): Promise<Set<number>> {
  const wanted = new Set(listOf(ticked).map(formText));
  const byText = new Map<string, number>();
  if (wanted.size === 0) return new Set();
  for await (const { start, ids } of snapshot.pieces(state)) {
    for (const [index, id] of ids.entries()) {
      const text = formText(id);
      if (!wanted.has(text)) continue;
      if (byText.has(text))
        throw new InvalidArgumentError('Two rows of the list have ids that a form writes alike.');
      byText.set(text, start + index);
    }
  }
  return new Set(byText.values());
}
