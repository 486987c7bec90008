import {
  type CountingSource,
  defined,
  type Id,
  type Known,
  mapKeyOf,
  SourceError,
} from '@dogear/core';
import type { Adapter, KeyQueries } from './adapter.ts';
import { NO_LIMIT } from './bounds.ts';
import { mayBeInexact, toIdPart, toKeyValues } from './key-values.ts';
import { lookupOf } from './lookup.ts';
import type { SourceOptions } from './options.ts';
import { keyNotSelected, matchError } from './refusals.ts';
import { distinctIds, withoutRepeats } from './repeats.ts';

/** The most keys that are read only to count them, when the count has a limit. */
const MAX_KEYS_TO_COUNT = 5001;

const NO_ID_COLUMN = /column:? ["']?(?:\w+\.)?id["']?(?: does not exist| in |$)/m;

/** Makes a source of an adapter, with the checks that hold for every ORM. */
export function assemble<Row>(
  adapter: Adapter<Row>,
  { key, allow, selectable, newerBy }: SourceOptions<Row, string>,
): CountingSource<Row> {
  const { names, read = (row, name) => Object(row)[name] } = adapter;
  const first = names[0] as string;
  const toId = (value: unknown): Id => {
    if (names.length > 1) return names.map((name, part) => toIdPart(Object(value)[part], name));
    return Array.isArray(key) ? [toIdPart(value, first)] : toIdPart(value, first);
  };
  const ownId = (row: Row): Id =>
    toId(names.length > 1 ? names.map((name, part) => read(row, name, part)) : read(row, first, 0));
  // An app that names the key of a join has chosen to see each parent once.
  const { idOf, find, missingOf } = lookupOf(adapter, ownId, Boolean(adapter.fansOut && key));

  /** Only the database can tell that a `select *` has no column for the default key. */
  function explain(cause: unknown): never {
    throw !key && matchError(cause, NO_ID_COLUMN) ? keyNotSelected('id', { cause }) : cause;
  }

  async function list(queries: KeyQueries, limit: number, total = Infinity): Promise<Id[]> {
    const { keys, repeats, skip = 0, take = limit } = queries;
    const isAll = total < Math.min(limit, take);
    const query = async (rows: number): Promise<Id[]> => (await keys(rows, isAll)).map(toId);
    const wanted = skip + Math.min(limit, take);
    const all = await (repeats ? distinctIds(wanted, query, isAll) : query(wanted)).catch(explain);
    return skip > 0 ? all.slice(skip) : all;
  }

  /**
   * An id that finds no row looks deleted. The key is at fault if the ids query still gives the id,
   * but cannot find it. Loaded rows would not tell, since a hook or a plugin may remove some.
   */
  async function refuseLostKeys(found: Id[], queries: KeyQueries, limit: number): Promise<void> {
    const among = async (some: Id[]): Promise<unknown[]> =>
      some.length > 0
        ? (await queries.keysAmong(some.map(toKeyValues))).map(toId).map(mapKeyOf)
        : [];
    // A parser that converts keys one way does so to all, so a few will show it.
    const sample = found.slice(0, 10).filter((id) => !Number.isInteger(id) && !mayBeInexact(id));
    const doubtful = found.filter(mayBeInexact).concat((await among(sample)).length ? [] : sample);
    const missing = await missingOf(doubtful);
    if (missing.length === 0) return;
    const listed = new Set((await list(queries, limit)).map(mapKeyOf));
    const suspects = missing.filter((id) => listed.has(mapKeyOf(id))).slice(0, 20);
    const again = await among(suspects);
    if (suspects.every((id) => again.includes(mapKeyOf(id)))) return;
    throw new SourceError(
      `The key "${names.join('", "')}" does not find its own row: its value has been rounded, shifted or converted on its way to JavaScript. Select it as text or as an integer, or page by another key.`,
    );
  }

  async function ids(limit: number, { total }: Known = {}): Promise<Id[]> {
    const queries = await adapter.keyQueries();
    const found = await list(queries, limit, total);
    if (found.length === limit && limit < (queries.sampleSize ?? 0)) {
      throw new SourceError(
        'A query with a limit and a random order gives other rows in each run, so its snapshot cannot grow. Use an eager snapshot that holds the whole limit, or give the order a seed.',
      );
    }
    await refuseLostKeys(found, queries, limit);
    return found;
  }

  async function ifFewerThan(limit: number): Promise<Id[] | undefined> {
    const queries = await adapter.keyQueries();
    if (!queries.fewKeys) {
      // This count only saves a small list from asking for the newest row, which may be slow.
      const total = queries.newer && queries.countStopsEarly ? await count(limit) : null;
      const found = total !== null && total < limit ? await ids(limit, { total }) : undefined;
      return found && found.length < limit ? found : undefined;
    }
    // As with a count, a query that cannot be nested must still be paged.
    const keys = await queries.fewKeys(limit).catch((error) =>
      queries.keys(1, false).then(
        () => undefined,
        () => explain(error),
      ),
    );
    if (!keys || keys.length >= limit) return undefined;
    const found = withoutRepeats(keys.map(toId), limit);
    await refuseLostKeys(found, queries, limit);
    return found;
  }

  async function countByKeys(queries: KeyQueries, limit: number): Promise<number | null> {
    const most = Math.min(limit, MAX_KEYS_TO_COUNT);
    const { length } = await list(queries, most);
    return length < most || most === limit ? length : null;
  }

  function count(): Promise<number>;
  function count(limit: number): Promise<number | null>;
  async function count(limit = NO_LIMIT): Promise<number | null> {
    const queries = await adapter.keyQueries();
    if (limit >= NO_LIMIT)
      return (
        (await queries.count(Infinity).catch(explain)) ?? (await list(queries, Infinity)).length
      );
    // Another run could find another number of keys.
    if (queries.sampleSize) return null;
    // The app did not ask for this count, so a query that cannot be counted must still be paged.
    // If that fails too, the first error is given: in a PostgreSQL transaction only it has the cause.
    return queries.count(limit).then(
      (found) => found ?? countByKeys(queries, limit),
      (error) => countByKeys(queries, limit).catch(() => explain(error)),
    );
  }

  async function newerThan(newest: string, limit: number): Promise<Id[]> {
    const queries = await adapter.keyQueries();
    const { newer } = queries;
    return newer ? list({ ...queries, keys: (rows) => newer.keys(newest, rows) }, limit) : [];
  }

  return {
    ids: Object.assign(ids, { ifFewerThan }),
    load: async (wanted) => (await find(wanted)).rows,
    count,
    newest: async () => (await adapter.keyQueries()).newer?.newest().catch(explain) ?? null,
    newerThan,
    hasStableOrder: async () => (await adapter.keyQueries()).isStable,
    key: idOf,
    ...defined({ allow, selectable, newerBy }),
  };
}
