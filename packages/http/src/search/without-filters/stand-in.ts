import type { Fingerprint } from '@dogear/core';
import { TYPED_KEY } from '../../query/form-fields.ts';
import type { ListRequest } from '../../query/list-request.ts';
import { joinTarget, type Pair, readTarget } from '../../query/pairs.ts';
import { fingerprintOf } from './fingerprint.ts';

// A list with no `filters` has a source that reads the query as its framework parsed it. It must see
// the query that made the cursor, so it may get a stand-in for the request. The app's is not changed.

/** Replaces the value at a path. `copies` are the objects that are already this edit's own. */
function edit(
  parsed: unknown,
  [key, ...rest]: string[],
  change: (value: unknown) => unknown,
  copies: Set<unknown>,
): unknown {
  if (key === undefined) return change(parsed);
  if (Object(parsed) !== parsed || !Object.hasOwn(parsed as object, key)) return parsed;
  const copy = (copies.has(parsed) ? parsed : { ...(parsed as object) }) as Record<string, unknown>;
  copies.add(copy);
  copy[key] = edit(copy[key], rest, change, copies);
  if (copy[key] === undefined) delete copy[key];
  return copy;
}

/**
 * A copy of a parsed query, as if the `added` pairs had not been sent.
 *
 * @param keepsArrays Whether a schema has made the arrays, so that one value is a list too.
 */
function parsedWithout(
  parsed: unknown,
  pairs: readonly Pair[],
  added: ReadonlySet<Pair>,
  keepsArrays: boolean,
): unknown {
  const keptByKey = new Map([...added].map(({ key }) => [key, [] as boolean[]]));
  for (const pair of pairs) keptByKey.get(pair.key)?.push(!added.has(pair));
  const copies = new Set<unknown>();
  let query = parsed;
  for (const [key, isKept] of keptByKey) {
    const path = Object.hasOwn(Object(parsed), key) ? [key] : key.split(/[[\]]+/).filter(Boolean);
    function keep(value: unknown): unknown {
      if (!isKept.includes(true)) return undefined;
      if (!Array.isArray(value) || value.length !== isKept.length) return value;
      const values = value.filter((_, index) => isKept[index]);
      const isList = keepsArrays || (key.endsWith('[]') && path[0] !== key);
      return values.length > 1 || isList ? values : values[0];
    }
    if (path.length > 0) query = edit(query, path, keep, copies);
  }
  return query;
}

/**
 * The request for such a source, and the fingerprint of what it will read.
 *
 * @param counted The pairs that are the search.
 */
export function forSource<Request>(
  { request, facts, sentPath, sent, siblings }: ListRequest<Request>,
  counted: readonly Pair[],
  leavesOut: (key: string) => boolean,
): { request: Request; fingerprint: Fingerprint } {
  // The framework has parsed the pairs as the form spelled them.
  const respelled = facts.url.includes(`${TYPED_KEY}=`) ? readTarget(facts.url).pairs : undefined;
  const isCounted = new Set(counted);
  const added = new Set(sent.filter((pair) => !isCounted.has(pair) && !leavesOut(pair.key)));
  const isAsSent = added.size === 0 && !respelled;
  const trimmed = isAsSent
    ? undefined
    : parsedWithout(facts.parsedQuery(), sent, added, facts.hasSchema ?? false);

  function parsedFilters(): [string, unknown][] {
    // A parser that nests puts `page[size]` under `page`.
    const keys = [
      ...siblings.pagingKeys,
      ...(respelled ?? sent).map(({ key }) => key).filter(leavesOut),
    ];
    const roots = keys.map((key) => key.replace(/(?<=.)[[.].*/s, ''));
    const others = new Set(['', TYPED_KEY, ...roots]);
    const entries = Object.entries(trimmed ?? facts.parsedQuery() ?? {});
    return entries.filter(([name]) => !others.has(name) && !leavesOut(name));
  }

  const fingerprint = fingerprintOf(facts, respelled ?? counted, parsedFilters);
  if (isAsSent) return { request, fingerprint };
  const kept = sent.filter((pair) => !added.has(pair));
  return { request: facts.withQuery(trimmed, joinTarget(sentPath, kept)), fingerprint };
}
