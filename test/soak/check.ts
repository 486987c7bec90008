import type { Write } from './writers.ts';

/** What a reader saw. */
export interface Walk {
  startedAt: number;
  /** When the first page of its latest snapshot came. */
  searchedAt: number;
  endedAt: number;
  /** The ids shown, one list for each snapshot that the walk went through. */
  legs: number[][];
  /** It reached the end without being told that its place was lost. */
  isWhole: boolean;
}

export interface Findings {
  skipped: number;
  repeated: number;
  /** Rows shown that were deleted before the walk, or inserted after its search. */
  stray: number;
}

/**
 * Compares a walk with the log of its shelf. A row that was inserted during its search, or deleted
 * during the walk, may be shown or not. Across a rebuild, a row that was written meanwhile takes its new place, so only
 * untouched rows are owed exactly once. A walk that is not whole was told so, and owes no row. No
 * walk may repeat one within a snapshot.
 */
export function check(walk: Walk, log: Write[]): Findings {
  const { startedAt, searchedAt, endedAt, legs, isWhole } = walk;
  const owed = new Set<number>();
  const allowed = new Set<number>();
  for (const { kind, id, sentAt, doneAt } of log) {
    const overlaps = sentAt < endedAt && doneAt > startedAt;
    if (kind === 'insert' && doneAt < startedAt) owed.add(id);
    if (kind === 'insert' && sentAt < searchedAt) allowed.add(id);
    if (kind === 'delete' && sentAt < endedAt) owed.delete(id);
    if (kind === 'delete' && doneAt < startedAt) allowed.delete(id);
    if (kind === 'resort' && overlaps && legs.length > 1) owed.delete(id);
  }
  const repeatsIn = (ids: number[]): number => ids.length - new Set(ids).size;
  const owedByLeg = legs.flatMap((leg) => [...new Set(leg)].filter((id) => owed.has(id)));
  const seen = new Set(legs.flat());
  return {
    skipped: isWhole ? [...owed].filter((id) => !seen.has(id)).length : 0,
    repeated: legs.reduce((sum, leg) => sum + repeatsIn(leg), isWhole ? repeatsIn(owedByLeg) : 0),
    stray: [...seen].filter((id) => !allowed.has(id)).length,
  };
}
