import { hashId } from '../ids/id.ts';
import type { Entry } from '../snapshot/snapshot.ts';

/** Short hashes of the live ids on each side of a boundary, in list order. */
export interface Witnesses {
  behind: number[];
  ahead: number[];
}

/** How many rows on each side of a seam it can recognise in another snapshot. */
export const WITNESSES = 4;

export const shortHash = (hash: number): number => hash & 0xffffff;

/** The witnesses of the boundary before `line[index]`. */
export function witnessesAt(line: readonly (Entry | { hash: number })[], index: number): Witnesses {
  const hashes = (start: number, end: number): number[] =>
    line.slice(start, end).map((it) => shortHash('id' in it ? hashId(it.id) : it.hash));
  return {
    behind: hashes(Math.max(0, index - WITNESSES), index),
    ahead: hashes(index, index + WITNESSES),
  };
}
