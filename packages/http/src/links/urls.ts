import type { QueryValue } from '@dogear/views';
import type { ListShape } from '../options.ts';
import type { ListRequest, PagingValues } from '../query/list-request.ts';
import {
  encode,
  joinTarget,
  type Pair,
  readPairs,
  readTarget,
  repeatsIn,
  writePair,
} from '../query/pairs.ts';
import type { ServedLists } from '../query/served.ts';
import type { Siblings } from '../query/siblings.ts';

export type Changes = Readonly<Record<string, QueryValue>>;

const write = (key: string, value: string | number): string =>
  `&${encode(key)}=${encode(String(value))}`;

/** The paging pairs as text, each after an `&`. */
function pagingQuery({ params }: ListShape, values: PagingValues): string {
  const { cursorId, page, offset, seam } = values;
  let query = typeof cursorId === 'string' ? write(params.cursorId, cursorId) : '';
  if (params.offset && offset !== undefined) query += write(params.offset, offset);
  else if (page !== undefined) query += write(params.page, page);
  return seam ? query + write(params.seam, seam) : query;
}

const addQuery = (target: string, query: string): string =>
  query === '' || target.includes('?') ? target + query : `${target}?${query.slice(1)}`;

/** A URL with other paging values, and every other pair where it was. */
export function withPaging(
  list: ListShape,
  path: string,
  pairs: readonly Pair[],
  values: PagingValues,
): string {
  const isOwn = ({ key }: Pair): boolean => key !== list.params.perPage && list.keys.includes(key);
  const at = pairs.findIndex(isOwn);
  const others = pairs.filter((pair) => !isOwn(pair));
  const own = readPairs(pagingQuery(list, values));
  return joinTarget(path, others.toSpliced(at < 0 ? others.length : at, 0, ...own));
}

function withChanges(pairs: Pair[], changes: Changes): Pair[] {
  const added = Object.entries(changes).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => writePair(key, String(value))),
  );
  return [...pairs.filter(({ key }) => !Object.hasOwn(changes, key)), ...added];
}

/** Builds one list's URLs by editing a request's query. */
export class Urls {
  readonly path: string;
  readonly #list: ListShape;
  readonly #siblings: Siblings;
  readonly #pairs: readonly Pair[];
  #cache: { served: ServedLists; pairs: Pair[]; target: string } | undefined;

  constructor(list: ListShape, path: string, pairs: readonly Pair[], siblings: Siblings) {
    this.path = path;
    this.#list = list;
    this.#pairs = pairs;
    this.#siblings = siblings;
  }

  /** All that a link keeps: the search, the page size, and the page that each sibling is on. */
  kept(): Pair[] {
    return this.#keep().pairs;
  }

  #keep(): { pairs: Pair[]; target: string } {
    const siblings = this.#siblings;
    const served = siblings.served();
    if (this.#cache?.served === served) return this.#cache;
    const lists = [this.#list, ...siblings.others()];
    const rewritten = [this.#list, ...served.keys()];
    const isRewritten = ({ key }: Pair): boolean =>
      rewritten.some((list) => key !== list.params.perPage && list.keys.includes(key));
    const isIgnored = ({ key }: Pair): boolean => lists.every((list) => list.ignores(key));
    const others = this.#pairs.filter((pair) => !isRewritten(pair));
    // A key that these lists ignore may be part of the search of a sibling that is not here.
    const dropsIgnored = others.some(isIgnored) && !siblings.hasAbsent();
    const repeats = repeatsIn(others.filter(({ key }) => siblings.pagingKeys.has(key)));
    const pairs = others.filter((pair) => !repeats.has(pair) && !(dropsIgnored && isIgnored(pair)));
    for (const [list, { page }] of served) {
      if (list === this.#list) continue;
      const values = { cursorId: page.cursorId ?? '', page: page.number, seam: page.selfSeam };
      pairs.push(...readPairs(pagingQuery(list, values)));
    }
    this.#cache = { served, pairs, target: joinTarget(this.path, pairs) };
    return this.#cache;
  }

  to(values: PagingValues, changes?: Changes): string {
    const kept = this.#keep();
    const target = changes ? joinTarget(this.path, withChanges(kept.pairs, changes)) : kept.target;
    return addQuery(target, pagingQuery(this.#list, values));
  }

  /** Another route cannot tell a sibling's unusual keys from filters, so those stay behind. */
  onRoute(path: string, values: PagingValues): string {
    const { sortKeys } = this.#list;
    const unusual = this.#siblings
      .others()
      .flatMap((list) => [
        ...(list.hasUsualParams ? [] : list.keys),
        ...(list.hasUsualSortKeys ? [] : list.sortKeys.filter((key) => !sortKeys.includes(key))),
      ]);
    const pairs = this.kept().filter(({ key }) => !unusual.includes(key));
    const target = readTarget(String(path));
    const fragment = /#.*/s.exec(path)?.[0] ?? '';
    const url = joinTarget(target.path, target.pairs, pairs);
    return addQuery(url, pagingQuery(this.#list, values)) + fragment;
  }
}

/**
 * What builds a request's links to its list, and to other routes. A rewrite that gave `filters` more
 * pairs will not reach another route, so those links carry them.
 */
export function urlsFor<Request>(
  { list, listPath, sentPath, sent, routed, siblings }: ListRequest<Request>,
  isStray: (pair: Pair) => boolean = () => false,
): { urls: Urls; routeUrls: Urls } {
  function make(pairs: readonly Pair[]): Urls {
    const kept = pairs.filter((pair) => !isStray(pair));
    return new Urls(list, listPath, kept, siblings);
  }
  const searched = list.options.filters ? routed : sent;
  const routeUrls = make(searched);
  return { urls: searched !== sent && listPath === sentPath ? make(sent) : routeUrls, routeUrls };
}
