import type { Write } from './writers.ts';

/** What a reader saw. */
export interface Walk {
  startedAt: number;
  endedAt: number;
  /** The ids shown, one list for each snapshot that the walk went through. */
  legs: number[][];
  /** It reached the end of the snapshot that it began in. */
  isWhole: boolean;
}

export interface Findings {
  skipped: number;
  repeated: number;
  /** Rows shown that matched at no moment of the walk. */
  stray: number;
}

/**
 * Compares a walk with the log of its shelf. A row whose insert or delete overlaps the walk may be
 * shown or not. A walk that is not whole was told so, and owes no row, but may still not repeat
 * one within a snapshot.
 */
export function check({ startedAt, endedAt, legs, isWhole }: Walk, log: Write[]): Findings {
  const owed = new Set<number>();
  const allowed = new Set<number>();
  for (const { kind, id, sentAt, doneAt } of log) {
    if (kind === 'insert' && doneAt < startedAt) owed.add(id);
    if (kind === 'insert' && sentAt < endedAt) allowed.add(id);
    if (kind === 'delete' && sentAt < endedAt) owed.delete(id);
    if (kind === 'delete' && doneAt < startedAt) allowed.delete(id);
  }
  const seen = new Set(legs.flat());
  return {
    skipped: isWhole ? [...owed].filter((id) => !seen.has(id)).length : 0,
    repeated: legs.reduce((sum, leg) => sum + leg.length - new Set(leg).size, 0),
    stray: [...seen].filter((id) => !allowed.has(id)).length,
  };
}
