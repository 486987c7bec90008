import { ConfigError, isCursor, type Page } from '@dogear/core';
import { type ListShape, usualParams } from './options.ts';
import type { Pair } from './target.ts';

export interface Shown {
  page: Page<unknown>;
  /** The lists that were known to share the page when this one ran. */
  siblings: readonly ListShape[];
}

/** The lists that have run on one request. */
export type ShownLists = ReadonlyMap<ListShape, Shown>;

const shapes = new WeakMap<object, ListShape>();

/** Marks a route handler as a list, so that the lists before it can leave its keys alone. */
export function register(handler: object, list: ListShape): void {
  shapes.set(handler, list);
}

export const keysOf = ({ params }: Pick<ListShape, 'params'>): string[] => Object.values(params);

/** The other lists on the page: those that have run, and those among the route's handlers. */
export function siblingsOf(
  list: ListShape,
  shown: ShownLists,
  handlers: readonly unknown[],
): ListShape[] {
  const all = new Set([
    ...shown.keys(),
    ...handlers.map((handler) => shapes.get(handler as object)),
  ]);
  return [...all].filter((other): other is ListShape => other !== undefined && other !== list);
}

export const isHandlerOf = (list: ListShape, handlers: readonly unknown[]): boolean =>
  handlers.some((handler) => shapes.get(handler as object) === list);

export function checkCanShare(list: ListShape, shown: ShownLists): void {
  for (const [other, { siblings }] of shown) {
    if (other === list) continue;
    if (other.name === list.name || keysOf(other).some((key) => keysOf(list).includes(key))) {
      throw new ConfigError(
        'Two lists on one page have the same name or query keys. Give each a "name".',
      );
    }
    if (!list.hasUsualParams && !siblings.includes(list)) {
      throw new ConfigError(
        'A list with its own "params" must run before the other lists of its page, or be a handler of the same route.',
      );
    }
  }
}

/**
 * The paging keys of all the page's lists. One that is mounted elsewhere and has yet to run, or that
 * stayed behind on the list's own route, shows by its cursor.
 */
export function pagingKeys(
  lists: readonly Pick<ListShape, 'params'>[],
  pairs: readonly Pair[],
): Set<string> {
  const keys = new Set<string>();
  for (const list of lists) for (const key of keysOf(list)) keys.add(key);
  for (const { key, rawValue } of pairs) {
    const prefix = keys.has(key) ? undefined : /^(|.+_)cursor_id$/.exec(key)?.[1];
    if (prefix === undefined || (rawValue !== '' && !isCursor(rawValue))) continue;
    for (const sibling of keysOf({ params: usualParams(prefix) })) keys.add(sibling);
  }
  return keys;
}
