import { defined } from '@dogear/core';
import { getTableColumns, type SQL, sql, type Table } from 'drizzle-orm';
import type { Queries } from '../shared/assemble.ts';
import { rowsOf, searchOf } from '../shared/derive.ts';
import { readLimit } from '../shared/first-ids.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { planFor } from '../shared/plan.ts';
import { keyNotSelected, needsWholeResult } from '../shared/refusals.ts';
import { columnsIn, tableOf } from '../shared/sql-text.ts';
import { EXTRA, type Variant } from '../shared/variant.ts';
import {
  aroundSql,
  type Builder,
  both,
  dialectOf,
  filterSql,
  primaryKeyOf,
  run,
  variant,
} from './builder.ts';

interface FindMany {
  columns?: Record<string, boolean | undefined>;
  with?: object;
  extras?: unknown;
  where?: unknown;
  orderBy?: unknown;
  limit?: unknown;
  offset?: unknown;
}

export interface RelationalQuery extends Builder<FindMany> {
  table: Table;
  /** Before Drizzle 1.0, whose conditions and sorts are objects where they were SQL. */
  tableNamesMap?: object;
}

/** An option may be a function, which Drizzle calls with the table under its alias. */
const resolve = (option: unknown, given: unknown[]): unknown =>
  typeof option === 'function' ? option(...given) : option;

export function relationalQueries(
  query: RelationalQuery,
  options: SourceOptions<unknown, string>,
): Queries<unknown> {
  const { limit, offset, where, orderBy, ...own }: FindMany = { ...query.config };
  const columns = getTableColumns(query.table);
  const primaryKey = primaryKeyOf(query.table).flatMap((column) =>
    Object.keys(columns).filter((name) => columns[name] === column),
  );
  const names = keyNames(options, primaryKey);
  const chosen = Object.values(own.columns ?? {});
  const byDefault = !own.columns || (chosen.includes(false) && !chosen.includes(true));
  const missing = names.find((name) => !columns[name] || !(own.columns?.[name] ?? byDefault));
  if (missing) throw keyNotSelected(missing);
  const encoders = names.map((name) => columns[name]);
  const keysOnly = { columns: Object.fromEntries(names.map((name) => [name, true])) };

  const plan = planFor({
    sql: variant(query, defined({ ...keysOnly, extras: own.extras, where, orderBy })).toSQL().sql,
    dialect: dialectOf(query),
    keys: names.map((_, index) => ({ index })),
    joined: false,
    grouped: false,
    limited: false,
  });
  if (plan.wrap) throw needsWholeResult("Drizzle's findMany");

  const isBounded = limit !== undefined || offset !== undefined;

  function narrows(): boolean {
    const relations = Object.keys(own.with ?? {}).map((name) => name.toLowerCase());
    // A relation is joined as `orders_items` or `items`, and selected as `items`.
    const named = [
      ...columnsIn(plan.select.where).map(tableOf),
      ...columnsIn(plan.select.orderBy.join()).map((it) => tableOf(it) || it.name.toLowerCase()),
    ];
    const usesRelation = relations.some((it) => named.some((name) => name.endsWith(it)));
    return !usesRelation && plan.narrowed?.list.length === names.length;
  }

  function sortedOrder(): unknown {
    const { tieBreak, direction } = plan;
    if (!tieBreak) return orderBy;
    if (!query.tableNamesMap && typeof orderBy === 'object') {
      const unsorted = names.filter((name) => !Object(orderBy)[name]);
      return { ...orderBy, ...Object.fromEntries(unsorted.map((name) => [name, direction])) };
    }
    return (...given: unknown[]) => [resolve(orderBy, given) ?? [], sql.raw(tieBreak)].flat();
  }

  function whereAlso(filter: SQL): unknown {
    if (!query.tableNamesMap) return { AND: [where ?? {}, { RAW: filter }] };
    return (...given: unknown[]) => both(resolve(where, given) as SQL | undefined, filter);
  }

  function send({ list, sorted, limit, where: filter, around }: Variant): PromiseLike<unknown[]> {
    const inner = variant(query, {
      ...own,
      ...(list && { ...keysOnly, with: undefined, extras: undefined }),
      // Given a limit, Drizzle 1.0 would sort in a subquery, which lacks extras and relations.
      ...(!isBounded && { strategy: 'basic' }),
      ...defined({
        where: filter ? whereAlso(filterSql(filter, encoders)) : where,
        orderBy: sorted ? sortedOrder() : undefined,
      }),
      ...(limit !== undefined && defined({ limit, offset })),
    });
    if (!around) return run(inner);
    // Drizzle maps columns by position, so a query of the same shape can map the outer one's.
    const columns = around.gives === 'keys' ? keysOnly.columns : {};
    const mapping = variant(query, { columns, extras: { [EXTRA]: sql`1`.as(EXTRA) } });
    return run(mapping, aroundSql(around, inner.getSQL(), encoders));
  }

  return {
    names,
    search: () =>
      searchOf({
        plan: narrows() ? plan : { ...plan, narrowed: undefined },
        limit: readLimit(limit),
        offset,
        properties: names,
        send,
      }),
    rows: (keys) => rowsOf(plan, keys, send),
  };
}
