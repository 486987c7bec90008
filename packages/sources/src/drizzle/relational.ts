import { SourceError } from '@dogear/core';
import {
  aliasedTableColumn,
  type Column,
  getOperators,
  getOrderByOperators,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Queries } from '../shared/assemble.ts';
import { readLimit } from '../shared/first-ids.ts';
import { keyAt } from '../shared/key-columns.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { narrowList, planFor } from '../shared/plan.ts';
import { keyNotSelected, needsWholeResult } from '../shared/refusals.ts';
import { type Builder, outline, run, variant, whereKeyIn } from './builder.ts';

type Columns = Record<string, Column>;
type OrFunction<Value> = Value | ((columns: Columns, operators: object) => Value);

interface FindMany {
  columns?: Record<string, boolean>;
  with?: object;
  extras?: OrFunction<Record<string, unknown>>;
  where?: OrFunction<SQL | undefined>;
  orderBy?: OrFunction<unknown[] | SQL>;
  limit?: unknown;
  offset?: unknown;
}

export interface RelationalQuery extends Builder<FindMany> {
  tableConfig: { tsName: string; columns: Columns; primaryKey: Column[] };
}

export function relationalQueries(
  query: RelationalQuery,
  options: SourceOptions<unknown, string>,
): Queries<unknown> {
  const { tsName, columns, primaryKey } = query.tableConfig;
  const { limit, offset, ...own } = query.config;
  const most = readLimit(limit);
  // Drizzle calls these functions with the table under its alias.
  const aliased = Object.fromEntries(
    Object.entries(columns).map(([name, column]) => [name, aliasedTableColumn(column, tsName)]),
  );
  const resolve = <Value>(option: OrFunction<Value>, operators: object): Value =>
    option instanceof Function ? option(aliased, operators) : option;
  const where = resolve(own.where, getOperators());
  const orderBy = [resolve(own.orderBy, getOrderByOperators()) ?? []].flat();
  const extras = resolve(own.extras, { sql }) ?? {};

  const propertyOf = ({ name }: Column): string[] =>
    Object.keys(columns).filter((property) => columns[property]?.name === name);
  const names = keyNames(options, primaryKey.flatMap(propertyOf));
  const missing = names.find((name) => !Object.hasOwn(columns, name));
  if (missing) throw keyNotSelected(missing);
  const base = {
    columns: Object.fromEntries(names.map((name) => [name, true])),
    extras,
    where,
    orderBy,
  };

  const select = outline(variant(query, base));
  const quote = (name: string): string => query.dialect.escapeName(name);
  const plan = planFor(
    select,
    names.map((_, index) => keyAt(select, index, quote)),
    false,
  );
  if (plan.wrap) throw needsWholeResult("Drizzle's findMany");
  if (!plan.narrowed) {
    throw new SourceError(
      "Drizzle's findMany cannot be paged in an order given by position. Name the column.",
    );
  }
  const entries = [...names.map(() => undefined), ...Object.entries(extras)];
  const { kept = entries } = narrowList(entries, select, plan) ?? {};
  const ids = {
    ...base,
    extras: Object.fromEntries(kept.filter((entry) => entry !== undefined)),
    orderBy: [...orderBy, sql.raw(plan.tieBreak)],
    offset,
  };
  const qualified = plan.outputs.map((name) => `${quote(tsName)}.${name}`);
  const encoders = names.map((name) => columns[name]);

  return {
    names,
    search: () => ({
      keys: (rows) => run(variant(query, { ...ids, limit: Math.min(rows, most) })),
    }),
    rows: (keys) =>
      run(
        variant(query, {
          ...own,
          orderBy: [],
          where: whereKeyIn(where, qualified, encoders, keys),
        }),
      ),
  };
}
