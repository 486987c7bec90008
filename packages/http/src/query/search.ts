import { CURSOR_LENGTH, canonicalJson, digestOf, isCursor, isForOtherSearch } from '@dogear/core';
import { type FiltersOption, readFilters } from './filters.ts';
import type { ListQuery } from './list-query.ts';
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
  scope: SearchScope;
  /** The pairs that it is made of. */
  pairs: readonly Pair[];
  /** What the `filters` option made of them. */
  filters: unknown;
  /** The search as text. Its digest is stored in cursors. */
  terms: string;
  /** Set if it is the search of the query less the pairs that were added, or with cache busters. */
  form?: 'withoutAdded' | 'format1';
}

export const termsOf = ({ name, path, extra }: SearchScope, pairs: readonly Pair[]): string =>
  JSON.stringify([name, canonicalTarget(path, pairs), extra]);

async function searchOf(scope: SearchScope, pairs: readonly Pair[]): Promise<QuerySearch> {
  if (!scope.filters) return { scope, pairs, filters: undefined, terms: termsOf(scope, pairs) };
  const filters = await readFilters(scope.filters, pairs);
  return { scope, pairs, filters, terms: termsOf(scope, []) + canonicalJson(filters, true) };
}

/** The search that the query makes as it was sent, unless its cursor was made by another form of it. */
export async function findSearch(
  scope: SearchScope,
  query: ListQuery,
  token: unknown,
): Promise<QuerySearch> {
  const cursorId = String(token ?? '')
    .trim()
    .slice(0, CURSOR_LENGTH);
  const counted = query.searched.filter(({ key }) => !query.leavesOut(key));
  const added = query.addedIn(query.searched);
  const forms = [
    ['withoutAdded', added.size > 0 ? counted.filter((pair) => !added.has(pair)) : counted],
    // A cursor of format 1 counted cache busters and other lists' sorts as filters.
    [
      'format1',
      scope.filters ? counted : query.searched.filter(({ key }) => !query.isPagingOrIgnored(key)),
    ],
  ] as const;
  for (const [form, pairs] of forms) {
    if (pairs.length === counted.length || !isCursor(cursorId)) continue;
    const search = await searchOf(scope, pairs).catch(() => undefined);
    if (search && !isForOtherSearch(cursorId, digestOf(search.terms))) return { ...search, form };
  }
  return searchOf(scope, counted);
}
