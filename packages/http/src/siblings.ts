import { ConfigError, isCursor, type Opened } from '@dogear/core';
import { type Pager, sortKeysFor } from '@dogear/views';
import { type ListConfig, type ListShape, usualParams } from './options.ts';
import type { RequestFacts } from './request.ts';
import type { Pair } from './target.ts';

export interface Shown extends Opened<unknown> {
  pager: Pager;
  /** The paging keys that it knew of when it ran. */
  pagingKeys: readonly string[];
}

/** The lists that have run on one request. */
export type ShownLists = ReadonlyMap<ListShape, Shown>;

// A property, since an entry in a WeakMap for each request is slow to collect.
const SHOWN = Symbol('dogear lists');
const NONE: ShownLists = new Map();

export const shownOn = (carrier: object): ShownLists =>
  (carrier as { [SHOWN]?: ShownLists })[SHOWN] ?? NONE;

/** The map is replaced, never changed, so that cached URLs can tell when a list has been added. */
export function show(carrier: object, list: ListShape, shown: Shown): void {
  (carrier as { [SHOWN]?: ShownLists })[SHOWN] = new Map(shownOn(carrier)).set(list, shown);
}

const shapes = new WeakMap<object, ListShape>();

/** Marks a route handler as a list, so that the lists before it can leave its keys alone. */
export function register(handler: object, list: ListShape): void {
  shapes.set(handler, list);
}

type Keys = Pick<ListShape, 'keys' | 'sortKeys'>;

// Here and below, loops, since flatMap is several times slower and every request comes by.

/** A list that is mounted elsewhere, or stayed behind on its own route, shows by its cursor. */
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
export class Company {
  /** The paging keys of them all, its own included. */
  readonly pagingKeys: readonly string[];
  readonly othersSorts: readonly string[];
  readonly #list: ListShape;
  readonly #carrier: object;
  readonly #pairs: readonly Pair[];
  readonly #handlers: readonly ListShape[];

  constructor(
    list: Pick<ListConfig<never>, keyof ListShape | 'family'>,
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
    const unseen = this.#handlers.includes(list) ? [] : list.family.values();
    const known = [list, ...this.others(), ...unseen];
    const pagingKeys: string[] = [];
    const sortKeys: string[] = [];
    for (const other of [...known, ...listsByCursor(pairs, known)]) {
      pagingKeys.push(...other.keys);
      sortKeys.push(...other.sortKeys);
    }
    this.pagingKeys = pagingKeys;
    this.othersSorts = sortKeys.filter((key) => !list.sortKeys.includes(key));
  }

  /** Asked on each use, since a sibling may run after this list. */
  shown(): ShownLists {
    return shownOn(this.#carrier);
  }

  /** The other lists that have run, or are among the route's handlers. */
  others(): ListShape[] {
    return [...this.shown().keys(), ...this.#handlers].filter((other) => other !== this.#list);
  }

  /** Whether the URL has the cursor of a list that is not here. */
  hasAbsent(): boolean {
    return listsByCursor(this.#pairs, [this.#list, ...this.others()]).length > 0;
  }

  checkCanShare(): void {
    const list = this.#list;
    for (const [other, { pagingKeys }] of this.shown()) {
      if (other === list) continue;
      if (other.name === list.name || other.keys.some((key) => list.keys.includes(key))) {
        throw new ConfigError(
          'Two lists on one page have the same name or query keys. Give each a "name".',
        );
      }
      if (!list.hasUsualParams && !list.keys.every((key) => pagingKeys.includes(key))) {
        throw new ConfigError(
          'A list with its own "params" must have a "name", run before the other lists of its page, or be a handler of the same route.',
        );
      }
    }
  }
}
