import type { KeyColumn } from './key-columns.ts';
import type { Item, Select } from './select.ts';
import { type Column, columnOf, columnsIn, sameName, unquote } from './sql-text.ts';

/** The select list of the ids query. */
export interface Narrowed {
  /** The entries to keep, by their place in the app's list. */
  keep: number[];
  /** Columns to add after them, as SQL. */
  add: string[];
}

/** Whether another clause may depend on the entry being selected. */
function neededBy(select: Select, keys: readonly KeyColumn[]): (item: Item) => boolean {
  const terms = [...select.groupBy, ...select.orderBy];
  const unqualified = (columns: (Column | undefined)[]): Column[] =>
    columns.filter((column): column is Column => column?.table === '');
  const inTerms = unqualified(columnsIn(terms.join()));
  const inWhere = unqualified(columnsIn(select.where));
  // MySQL's HAVING sees only what is selected or grouped by.
  const inHaving = select.mysql ? columnsIn(select.having) : unqualified(columnsIn(select.having));
  const named = [
    ...select.items.map((item) => item.name),
    ...keys.map((key) => unquote(key.output)),
  ];
  // In a join, `order by name` can be unambiguous only thanks to the select list.
  const leansOnStar = unqualified(terms.map(columnOf)).some(
    (term) => !named.some((name) => sameName(name, term.name)),
  );

  return ({ name, plain }) => {
    if (name === undefined) {
      return !plain || (select.joined && leansOnStar) || (select.mysql && select.having !== '');
    }
    const mentions = [inHaving, plain && !select.joined ? [] : inTerms, plain ? [] : inWhere];
    return mentions.flat().some((column) => sameName(column.name, name));
  };
}

/**
 * The least that the ids query can select and still give the same keys in the same order.
 * Undefined if that is the whole list. Selecting the key from a subquery would be simpler, but no
 * database promises to keep a subquery's order.
 */
export function narrow(select: Select, keys: readonly KeyColumn[]): Narrowed | undefined {
  const byPosition = [...select.groupBy, ...select.orderBy].some((term) => /^[\d?$]+$/.test(term));
  if (byPosition) return undefined;
  const needed = neededBy(select, keys);
  const keep = select.items.flatMap((item, index) =>
    keys.some((key) => key.index === index) || needed(item) ? [index] : [],
  );
  const hasStar = keep.some((index) => select.items[index]?.column?.name === '*');
  const add = keys.flatMap((key) =>
    key.index === undefined && !hasStar ? (key.column?.sql ?? []) : [],
  );
  if (!select.distinct) return { keep, add };

  // DISTINCT can sort only by what it selects.
  for (const [index, term] of select.orderBy.entries()) {
    const column = columnOf(term);
    if (!column) return undefined;
    const outputs = [
      ...keep.map((at) => select.items[at]?.name),
      ...keys.map((key) => unquote(key.output)),
    ];
    const isOutput =
      !column.table && (hasStar || outputs.some((name) => sameName(name, column.name)));
    if (!isOutput) add.push(`${term} as sort${index}`);
  }
  return { keep, add };
}
