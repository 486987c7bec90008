import type { Plan } from './plan.ts';
import type { Select } from './select.ts';
import { columnsIn, sameName } from './sql-text.ts';

const NOT_COLUMNS =
  /[:$]\.*\w+|\w+\s*\(|(?<![."`\w])(?:and|or|not|is|null|in|i?like|between|true|false)(?![."`\w])/gi;

/** The tables that the ids query names outside FROM. Undefined if a name could be any table's. */
function tablesInUse(select: Select, { narrowed }: Plan): string[] | undefined {
  if (!narrowed || select.groupBy.length > 0) return undefined;
  const kept = select.items.filter((_, index) => narrowed.keep.includes(index));
  const named = columnsIn(
    [select.where, select.having, ...select.orderBy].join().replace(NOT_COLUMNS, ' '),
  );
  const columns = [
    ...kept.map((item) => item.column),
    ...named.filter(({ table, name }) => table || !kept.some((item) => sameName(item.name, name))),
  ];
  const tables = columns.map(
    (column) => column?.table.replace(/["`]|\.$/g, '').toLowerCase() ?? '',
  );
  return tables.includes('') ? undefined : tables;
}

/**
 * The joins that the ids query needs. One that only loads a relation would multiply its rows for
 * nothing. Only the last ones go, since a join's condition may name any join before it.
 *
 * @param aliasIfOptional The alias of a LEFT JOIN, or undefined for a join that filters.
 */
export function withoutIdleJoins<Join>(
  joins: readonly Join[],
  aliasIfOptional: (join: Join) => string | undefined,
  query: { select: Select; plan: Plan; alias: string },
): Join[] {
  const others = tablesInUse(query.select, query.plan)?.filter(
    (table) => !sameName(table, query.alias),
  );
  const last = joins.findLastIndex((join) => {
    const alias = aliasIfOptional(join)?.toLowerCase();
    // A nested or junction table's alias holds its parent's, unless Sequelize shortened it to "%0".
    return !alias || !others || others.some((table) => table.includes(alias) || table[0] === '%');
  });
  return joins.slice(0, last + 1);
}
