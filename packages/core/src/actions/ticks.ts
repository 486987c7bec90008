import { hash } from 'node:crypto';
import { unescape as unescapeText } from 'node:querystring';
import { isRecord } from '../check.ts';
import { InvalidArgumentError } from '../errors.ts';
import { type Id, textsOf } from '../ids/id.ts';
import { grow } from '../snapshot/grow.ts';
import type { Snapshot, SnapshotState } from '../snapshot/snapshot.ts';

/** Ids as a form sends them: none, one or several, each as text or as it is. */
export type Ticked = Id | Iterable<Id> | Readonly<Record<string, unknown>> | null | undefined;

/** Ticked rows, and how to recognise them among a snapshot's ids. */
export interface Ticks {
  /** Each tick's text, and the id to report if its row is skipped. */
  ids: Map<string, Id>;
  /** The texts that a row with this id may have been sent as. */
  textsOf(id: Id): string[];
}

/** The values of a form's field. Body parsers turn a long list into an object keyed by index. */
export function listOf(ticked: unknown): unknown[] {
  if (ticked === undefined || ticked === null) return [];
  if (typeof ticked !== 'object' || ticked instanceof Uint8Array) return [ticked];
  return Symbol.iterator in ticked ? [...(ticked as Iterable<unknown>)] : Object.values(ticked);
}

const isIdPart = (part: unknown): boolean =>
  part instanceof Uint8Array || !(isRecord(part) || Array.isArray(part));

/** `only` or `except`, whose ids are as an app's own template writes them. */
export function ticksFromIds(ticked: Ticked): Ticks {
  const plain = (id: Id): string => textsOf(id).join();
  const ids = listOf(ticked) as Id[];
  if (!ids.every((id) => [id].flat().every(isIdPart)))
    throw new InvalidArgumentError('An id must be a plain value, or a tuple of them.');
  return { ids: new Map(ids.map((id) => [plain(id), id])), textsOf: (id) => [plain(id)] };
}

/** The value of a row's checkbox. It survives any form, has no space, and is never empty. */
export const checkboxValue = (id: Id): string =>
  textsOf(id)
    .map((text) => encodeURIComponent(text.toWellFormed()))
    .join() || '%';

/** A value that takes at most 15 bytes of a form's body, so that 5,000 fit a limit of 100 KB. */
export function shortValue(value: string): string {
  const isShort = value.length <= 15 && value.replace(/[^\w.*-]/g, '%00').length <= 15;
  return isShort ? value : `=${hash('sha256', value, 'base64url').slice(0, 12)}`;
}

/** The ticks of `pager.checkbox()`, each in either of its two forms. */
export function ticksFromValues(values: readonly string[]): Ticks {
  const hasShort = values.some((value) => value.startsWith('='));
  return {
    ids: new Map(values.map((value) => [value, unescapeText(value)])),
    textsOf: (id) =>
      hasShort ? [checkboxValue(id), shortValue(checkboxValue(id))] : [checkboxValue(id)],
  };
}

export interface Located {
  state: SnapshotState;
  /** The ticked ids that the snapshot has, by their positions, in list order. */
  found: Map<number, Id>;
  /** The position of each of those, by its text. */
  positions: Map<string, number>;
  missing: Id[];
}

/** Reads the snapshot's ids once, and grows it for as long as a tick is not found. */
export async function locateTicks<Row>(snapshot: Snapshot<Row>, ticks: Ticks): Promise<Located> {
  const found = new Map<number, Id>();
  // A blank field is no tick, unless a row has that id.
  const pending = new Set([...ticks.ids.keys()].filter((text) => text !== ''));
  const positions = new Map<string, number>();

  function check(id: Id, position: number): void {
    for (const text of ticks.textsOf(id)) {
      if (!ticks.ids.has(text)) continue;
      if ((positions.get(text) ?? position) !== position)
        throw new InvalidArgumentError('Two rows of the list have ids that a form writes alike.');
      positions.set(text, position);
      pending.delete(text);
      found.set(position, text.startsWith('=') ? textsOf(id).join() : (ticks.ids.get(text) as Id));
    }
  }

  for (let from = 0; ; ) {
    const state = await snapshot.state();
    if (ticks.ids.size === 0) return { state, found, positions, missing: [] };
    for await (const { start, ids } of snapshot.chunks(state, from)) {
      for (const [index, id] of ids.entries()) check(id, start + index);
      // Ids of one fixed form cannot be written alike, so the rest need no look.
      if (pending.size === 0 && state.info.codec !== 'any') break;
    }
    const missing = [...pending].map((text) => ticks.ids.get(text) as Id);
    if (pending.size === 0 || state.complete) return { state, found, positions, missing };
    from = state.count;
    await grow(snapshot, state, 10 * state.count);
  }
}
