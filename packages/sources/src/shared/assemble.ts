import { isDeepStrictEqual } from 'node:util';
import { type Awaitable, type CountingSource, type Id, SourceError } from '@dogear/core';
import { firstIds, sameness } from './first-ids.ts';
import type { Key } from './key-filter.ts';
import { isDoubtful, spelledAlike, toIdPart, toKey } from './key-values.ts';
import type { SourceOptions } from './options.ts';
import { keyNotSelected, says } from './refusals.ts';

export interface Search {
  /** The key of each of the first `limit` rows. An array, for a key of several parts. */
  keys(limit: number): Promise<unknown[]>;
  /** Undefined if only reading every key can tell. */
  count(): Promise<number | undefined>;
  /** Whether a key may come more than once. Default false. */
  repeats?: boolean;
  /** The app's offset, where it counts keys and not joined rows. */
  skip?: number;
  /** The app's limit, likewise. */
  take?: number;
}

/** The queries that an adapter derives. */
export interface Queries<Row> {
  /** The names that make up the key. */
  names: readonly string[];
  /** Reads one part of the key from a loaded row. Default: the property of that name. */
  read?(row: Row, name: string, part: number): unknown;
  search(): Awaitable<Search>;
  rows(keys: Key[]): PromiseLike<readonly Row[]>;
  /** Asks again for keys that `rows` missed, where that need not mean that they are gone. */
  confirm?(keys: Key[]): PromiseLike<readonly Row[]>;
  /** Whether rows with one key may be a parent and its joined children. Default false. */
  fansOut?: boolean;
}

const NO_ID_COLUMN = /column:? ["']?(?:\w+\.)?id["']?(?: does not exist| in |$)/m;
const TOO_MANY_VALUES =
  /too many (?:SQL variables|placeholders)|parameter limit|Expression tree is too large/i;

/** The limit on parameters depends on the build: SQLite's is 100, 999 or 32,766. */
async function inPieces<Row>(keys: Key[], send: Queries<Row>['rows']): Promise<readonly Row[]> {
  try {
    // An empty IN list is a syntax error.
    return keys.length > 0 ? await send(keys) : [];
  } catch (error) {
    if (keys.length === 1 || !says(error, TOO_MANY_VALUES)) throw error;
    const half = keys.length >> 1;
    const first = await inPieces(keys.slice(0, half), send);
    return [...first, ...(await inPieces(keys.slice(half), send))];
  }
}

/** Makes a source of an adapter's queries, with the checks that hold for every ORM. */
export function assemble<Row>(
  queries: Queries<Row>,
  { key, allow }: SourceOptions<Row, string>,
): CountingSource<Row> {
  const { names, read = (row, name) => Object(row)[name] } = queries;
  const first = names[0] as string;
  const toId = (value: unknown): Id => {
    if (names.length > 1) return names.map((name, part) => toIdPart(Object(value)[part], name));
    return Array.isArray(key) ? [toIdPart(value, first)] : toIdPart(value, first);
  };
  /** The id under which a row was asked for, where its key has since been spelled otherwise. */
  const respelled = new WeakMap<object, Id>();
  const idOf = (row: Row): Id =>
    respelled.get(row as object) ??
    toId(names.length > 1 ? names.map((name, part) => read(row, name, part)) : read(row, first, 0));

  /** Only the database can tell that a `select *` has no column for the default key. */
  function explain(cause: unknown): never {
    throw !key && says(cause, NO_ID_COLUMN) ? keyNotSelected('id', { cause }) : cause;
  }

  /** The rows for these ids, and the ids that found none. */
  async function find(ids: Id[], send: Queries<Row>['rows']): Promise<[Row[], Id[]]> {
    const rows = await inPieces(ids.map(toKey), send);
    const asked = new Set(ids.map(sameness));
    const byId = new Map<unknown, Row>();
    for (const row of rows) {
      const id = sameness(idOf(row));
      if (!byId.has(id)) byId.set(id, row);
      // An app that names the key of a join has chosen to see each parent once.
      else if (!(queries.fansOut && key) && !isDeepStrictEqual(byId.get(id), row)) {
        throw new SourceError(
          'Two different rows of the query have the same key, so one would be lost. Set the option "key" to columns that identify a row, or select no columns of a to-many join.',
        );
      }
    }
    const missing = ids.filter((id) => !byId.has(sameness(id)));
    for (const [id, row] of byId) {
      if (asked.has(id)) continue;
      const index = missing.findIndex((other) => spelledAlike(other, idOf(row)));
      if (index >= 0) respelled.set(row as object, missing.splice(index, 1)[0] as Id);
      // The database took another row's key for the same. Any other stray is the core's to report.
      else if (ids.some((other) => spelledAlike(other, idOf(row)))) byId.delete(id);
    }
    return [[...byId.values()], missing];
  }

  async function load(ids: Id[]): Promise<Row[]> {
    const [rows, missing] = await find(ids, queries.rows);
    if (!queries.confirm || missing.length === 0) return rows;
    return [...rows, ...(await find(missing, queries.confirm))[0]];
  }

  /** Later on, a key that cannot find its row would pass for that of a deleted one. */
  async function refuseLostKeys(doubtful: Id[]): Promise<void> {
    for (let start = 0; start < doubtful.length; start += 1000) {
      const piece = doubtful.slice(start, start + 1000);
      if ((await load(piece)).length >= piece.length) continue;
      throw new SourceError(
        `The key "${names.join('", "')}" does not find its own row: JavaScript has rounded, shifted or wrongly decoded its value. Select it as text, or page by another key.`,
      );
    }
  }

  async function ids(limit: number): Promise<Id[]> {
    const { keys, repeats, skip = 0, take = limit } = await queries.search();
    const query = async (rows: number): Promise<Id[]> => (await keys(rows)).map(toId);
    const count = skip + Math.min(limit, take);
    const all = await (repeats ? firstIds(count, query) : query(count)).catch(explain);
    const found = skip > 0 ? all.slice(skip) : all;
    await refuseLostKeys(found.filter(isDoubtful));
    return found;
  }

  return {
    ids,
    load,
    count: async () =>
      (await (await queries.search()).count().catch(explain)) ?? (await ids(Infinity)).length,
    key: idOf,
    ...(allow && { allow }),
  };
}
