import { kindOf, SourceError } from '@dogear/core';

export function notAQuery(expected: string, given: unknown): SourceError {
  // Awaiting a builder, or returning it from an async function, runs it.
  const hint = Array.isArray(given) ? ' Pass the query before it is awaited.' : '';
  return new SourceError(`Expected ${expected}, but got ${kindOf(given)}.${hint}`);
}

export function keyNotSelected(name: string, options?: ErrorOptions): SourceError {
  return new SourceError(
    `The query's rows have no key "${name}". Select that column, or set the option "key" to the property that identifies a row.`,
    options,
  );
}

export function unreadableLimit(): SourceError {
  return new SourceError(
    "The query's limit is not a plain number. Set it with the builder's own method for a limit, and write no LIMIT, OFFSET, FETCH or TOP as SQL.",
  );
}

export function needsWholeResult(orm: string): SourceError {
  return new SourceError(
    `${orm} cannot look a row up by key in a query with a window function, a computed key, or a GROUP BY or DISTINCT ON that leaves out the key. Group by the key, or put the query in a view and page that.`,
  );
}
