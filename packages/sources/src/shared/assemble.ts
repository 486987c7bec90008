import { isDeepStrictEqual } from 'node:util';
import {
  type Awaitable,
  type Id,
  type IdPart,
  identity,
  type Source,
  SourceError,
} from '@dogear/core';
import { firstIds } from './first-ids.ts';
import type { SourceOptions } from './options.ts';
import { keyNotSelected } from './refusals.ts';

/** The ids query. */
export interface Search {
  /** The first `limit` rows, each with at least its key. */
  keys(limit: number): PromiseLike<readonly unknown[]>;
  /** The property of those rows that holds each part of the key. Default: the key's names. */
  properties?: readonly string[];
  /** Converts a part of the key to what a loaded row holds. Default: none. */
  convert?(value: unknown, part: number): unknown;
  /** Whether a key may come more than once. Default false. */
  repeats?: boolean;
  /** The app's offset, where it counts keys and not joined rows. */
  skip?: number;
  /** The app's limit, likewise. */
  take?: number;
}

/** The two queries that an adapter derives. */
export interface Queries<Row> {
  /** The names that make up the key. */
  names: readonly string[];
  /** Reads one part of the key from a loaded row. Default: the property of that name. */
  read?(row: Row, name: string, part: number): unknown;
  search(): Awaitable<Search>;
  rows(ids: Id[]): PromiseLike<readonly Row[]>;
  /** Whether rows with one key may differ, the first standing for all. Default false. */
  fansOut?: boolean;
}

function checkPart(value: unknown, name: string): IdPart {
  if (value === undefined) throw keyNotSelected(name);
  if (value === null) {
    throw new SourceError(
      `The key "${name}" is NULL in a row. Filter such rows out, or page by another key.`,
    );
  }
  if (value instanceof Date) {
    throw new SourceError(
      `The key "${name}" is a date, which JavaScript rounds and shifts. Select it as text, or page by another key.`,
    );
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    // The rounded key would find no row, or a neighbour.
    throw new SourceError(
      `The key "${name}" is too large for a JavaScript number, and has been rounded. Have the driver return it as a string or a bigint.`,
    );
  }
  return value as IdPart;
}

const NO_ID_COLUMN = /column:? ["']?(?:\w+\.)?id["']?(?: does not exist| in |$)/;

/** Only the database can tell that a `select *` has no column for the default key. */
function explainMissingId(cause: unknown): never {
  throw NO_ID_COLUMN.test(String(cause)) ? keyNotSelected('id', { cause }) : cause;
}

function refuseSharedKeys<Row>(rows: readonly Row[], idOf: (row: Row) => Id): void {
  const byId = new Map<unknown, Row>();
  for (const row of rows) {
    const id = identity(idOf(row));
    if (byId.has(id) && !isDeepStrictEqual(byId.get(id), row)) {
      throw new SourceError(
        'Two different rows of the query have the same key, so one would be lost. Set the option "key" to columns that identify a row.',
      );
    }
    byId.set(id, row);
  }
}

/** Makes a source of an adapter's queries, with the checks that hold for every ORM. */
export function assemble<Row>(
  queries: Queries<Row>,
  { key, allow }: SourceOptions<Row, string>,
): Source<Row> {
  const { names, read = (row, name) => Object(row)[name] } = queries;
  const first = names[0] as string;
  const isTuple = names.length > 1 || Array.isArray(key);
  const idsBy =
    <From>(value: (row: From, name: string, part: number) => unknown) =>
    (row: From): Id =>
      isTuple
        ? names.map((name, part) => checkPart(value(row, name, part), name))
        : checkPart(value(row, first, 0), first);
  const idOf = idsBy(read);

  return {
    async ids(limit) {
      const search = await queries.search();
      const { properties = names, convert = (value) => value, skip = 0, take = limit } = search;
      const idIn = idsBy((row, _, part) => convert(Object(row)[properties[part] as string], part));
      const query = async (rows: number): Promise<Id[]> => (await search.keys(rows)).map(idIn);
      const count = skip + Math.min(limit, take);
      const ids = await (search.repeats ? firstIds(count, query) : query(count)).catch(
        key ? undefined : explainMissingId,
      );
      return skip > 0 ? ids.slice(skip) : ids;
    },
    async load(ids) {
      // An empty IN list is a syntax error.
      if (ids.length === 0) return [];
      const rows = await queries.rows(ids);
      if (!queries.fansOut) refuseSharedKeys(rows, idOf);
      return rows;
    },
    key: idOf,
    ...(allow && { allow }),
  };
}
