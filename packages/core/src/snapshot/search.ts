import { hash } from 'node:crypto';
import { kindOf } from '../check.ts';
import { ConfigError } from '../errors.ts';
import type { Logger } from '../events.ts';
import type { Settings } from '../options.ts';
import type { SourceInput } from '../source.ts';

/** Whose list it is. */
export type Owner = string | number | readonly (string | number)[];

/** What stays the same through one request for one list. */
export interface Visit<Row> {
  settings: Settings;
  source: SourceInput<Row>;
  /** A digest of the search. */
  search: string;
  /** A digest of the search and the owner. */
  binding: string;
  /** Names the list in events. */
  label: string;
  logger: Logger | undefined;
}

export function checkOwner(owner: unknown): Owner {
  const parts: unknown[] = Array.isArray(owner) && owner.length > 0 ? owner : [owner];
  for (const part of parts) {
    if (Number.isFinite(part) || (typeof part === 'string' && part !== '')) continue;
    throw new ConfigError(
      `The owner must be a string, a number or a tuple of them, but got ${kindOf(part)}. Sign the visitor in before the list runs, or return a constant for a public list.`,
    );
  }
  return owner as Owner;
}

const notPlain = (): ConfigError =>
  new ConfigError('A search must be plain data, with no function, promise or query builder in it.');

/** Spells out what JSON would lose, so that two searches never look alike. */
function canonical(_key: string, value: unknown): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') throw notPlain();
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) {
    return { number: String(value) };
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (value instanceof RegExp) return { pattern: String(value) };
  if (Symbol.iterator in value) return { items: [...(value as Iterable<unknown>)] };
  // Symbols too, since some ORMs spell their operators with them.
  const entries = Reflect.ownKeys(value)
    .map((key): [string, unknown] => [String(key), Reflect.get(value, key)])
    .filter(([, member]) => member !== undefined);
  // An object that has methods and shows no data keeps its state where it cannot be compared.
  const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {});
  const isOpaque = value.constructor !== Object && methods.length > 1;
  if (isOpaque && Object.keys(value).length === 0) throw notPlain();
  return { entries: entries.sort(([a], [b]) => (a < b ? -1 : 1)) };
}

/** Spells a search as text. Equal data gives equal text, whatever the order of its keys. */
export function spell(search: unknown): string {
  return JSON.stringify(search, typeof search === 'string' ? undefined : canonical) ?? '';
}

/** Ties a snapshot to one search and one owner, by their digests. */
export function createVisit<Row>(
  { settings, source, label, logger }: Omit<Visit<Row>, 'search' | 'binding'>,
  spelledSearch: string,
  owner: unknown,
): Visit<Row> {
  const search = hash('sha256', spelledSearch, 'base64url');
  const binding = hash('sha256', search + JSON.stringify(owner), 'base64url');
  return { settings, source, search, binding, label, logger };
}
