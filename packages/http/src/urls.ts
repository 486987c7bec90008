import type { QueryValue } from '@dogear/views';
import type { ListShape } from './options.ts';
import { keysOf, pagingKeys, type ShownLists } from './siblings.ts';
import { type Pair, readTarget, writePair } from './target.ts';

/** Where a link points within a list. What is left out is not written. */
export interface Spot {
  cursorId?: string | null | undefined;
  page?: number | string | undefined;
  seam?: string | null | undefined;
}

export type Changes = Readonly<Record<string, QueryValue>>;

function spotPairs({ params }: ListShape, { cursorId, page, seam }: Spot): Pair[] {
  const pairs: Pair[] = [];
  if (typeof cursorId === 'string') pairs.push(writePair(params.cursorId, cursorId));
  if (page !== undefined) pairs.push(writePair(params.page, String(page)));
  if (seam) pairs.push(writePair(params.seam, seam));
  return pairs;
}

function withChanges(pairs: Pair[], changes: Changes): Pair[] {
  const added = Object.entries(changes).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => writePair(key, String(value))),
  );
  return [...pairs.filter(({ key }) => !Object.hasOwn(changes, key)), ...added];
}

function join(path: string, ...groups: Pair[][]): string {
  let query = '';
  for (const pairs of groups) for (const { raw } of pairs) query += (query ? '&' : '?') + raw;
  return path + query;
}

/** Builds one list's URLs by editing the request's own query. */
export class Urls {
  readonly path: string;
  readonly #list: ListShape;
  readonly #pairs: readonly Pair[];
  readonly #siblings: readonly ListShape[];
  readonly #shown: () => ShownLists;
  #cache: { shown: ShownLists; pairs: Pair[] } | undefined;

  /** `shown` is asked on each use, since a sibling may run after this list. */
  constructor(
    list: ListShape,
    path: string,
    pairs: readonly Pair[],
    siblings: readonly ListShape[],
    shown: () => ShownLists,
  ) {
    this.path = path;
    this.#list = list;
    this.#pairs = pairs;
    this.#siblings = siblings;
    this.#shown = shown;
  }

  /** All that a link keeps: the search, the page size, and each sibling's current place. */
  kept(): Pair[] {
    const shown = this.#shown();
    if (this.#cache?.shown === shown) return this.#cache.pairs;
    const lists = [this.#list, ...this.#others()];
    const placed = [this.#list, ...shown.keys()];
    const isReplaced = (key: string): boolean =>
      placed.some(
        ({ params }) => key === params.cursorId || key === params.page || key === params.seam,
      );
    const isIgnored = ({ key }: Pair): boolean => lists.every((list) => list.ignored.has(key));
    // A key that these lists ignore may be part of the search of a sibling that is not here.
    const dropsIgnored =
      this.#pairs.some(isIgnored) &&
      pagingKeys(lists, this.#pairs).size === pagingKeys(lists, []).size;
    const pairs = this.#pairs.filter(
      (pair) => !isReplaced(pair.key) && !(dropsIgnored && isIgnored(pair)),
    );
    for (const [list, { page }] of shown) {
      if (list === this.#list) continue;
      pairs.push(
        ...spotPairs(list, {
          cursorId: page.cursorId ?? '',
          page: page.number,
          seam: page.selfSeam,
        }),
      );
    }
    this.#cache = { shown, pairs };
    return this.#cache.pairs;
  }

  to(spot: Spot, changes?: Changes): string {
    const pairs = this.kept();
    return join(
      this.path,
      changes ? withChanges(pairs, changes) : pairs,
      spotPairs(this.#list, spot),
    );
  }

  /** Another route cannot tell a sibling's unusual keys from filters, so those stay behind. */
  onRoute(path: string, spot: Spot): string {
    const unusual = this.#others()
      .filter((list) => !list.hasUsualParams)
      .flatMap(keysOf);
    const pairs = this.kept().filter(({ key }) => !unusual.includes(key));
    const target = readTarget(String(path));
    const fragment = /#.*/s.exec(path)?.[0] ?? '';
    return join(target.path, target.pairs, pairs, spotPairs(this.#list, spot)) + fragment;
  }

  #others(): ListShape[] {
    return [...this.#siblings, ...this.#shown().keys()].filter((list) => list !== this.#list);
  }
}
