import { isStar, type KeyColumn } from './key-columns.ts';
import type { Item, Select } from './select.ts';
import {
  type Column,
  columnOf,
  columnsIn,
  type DialectName,
  sameName,
  tableOf,
} from './sql-text.ts';

/** A select list for the ids query. It holds only columns, so never a placeholder. */
export interface Narrowed {
  /** The key's parts come first. */
  list: { sql: string; output: string }[];
  /** The tables that are named outside FROM. Undefined if a name could be any table's. */
  tables: string[] | undefined;
}

const NOT_COLUMNS =
  /[:$]\.*\w+|\w+\s*\(|(?<![."`\w])(?:and|or|not|is|null|in|i?like|between|true|false)(?![."`\w])/gi;

/** The list as SQL. */
export const listSql = (list: Narrowed['list']): string =>
  list.map(({ sql, output }) => (sql === output ? sql : `${sql} as ${output}`)).join(', ');

/**
 * Cuts the select list down to the key and the columns that other clauses name. Undefined if a
 * clause may need an expression or a star from the list.
 */
export function narrow(
  select: Select,
  keys: readonly KeyColumn[],
  dialect: DialectName,
): Narrowed | undefined {
  const terms = [...select.groupBy, ...select.orderBy];
  if (terms.some((term) => /^[\s(]*[\d?$:]\w*[\s)]*(?:collate\b.*)?$/is.test(term)))
    return undefined;
  // MySQL's HAVING sees only what is selected.
  if (dialect === 'mysql' && select.having) return undefined;

  const clauses = [select.tables, select.where, select.having, ...terms].join();
  const bare = columnsIn(clauses).filter(({ table }) => !table);
  const isNamed = (name: string): boolean => bare.some((column) => sameName(column.name, name));
  const isOutput = (name: string): boolean =>
    [...select.items, ...keys].some(({ output }) => sameName(output, name));
  // In a join, `order by name` can be unambiguous only thanks to a star. An expression without AS
  // still has a name, which the database chooses.
  const unexplained = terms.map(columnOf).some((it) => it && !it.table && !isOutput(it.name));
  const isNeeded = (item: Item): boolean => {
    if (isStar(item)) return select.joined && unexplained;
    if (!item.output) return true;
    return isNamed(item.output) && (select.joined || !sameName(item.column?.name, item.output));
  };
  const needed = select.items.filter(
    (item) =>
      isNeeded(item) &&
      !keys.some((key) => key.output === item.output && key.column?.sql === item.column?.sql),
  );
  const kept = [...keys, ...needed];
  if (needed.some(isStar) || !kept.every((item) => item.column)) return undefined;

  const named = columnsIn([select.where, select.having, ...terms].join().replace(NOT_COLUMNS, ' '));
  const tables = [
    ...kept.map((item) => item.column as Column),
    ...named.filter(({ table, name }) => table || !kept.some((it) => sameName(it.output, name))),
  ].map(tableOf);
  return {
    list: kept.map(({ column, output }, index) => ({
      sql: column?.sql as string,
      // Two parts of a key may have one name in their tables, which a subquery does not allow.
      output: kept.slice(0, index).some((it) => it.output === output)
        ? `part${index}`
        : (output as string),
    })),
    tables: tables.includes('') || select.groupBy.length > 0 ? undefined : tables,
  };
}

/**
 * The joins that the ids query needs. One that only loads a relation would multiply its rows for
 * nothing. Only the last ones go, since a join's condition may name any join before it.
 *
 * @param aliasIfOptional The alias of a LEFT JOIN, or undefined for a join that filters.
 */
export function withoutUnusedJoins<Join>(
  joins: readonly Join[],
  aliasIfOptional: (join: Join) => string | undefined,
  mainAlias: string,
  narrowed: Narrowed | undefined,
): Join[] {
  const others = narrowed?.tables?.filter((table) => !sameName(table, mainAlias));
  const last = joins.findLastIndex((join) => {
    const alias = aliasIfOptional(join)?.toLowerCase();
    // A nested or junction table's alias holds its parent's, unless Sequelize shortened it to "%0".
    return !alias || !others || others.some((table) => table.includes(alias) || table[0] === '%');
  });
  return joins.slice(0, last + 1);
}
