import type { QueryValue } from '@dogear/views';
import type { ListShape } from './options.ts';
import { type Company, keysOf, type ShownLists } from './siblings.ts';
import { repeatsIn } from './strays.ts';
import { joinTarget, type Pair, readTarget, writePair } from './target.ts';

/** Where a link points within a list. What is left out is not written. */
export interface Spot {
  cursorId?: string | null | undefined;
  page?: number | string | undefined;
  /** Written in place of `page`, by a list that has `params.offset`. */
  offset?: number | string | undefined;
  seam?: string | null | undefined;
}

export type Changes = Readonly<Record<string, QueryValue>>;

function spotPairs({ params }: ListShape, { cursorId, page, offset, seam }: Spot): Pair[] {
  const pairs: Pair[] = [];
  if (typeof cursorId === 'string') pairs.push(writePair(params.cursorId, cursorId));
  if (params.offset && offset !== undefined) pairs.push(writePair(params.offset, String(offset)));
  else if (page !== undefined) pairs.push(writePair(params.page, String(page)));
  if (seam) pairs.push(writePair(params.seam, seam));
  return pairs;
}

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
  #cache: { shown: ShownLists; pairs: Pair[] } | undefined;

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
    const company = this.#company;
    const shown = company.shown();
    if (this.#cache?.shown === shown) return this.#cache.pairs;
    const lists = [this.#list, ...company.others()];
    const placed = [this.#list, ...shown.keys()];
    const isReplaced = ({ key }: Pair): boolean =>
      placed.some((list) => key !== list.params.perPage && keysOf(list).includes(key));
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
      pairs.push(...spotPairs(list, spot));
    }
    this.#cache = { shown, pairs };
    return pairs;
  }

  to(spot: Spot, changes?: Changes): string {
    const pairs = changes ? withChanges(this.kept(), changes) : this.kept();
    return joinTarget(this.path, pairs, spotPairs(this.#list, spot));
  }

  /** Another route cannot tell a sibling's unusual keys from filters, so those stay behind. */
  onRoute(path: string, spot: Spot): string {
    const { sortKeys } = this.#list;
    const unusual = this.#company
      .others()
      .flatMap((list) => [
        ...(list.hasUsualParams ? [] : keysOf(list)),
        ...(list.hasUsualSortKeys ? [] : list.sortKeys.filter((key) => !sortKeys.includes(key))),
      ]);
    const pairs = this.kept().filter(({ key }) => !unusual.includes(key));
    const target = readTarget(String(path));
    const fragment = /#.*/s.exec(path)?.[0] ?? '';
    return joinTarget(target.path, target.pairs, pairs, spotPairs(this.#list, spot)) + fragment;
  }
}
