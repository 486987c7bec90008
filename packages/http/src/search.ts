import { canonicalJson, digestOf, isForOtherSearch } from '@dogear/core';
import type { ListShape } from './options.ts';
import { earlierForms, isCacheBuster, repeatsIn } from './strays.ts';
import { canonicalTarget, type Pair } from './target.ts';

/** What a search is made of besides its filters. */
export interface Frame {
  list: ListShape;
  path: string;
  /** `search(request)` and a connection's arguments, as text. */
  extra: string[];
}

/** Which of a query's pairs are the search. */
export interface Split {
  terms: string;
  /** The pairs that count. */
  filters: readonly Pair[];
  /** The pairs that links leave out. */
  strays: ReadonlySet<Pair>;
}

const termsOf = ({ list, path, extra }: Frame, filters: readonly Pair[]): string =>
  JSON.stringify([list.name, canonicalTarget(path, filters), extra]);

/** For a list with the `filters` option, whose result stands for the query. */
export function splitByResult(frame: Frame, pairs: readonly Pair[], result: unknown): Split {
  const terms = termsOf(frame, []) + canonicalJson(result, true);
  return {
    terms,
    filters: [],
    strays: new Set([...pairs.filter(isCacheBuster), ...repeatsIn(pairs)]),
  };
}

/**
 * For any other list, where every pair counts that the cursor does not show to be a stray.
 *
 * @param pairs The query, less the paging keys.
 * @param othersSorts The sort keys of the page's other lists.
 */
export function splitByCursor(
  frame: Frame,
  pairs: readonly Pair[],
  othersSorts: readonly string[],
  cursor: { id: string; precedes(pair: Pair): boolean },
): Split {
  const heeded = pairs.filter(({ key }) => !frame.list.ignores(key));
  const own = heeded.filter((pair) => !isCacheBuster(pair) && !othersSorts.includes(pair.key));
  const forms = [own, ...earlierForms(own, cursor.precedes)];
  // A cursor may also have been made when fewer keys were known to be no filters.
  for (const wider of [heeded, pairs]) if (wider.length > own.length) forms.push([...wider]);
  const madeTheCursor = (form: Pair[]): boolean =>
    !isForOtherSearch(cursor.id, digestOf(termsOf(frame, form)));
  const filters = (forms.length > 1 && forms.find(madeTheCursor)) || own;
  const strays = pairs.filter(
    (pair) => (isCacheBuster(pair) || own.includes(pair)) && !filters.includes(pair),
  );
  return { terms: termsOf(frame, filters), filters, strays: new Set(strays) };
}
