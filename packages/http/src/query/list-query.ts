import type { ListShape } from '../options.ts';
import type { RequestFacts } from '../request.ts';
import { Siblings } from '../siblings/siblings.ts';
import { addedAfter, NEVER_FILTERS, withoutDoubles } from './added.ts';
import { asTyped } from './form-fields.ts';
import { lastValue, type Pair, readTarget } from './pairs.ts';

const queryIn = (url: string): string => url.slice(url.indexOf('?') + 1 || url.length);

/** A request's query, and what each of its keys is to one list. */
export class ListQuery {
  readonly path: string;
  /** The pairs of the URL that the visitor used. */
  readonly raw: readonly Pair[];
  /** The same, with those that a form respelled as they were first typed. */
  readonly sent: readonly Pair[];
  /** What the search is read from. For `filters`, that is the query after any rewrite. */
  readonly searched: readonly Pair[];
  readonly siblings: Siblings;
  /** The key that holds the cursor, or a token that starts with it. */
  readonly cursorKey: string;
  readonly #routed: readonly Pair[];
  readonly #list: ListShape;
  readonly #callKeys: readonly string[];

  /** @param callKeys The keys of a call that goes by tokens. The last holds the token. */
  constructor(list: ListShape, facts: RequestFacts<unknown>, callKeys: readonly string[] = []) {
    const { url, routedUrl = url } = facts;
    const { path, pairs } = readTarget(url);
    this.path = path;
    this.raw = pairs;
    this.sent = asTyped(pairs);
    this.#routed =
      routedUrl === url || queryIn(routedUrl) === queryIn(url)
        ? this.sent
        : withoutDoubles(asTyped(readTarget(routedUrl).pairs), this.sent);
    this.searched = list.hasFilters ? this.#routed : this.sent;
    this.siblings = new Siblings(list, facts, this.sent);
    this.cursorKey = callKeys.at(-1) ?? list.params.cursorId;
    this.#list = list;
    this.#callKeys = callKeys;
  }

  /** The last value of a paging key. The visitor's own wins, since our links put it there. */
  value(key: string | undefined): string | undefined {
    const own = lastValue(this.sent, key);
    return own === undefined && this.#routed !== this.sent ? lastValue(this.#routed, key) : own;
  }

  isPagingOrIgnored(key: string): boolean {
    return (
      this.siblings.pagingKeys.has(key) || this.#callKeys.includes(key) || this.#list.ignores(key)
    );
  }

  /** Whether a key is no part of the search. */
  leavesOut(key: string): boolean {
    const isOthers = !this.#list.hasFilters && this.siblings.othersKeys.has(key);
    return isOthers || this.isPagingOrIgnored(key) || NEVER_FILTERS.includes(key);
  }

  /** Those of `sent` or `searched` that may have been added to one of our links. */
  addedIn(pairs: readonly Pair[]): Set<Pair> {
    return addedAfter(this.cursorKey, pairs, (key) => !this.isPagingOrIgnored(key));
  }
}
