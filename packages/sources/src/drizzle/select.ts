import type { Id } from '@dogear/core';
import {
  Column,
  createTableRelationsHelpers,
  extractTablesRelationalConfig,
  getTableColumns,
  getTableName,
  is,
  SQL,
  Subquery,
  sql,
  Table,
} from 'drizzle-orm';
import type { Queries } from '../shared/assemble.ts';
import { readLimit } from '../shared/first-ids.ts';
import { keyAt } from '../shared/key-columns.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { narrowList, planFor } from '../shared/plan.ts';
import { keyNotSelected } from '../shared/refusals.ts';
import { type Builder, outline, run, variant, whereKeyIn } from './builder.ts';

/** What a UNION keeps in its last operator, and any other query in its config. */
interface Tail {
  orderBy?: unknown[];
  limit?: unknown;
  offset?: unknown;
}

export interface SelectConfig extends Tail {
  table: unknown;
  fields: object;
  where?: SQL;
  setOperators: Tail[];
}

interface Field {
  path: string[];
  value: unknown;
}

/** The selection in SQL's order. A join nests it by table. */
function flatten(fields: object, parent: string[] = []): Field[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const path = [...parent, name];
    if ([Column, SQL, SQL.Aliased, Subquery].some((kind) => is(value, kind)))
      return [{ path, value }];
    return flatten(is(value, Table) ? getTableColumns(value) : value, path);
  });
}

const nameOf = ({ path }: Field): string => path.join('.');

/** Where the selection has the primary key of the table in FROM. None if the key is `id`. */
function primaryKeyOf(table: unknown, fields: Field[]): string[] {
  if (!is(table, Table)) return [];
  const isOwn = (value: unknown): value is Column =>
    is(value, Column) && getTableName(value.table) === getTableName(table);
  // Rows that take their id from a joined table are that table's rows.
  if (
    fields.some((field) => nameOf(field) === 'id' && is(field.value, Column) && !isOwn(field.value))
  )
    return [];
  const { tables } = extractTablesRelationalConfig({ table }, createTableRelationsHelpers);
  return (tables.table?.primaryKey ?? []).map(({ name }) => {
    const field = fields.find(({ value }) => isOwn(value) && value.name === name);
    if (!field) throw keyNotSelected(name);
    return nameOf(field);
  });
}

function withTail(config: SelectConfig, tail: Tail): SelectConfig {
  const last = config.setOperators.at(-1);
  if (!last) return { ...config, ...tail };
  return { ...config, setOperators: config.setOperators.with(-1, { ...last, ...tail }) };
}

export function selectQueries(
  query: Builder<SelectConfig>,
  options: SourceOptions<unknown, string>,
): Queries<unknown> {
  // The caller may go on to change the builder, and a join changes these in place.
  const { fields: selection, setOperators, joins } = query.config as SelectConfig & { joins?: [] };
  const own = {
    ...query.config,
    fields: { ...selection },
    setOperators: [...setOperators],
    joins: joins?.slice(),
  };
  const { orderBy = [], limit, offset } = own.setOperators.at(-1) ?? own;
  const unbounded = { limit: undefined, offset: undefined };
  const base = withTail(own, unbounded);
  const most = readLimit(limit);

  const select = outline(variant(query, base));
  if (select.compound) {
    select.items = outline(variant(query, { ...own, ...unbounded, setOperators: [] })).items;
  }
  const fields = flatten(own.fields);
  const names = keyNames(options, options?.key ? [] : primaryKeyOf(own.table, fields));
  const keyFields = names.map((name) => {
    const field = fields.find((other) => nameOf(other) === name);
    if (!field) throw keyNotSelected(name);
    return field;
  });
  const quote = (name: string): string => query.dialect.escapeName(name);
  const keys = keyFields.map((field) => keyAt(select, fields.indexOf(field), quote));
  const plan = planFor(select, keys, most < Infinity || Boolean(offset));
  const sorted = withTail(base, { orderBy: [...orderBy, sql.raw(plan.tieBreak)] });

  function idsQuery(rows: number): Builder<SelectConfig> {
    const { kept = fields, add = [] } = narrowList(fields, select, plan) ?? {};
    const flat = Object.fromEntries([
      ...kept.map((field) => [nameOf(field), field.value]),
      ...add.map((column) => [column, sql.raw(column)]),
    ]);
    return variant(
      query,
      withTail({ ...sorted, fields: flat }, { limit: Math.min(rows, most), offset }),
    );
  }

  function pageQuery(ids: Id[]): Builder<SelectConfig> {
    const encoders = keyFields.map(({ value }) => (is(value, Column) ? value : undefined));
    const config = plan.ordered ? sorted : withTail(base, { orderBy: [] });
    if (!plan.wrap) {
      return variant(query, {
        ...config,
        where: whereKeyIn(own.where, plan.columns, encoders, ids),
      });
    }
    // Drizzle maps columns by position, so the inner query's mapping serves the outer.
    const page = variant(query, config);
    const filter = whereKeyIn(undefined, plan.outputs, encoders, ids);
    const outer = sql`select * from (${page.getSQL()}) ${sql.identifier('result')} where ${filter}`;
    return Object.assign(page, { getSQL: () => outer });
  }

  return {
    names,
    read: (row, _, part) =>
      keyFields[part]?.path.reduce((value, name) => value && Object(value)[name], row),
    search: () => ({ keys: (rows) => run(idsQuery(rows)), repeats: plan.repeats }),
    rows: (ids) => run(pageQuery(ids)),
    fansOut: plan.fansOut,
  };
}
