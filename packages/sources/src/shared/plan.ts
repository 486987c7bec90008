import { SourceError } from '@dogear/core';
import type { KeyColumn } from './key-columns.ts';
import { type Narrowed, narrow } from './narrow.ts';
import type { Select } from './select.ts';
import { columnOf, sameColumn, sameName } from './sql-text.ts';

/** How to derive the ids query and the page query from the app's. */
export interface Plan {
  /** Undefined if the ids query must keep the app's select list. */
  narrowed: Narrowed | undefined;
  /** The key, as SQL to filter and sort by. */
  columns: string[];
  /** The direction of the key as the last sort term: that of the term before, so one index serves. */
  direction: 'asc' | 'desc';
  /** The ORDER BY terms that make ties come out alike in every run. */
  tieBreak: string;
  /** Whether a filter inside the query would change its rows, and has to go around it. */
  wrap: boolean;
  /** The key's names in the result, for the filter around the query. */
  outputs: string[];
  /** Whether the page query needs ORDER BY, to choose among rows with one key. */
  ordered: boolean;
  /** Whether the result may hold a key more than once. */
  repeats: boolean;
  /** Whether rows with one key are a parent and its joined children, and so may differ. */
  fansOut: boolean;
}

/** Whether all rows of a group have one key, so that filtering by key keeps groups whole. */
function splitsByKey(terms: readonly string[], keys: readonly KeyColumn[]): boolean {
  if (terms.some((term) => /\b(?:rollup|cube|grouping\s+sets)\b/i.test(term))) return false;
  const has = ({ column, output }: KeyColumn): boolean =>
    terms.some((term) => column && (term === output || sameColumn(columnOf(term), column)));
  return terms.length === 0 || keys.every(has);
}

function refuseTwinColumns({ items }: Select): void {
  const twin = items.find(({ name }, index) =>
    items.slice(0, index).some((other) => name && sameName(other.name, name)),
  );
  if (!twin) return;
  throw new SourceError(
    `This query has to be paged as a subquery, which cannot have two columns called "${twin.name}". Give one an alias.`,
  );
}

/** @param limited Whether the app's query has a LIMIT or OFFSET that counts rows of the result. */
export function planFor(select: Select, keys: readonly KeyColumn[], limited: boolean): Plan {
  const { distinctOn, groupBy, compound, joined } = select;
  if (distinctOn.length > select.orderBy.length) {
    throw new SourceError(
      'DISTINCT ON may pick other rows in each run unless the query is sorted. Start ORDER BY with every DISTINCT ON expression.',
    );
  }
  const acrossKeys = compound || !splitsByKey(groupBy, keys) || !splitsByKey(distinctOn, keys);
  const wrap = acrossKeys || select.windowed || keys.some((key) => !key.column);
  if (wrap) refuseTwinColumns(select);

  const needsEveryColumn = acrossKeys || distinctOn.length > 0 || (select.distinct && limited);
  const columns = keys.map((key) => key.column?.sql ?? key.output);
  const direction = select.descending ? 'desc' : 'asc';
  const fansOut = joined && !select.startsDerived && !wrap && groupBy.length === 0;
  return {
    narrowed: needsEveryColumn ? undefined : narrow(select, keys),
    columns,
    direction,
    tieBreak: columns.map((column) => `${column} ${direction}`).join(', '),
    wrap,
    outputs: keys.map((key) => key.output),
    ordered: fansOut || distinctOn.length > 0,
    repeats: joined || compound || select.derived,
    fansOut,
  };
}

/**
 * The entries of a builder's select list that the ids query keeps, and the columns it adds.
 * Undefined if it keeps them all.
 */
export function narrowList<Entry>(
  entries: readonly Entry[],
  select: Select,
  { narrowed }: Plan,
): { kept: Entry[]; add: string[] } | undefined {
  // One raw entry can hold several columns, and then places in the SQL are not the builder's.
  if (!narrowed || (narrowed.keep.length > 0 && entries.length !== select.items.length)) {
    return undefined;
  }
  return { kept: entries.filter((_, index) => narrowed.keep.includes(index)), add: narrowed.add };
}
