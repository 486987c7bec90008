import type { QueryValue } from '@dogear/views';
import type { ListShape } from './options.ts';
import type { Company, ShownLists } from './siblings.ts';
import { repeatsIn } from './strays.ts';
import { encode, joinTarget, type Pair, readTarget, writePair } from './target.ts';

/** Where a link points within a list. What is left out is not written. */
export interface Spot {
  cursorId?: string | null | undefined;
  page?: number | string | undefined;
  /** Written in place of `page`, by a list that has `params.offset`. */
  offset?: number | string | undefined;
  seam?: string | null | undefined;
}

export type Changes = Readonly<Record<string, QueryValue>>;

/** A spot's pairs as text, each after an `&`. */
function spotQuery({ params }: ListShape, { cursorId, page, offset, seam }: Spot): string {
  let query = typeof cursorId === 'string' ? write(params.cursorId, cursorId) : '';
  if (params.offset && offset !== undefined) query += write(params.offset, offset);
  else if (page !== undefined) query += write(params.page, page);
  return seam ? query + write(params.seam, seam) : query;
}

const write = (key: string, value: string | number): string =>
  `&${encode(key)}=${encode(String(value))}`;

const withSpot = (target: string, query: string): string =>
  query === '' || target.includes('?') ? target + query : `${target}?${query.slice(1)}`;

function withChanges(pairs: Pair[], changes: Changes): Pair[] {
  const added = Object.entries(changes).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => writePair(key, String(value))),
  );
  return [...pairs.filter(({ key }) => !Object.hasOwn(changes, key)), ...added];
}

/** Builds one list's URLs by editing the request's own query. */
export class Urls {
  readonly path: string;
  readonly #list: ListShape;
  readonly #company: Company;
  #pairs: readonly Pair[];
  #cache: { shown: ShownLists; pairs: Pair[]; target: string } | undefined;

  constructor(list: ListShape, path: string, pairs: readonly Pair[], company: Company) {
    this.path = path;
    this.#list = list;
    this.#pairs = pairs;
    this.#company = company;
  }

  leaveOut(strays: ReadonlySet<Pair>): void {
    if (strays.size > 0) this.#pairs = this.#pairs.filter((pair) => !strays.has(pair));
  }

  /** All that a link keeps: the search, the page size, and each sibling's current place. */
  kept(): Pair[] {
    return this.#keep().pairs;
  }

  #keep(): { pairs: Pair[]; target: string } {
    const company = this.#company;
    const shown = company.shown();
    if (this.#cache?.shown === shown) return this.#cache;
    const lists = [this.#list, ...company.others()];
    const placed = [this.#list, ...shown.keys()];
    const isReplaced = ({ key }: Pair): boolean =>
      placed.some((list) => key !== list.params.perPage && list.keys.includes(key));
    const isIgnored = ({ key }: Pair): boolean => lists.every((list) => list.ignores(key));
    const unplaced = this.#pairs.filter((pair) => !isReplaced(pair));
    // A key that these lists ignore may be part of the search of a sibling that is not here.
    const dropsIgnored = unplaced.some(isIgnored) && !company.hasAbsent();
    const repeats = repeatsIn(unplaced.filter(({ key }) => company.pagingKeys.includes(key)));
    const pairs = unplaced.filter(
      (pair) => !repeats.has(pair) && !(dropsIgnored && isIgnored(pair)),
    );
    for (const [list, { page }] of shown) {
      if (list === this.#list) continue;
      const spot = { cursorId: page.cursorId ?? '', page: page.number, seam: page.selfSeam };
      pairs.push(...readTarget(`?${spotQuery(list, spot)}`).pairs);
    }
    this.#cache = { shown, pairs, target: joinTarget(this.path, pairs) };
    return this.#cache;
  }

  to(spot: Spot, changes?: Changes): string {
    const kept = this.#keep();
    const target = changes ? joinTarget(this.path, withChanges(kept.pairs, changes)) : kept.target;
    return withSpot(target, spotQuery(this.#list, spot));
  }

  /** Another route cannot tell a sibling's unusual keys from filters, so those stay behind. */
  onRoute(path: string, spot: Spot): string {
    const { sortKeys } = this.#list;
    const unusual = this.#company
      .others()
      .flatMap((list) => [
        ...(list.hasUsualParams ? [] : list.keys),
        ...(list.hasUsualSortKeys ? [] : list.sortKeys.filter((key) => !sortKeys.includes(key))),
      ]);
    const pairs = this.kept().filter(({ key }) => !unusual.includes(key));
    const target = readTarget(String(path));
    const fragment = /#.*/s.exec(path)?.[0] ?? '';
    const url = joinTarget(target.path, target.pairs, pairs);
    return withSpot(url, spotQuery(this.#list, spot)) + fragment;
  }
}
