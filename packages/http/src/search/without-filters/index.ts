import { CURSOR_LENGTH, digestOf, isCursor, isForOtherSearch } from '@dogear/core';
import { isNeverFilter, type ListRequest } from '../../query/list-request.ts';
import type { Pair } from '../../query/pairs.ts';
import { type QuerySearch, type SearchScope, termsOf } from '../search.ts';
import { addedTo } from './added.ts';
import { forSource } from './stand-in.ts';

/** Every pair is a filter, unless the request's cursor was made by another form of the query. */
export function searchWithoutFilters<Request>(
  asked: ListRequest<Request>,
  scope: SearchScope,
): QuerySearch<Request> {
  const { sent, siblings, isPagingOrIgnored } = asked;
  const leavesOut = (key: string): boolean =>
    siblings.othersKeys.has(key) || isPagingOrIgnored(key) || isNeverFilter({ key });
  const searchOf = (pairs: readonly Pair[], isStray: (pair: Pair) => boolean) => ({
    scope,
    pairs,
    terms: termsOf(scope, pairs),
    isStray,
    leavesOut,
    ...forSource(asked, pairs, leavesOut),
  });
  const token = asked.call?.token ?? asked.value(asked.cursorKey) ?? '';
  const cursorId = String(token).trim().slice(0, CURSOR_LENGTH);
  const counted = sent.filter(({ key }) => !leavesOut(key));
  const madeCursor = (pairs: readonly Pair[]): boolean =>
    pairs.length !== counted.length &&
    isCursor(cursorId) &&
    !isForOtherSearch(cursorId, digestOf(termsOf(scope, pairs)));

  const added = addedTo(asked);
  const withoutAdded = counted.filter((pair) => !added.has(pair));
  if (madeCursor(withoutAdded))
    return searchOf(withoutAdded, (pair) => added.has(pair) || isNeverFilter(pair));
  // A cursor of format 1 counted cache busters and other lists' sorts as filters.
  const inFormat1 = sent.filter(({ key }) => !isPagingOrIgnored(key));
  return madeCursor(inFormat1)
    ? searchOf(inFormat1, () => false)
    : searchOf(counted, isNeverFilter);
}
