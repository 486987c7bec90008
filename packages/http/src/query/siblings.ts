import { ConfigError, isCursor } from '@dogear/core';
import { sortKeysFor } from '@dogear/views';
import { type ListShape, usualParams } from '../options.ts';
import type { RequestFacts } from '../request.ts';
import type { Pair } from './pairs.ts';
import { type ServedLists, servedOn } from './served.ts';

const shapes = new WeakMap<object, ListShape>();

/** Marks a route handler as a list, so that the lists before it can leave its keys alone. */
export function register(handler: object, list: ListShape): void {
  shapes.set(handler, list);
}

type Keys = Pick<ListShape, 'keys' | 'sortKeys'>;

// Here and below, loops, since flatMap is several times slower and every request comes by.

/** A list that has not run yet, or stayed behind on its own route, shows by its cursor. */
function listsByCursor(pairs: readonly Pair[], known: readonly Keys[]): Keys[] {
  const lists: Keys[] = [];
  for (const { key, rawValue } of pairs) {
    if (!key.endsWith('cursor_id') || known.some((list) => list.keys.includes(key))) continue;
    const prefix = /^(|.+_)cursor_id$/.exec(key)?.[1];
    if (prefix === undefined || (rawValue !== '' && !isCursor(rawValue))) continue;
    lists.push({ keys: Object.values(usualParams(prefix)), sortKeys: sortKeysFor(prefix) });
  }
  return lists;
}

/** The lists that share a page with one list, as far as it can tell on one request. */
export class Siblings {
  /** The paging keys of them all, its own included. */
  readonly pagingKeys: Set<string> = new Set();
  /** More keys of other lists. They restart no list, but `filters` and the source still get them. */
  readonly othersKeys: Set<string>;
  readonly #list: ListShape;
  readonly #carrier: object;
  readonly #pairs: readonly Pair[];
  readonly #handlers: readonly ListShape[];

  constructor(
    list: ListShape,
    { carrier, handlers }: Pick<RequestFacts<unknown>, 'carrier' | 'handlers'>,
    pairs: readonly Pair[],
  ) {
    this.#list = list;
    this.#carrier = carrier;
    this.#pairs = pairs;
    this.#handlers = handlers
      .map((handler) => shapes.get(handler as object))
      .filter((shape) => shape !== undefined);
    // A list that is no handler of its route cannot see which lists follow, so any named one may.
    this.othersKeys = new Set(this.#handlers.includes(list) ? [] : list.prefixedKeys);
    const known = [list, ...this.others()];
    for (const { keys, sortKeys } of [...known, ...listsByCursor(pairs, known)]) {
      for (const key of keys) this.pagingKeys.add(key);
      for (const key of sortKeys) this.othersKeys.add(key);
    }
    for (const key of list.sortKeys) this.othersKeys.delete(key);
  }

  /** Asked on each use, since a sibling may run after this list. */
  served(): ServedLists {
    return servedOn(this.#carrier);
  }

  /** The other lists that have run, or are among the route's handlers. */
  others(): ListShape[] {
    return [...this.served().keys(), ...this.#handlers].filter((other) => other !== this.#list);
  }

  /** Whether the URL has the cursor of a list that is not here. */
  hasAbsent(): boolean {
    return listsByCursor(this.#pairs, [this.#list, ...this.others()]).length > 0;
  }

  /** Refuses a list whose links would restart one that has already run. */
  checkCanShare(): void {
    const list = this.#list;
    for (const [other, { leavesOut }] of this.served()) {
      if (other === list) continue;
      if (other.name === list.name || other.keys.some((key) => list.keys.includes(key))) {
        throw new ConfigError(
          'Two lists on one page have the same name or query keys. Give each a "name".',
        );
      }
      if (!list.hasUsualParams && !list.keys.every(leavesOut)) {
        throw new ConfigError(
          'A list with its own "params" must run before the other lists of its page, be a handler of the same route, or start each key with its "name" and an underscore.',
        );
      }
    }
  }
}
