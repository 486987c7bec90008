import { canonicalJson, digestOf, isCursor, isForOtherSearch } from '@dogear/core';
import { type FiltersOption, readFilters } from './filters.ts';
import { canonicalTarget, type Pair } from './pairs.ts';

/** What a search is made of besides its query. */
export interface SearchScope {
  name: string | undefined;
  path: string;
  /** `search(request)` and a connection's arguments, as text. */
  extra: string[];
  filters: FiltersOption | undefined;
}

export interface QuerySearch {
  /** The pairs that it is made of. */
  pairs: readonly Pair[];
  /** What the `filters` option made of them. */
  filters: unknown;
  /** The search as text. Its digest is stored in cursors. */
  terms: string;
}

export const termsOf = ({ name, path, extra }: SearchScope, pairs: readonly Pair[]): string =>
  JSON.stringify([name, canonicalTarget(path, pairs), extra]);

async function searchOf(scope: SearchScope, pairs: readonly Pair[]): Promise<QuerySearch> {
  if (!scope.filters) return { pairs, filters: undefined, terms: termsOf(scope, pairs) };
  const filters = await readFilters(scope.filters, pairs);
  return { pairs, filters, terms: termsOf(scope, []) + canonicalJson(filters, true) };
}

/**
 * The search that the pairs make as they were sent, unless the cursor was made by one of the
 * `variants` of them.
 */
export async function findSearch(
  scope: SearchScope,
  sent: readonly Pair[],
  cursorId: string,
  variants: (readonly Pair[])[],
): Promise<QuerySearch> {
  for (const pairs of variants) {
    if (pairs.length === sent.length || !isCursor(cursorId)) continue;
    const search = await searchOf(scope, pairs).catch(() => undefined);
    if (search && !isForOtherSearch(cursorId, digestOf(search.terms))) return search;
  }
  return searchOf(scope, sent);
}
