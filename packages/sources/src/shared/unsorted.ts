import { NO_LIMIT } from './bounds.ts';
import type { Narrowed } from './narrow.ts';
import type { Plan } from './plan.ts';
import { columnsIn, sameName, unquote } from './sql-text.ts';
import { around, EXTRA, type OuterQuery, SUBQUERY, type Variant } from './variant.ts';

// With no ORDER BY beside its limit, a database stops at that many matches, and never walks the sort
// index in search of a few.

/** The variant, cut off at `rows` rows. The app's query must have no limit or offset. */
export function cutAt(
  { dialect, mayScan }: Plan,
  variant: Variant & { outer: OuterQuery },
  rows: number,
): Variant {
  if (dialect !== 'mysql' || !mayScan) return { ...variant, limit: rows };
  // Under a limit MariaDB reads a wide range through its index, which is many times slower than a
  // scan if few rows pass. It does not for a table that is second in a sorted join.
  const second: OuterQuery = {
    list: 'straight_join result.*',
    before: '(select 1 union select 1) as one join ',
    after: `${SUBQUERY.after} order by null limit ${rows}`,
    gives: 'rows',
  };
  return { ...variant, outer: around(variant.outer, second) };
}

/** A value, whose text we do not have; a quotient, which MySQL would round; or not an expression. */
const CANNOT_BE_SELECTED = /['?$:@/]|\b(?:using|for|lock)\b/i;

/** A sort term as an entry of a select list, where the list's own names mean nothing. */
function asEntry(term: string, list: Narrowed['list']): string | undefined {
  const named = list.find(
    ({ output }) => output === term || unquote(output) === term.toLowerCase(),
  );
  if (named) return named.sql;
  const usesList = columnsIn(term).some(
    ({ table, name }) => !table && list.some(({ output }) => sameName(output, name)),
  );
  return usesList || CANNOT_BE_SELECTED.test(term) ? undefined : term;
}

/**
 * The ids query with its sort terms in the select list and its ORDER BY outside, so that it can be cut
 * before it is sorted. Undefined if only the app's own ORDER BY can sort it.
 */
export function sortedOutside(plan: Plan): (Variant & { outer: OuterQuery }) | undefined {
  const { narrowed, select } = plan;
  if (!narrowed || !plan.isStable || select.endsInComment || plan.dialect === 'other')
    return undefined;
  const list = [...narrowed.list];
  const keys = list.slice(0, plan.keys.length).map(({ output }) => `result.${output}`);
  const terms: string[] = [];
  for (const [index, term] of select.orderBy.entries()) {
    const sql = asEntry(term, narrowed.list);
    if (!sql) return undefined;
    list.push({ sql, output: EXTRA + index });
    terms.push(EXTRA + index + select.directions[index]);
  }
  terms.push(...keys.map((key) => `${key} ${plan.direction}`));
  // With no limit out here, SQLite would merge the two queries, and sort before it cuts.
  const after = `${SUBQUERY.after} order by ${terms.join(', ')} limit ${NO_LIMIT}`;
  const outer = { list: plan.hint + keys.join(', '), before: '', after, gives: 'keys' } as const;
  return { list, sorted: false, outer };
}
