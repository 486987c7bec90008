import { isDeepStrictEqual } from 'node:util';
import { type Id, type IdPart, type Source, SourceError } from '@dogear/core';
import { firstIds, identity } from './first-ids.ts';
import type { SourceOptions } from './options.ts';
import { keyNotSelected } from './refusals.ts';

/** The two queries that an adapter derives. */
export interface Queries<Row> {
  /** The names that make up the key. */
  names: readonly string[];
  /** Reads one part of the key from a row. Default: the property of that name. */
  read?(row: Row, name: string, part: number): unknown;
  /** The first `limit` rows, each with at least its key. */
  keys(limit: number): PromiseLike<readonly unknown[]>;
  /** Reads one part of the key from a row of `keys`. Default: as `read`. */
  readKey?(row: never, name: string, part: number): unknown;
  rows(ids: Id[]): PromiseLike<readonly Row[]>;
  /** Whether `keys` may give a key more than once. Default false. */
  repeats?: boolean;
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
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    // The rounded key would find no row, or a neighbour.
    throw new SourceError(
      `The key "${name}" is too large for a JavaScript number, and has been rounded. Have the driver return it as a string or a bigint.`,
    );
  }
  return value as IdPart;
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
  const { names, read = (row, name) => Object(row)[name], readKey = read } = queries;
  const reader =
    (readPart: typeof readKey) =>
    (row: unknown): Id => {
      const part = (name: string, at: number): IdPart =>
        checkPart(readPart(row as never, name, at), name);
      return names.length > 1 || Array.isArray(key) ? names.map(part) : part(names[0] as string, 0);
    };
  const idOf = reader(read);
  const query = async (limit: number): Promise<Id[]> =>
    (await queries.keys(limit)).map(reader(readKey));

  return {
    ids: (limit) => (queries.repeats ? firstIds(limit, query) : query(limit)),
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
