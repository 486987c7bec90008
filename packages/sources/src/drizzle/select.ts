import { Column, getTableColumns, getTableName, is, SQL, Subquery, sql, Table } from 'drizzle-orm';
import type { Queries } from '../shared/assemble.ts';
import { rowsOf, searchOf } from '../shared/derive.ts';
import { readLimit } from '../shared/first-ids.ts';
import { listSql } from '../shared/narrow.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { planFor } from '../shared/plan.ts';
import { keyNotSelected } from '../shared/refusals.ts';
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
  joins?: unknown[];
  groupBy?: unknown[];
  setOperators: Tail[];
}

/** A path such as `'orders.id'`, and what is selected there. */
type Field = [name: string, value: unknown];

/** The selection in SQL's order. A join nests it by table. */
function flatten(fields: object, parent = ''): Field[] {
  return Object.entries(fields).flatMap(([name, value]): Field[] =>
    [Column, SQL, SQL.Aliased, Subquery].some((kind) => is(value, kind))
      ? [[parent + name, value]]
      : flatten(is(value, Table) ? getTableColumns(value) : value, `${parent}${name}.`),
  );
}

/** Where the selection has the primary key of the table in FROM. None if the key is `id`. */
function defaultKey(table: unknown, fields: Field[]): string[] {
  if (!is(table, Table)) return [];
  const isOwn = (value: unknown): value is Column =>
    is(value, Column) && getTableName(Object(value).table) === getTableName(table);
  // Rows that take their id from a joined table are that table's rows.
  if (fields.some(([name, value]) => name === 'id' && is(value, Column) && !isOwn(value)))
    return [];
  return primaryKeyOf(table).map(({ name }) => {
    const field = fields.find(([, value]) => isOwn(value) && value.name === name);
    if (!field) throw keyNotSelected(name);
    return field[0];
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
  const { fields: selection, setOperators, joins } = query.config;
  const own = {
    ...query.config,
    fields: { ...selection },
    setOperators: [...setOperators],
    joins: joins?.slice(),
  };
  const { orderBy = [], limit, offset } = own.setOperators.at(-1) ?? own;
  const base = withTail(own, { limit: undefined, offset: undefined });
  const fields = flatten(own.fields);
  const names = keyNames(options, options?.key ? [] : defaultKey(own.table, fields));
  const keys = names.map((name) => {
    const index = fields.findIndex(([other]) => other === name);
    if (index < 0) throw keyNotSelected(name);
    return { index };
  });
  const keyFields = keys.map(({ index }) => fields[index] as Field);
  const encoders = keyFields.map(([, value]) => value);
  const plan = planFor({
    sql: variant(query, base).toSQL().sql,
    dialect: dialectOf(query),
    keys,
    joined: Boolean(joins?.length),
    grouped: Boolean(own.groupBy?.length),
    limited: readLimit(limit) < Infinity || Boolean(offset),
  });
  const tieBreak = plan.tieBreak ? [sql.raw(plan.tieBreak)] : [];

  /** Drizzle maps columns by position, so the fields to map need not be those in the SQL. */
  function send({ list, sorted, limit, where, around }: Variant, mapped?: Field[]) {
    const config = withTail(base, {
      orderBy: sorted ? [...orderBy, ...tieBreak] : [],
      ...(limit !== undefined && { limit, offset }),
    });
    if (list) config.fields = { list: sql.raw(listSql(list)) };
    if (where) config.where = both(own.where, filterSql(where, encoders));
    const inner = variant(query, config);
    const text = around ? aroundSql(around, inner.getSQL(), encoders) : mapped && inner.getSQL();
    const mapping = mapped && { ...own, fields: Object.fromEntries(mapped), setOperators: [] };
    return run(mapping ? variant(query, mapping) : inner, text);
  }

  function sendForKeys(change: Variant): PromiseLike<unknown[]> {
    if (!change.around) return send(change, change.list ? keyFields : fields);
    return send(change, [...(change.around.gives === 'keys' ? keyFields : []), [EXTRA, sql`1`]]);
  }

  return {
    names,
    read: (row, name) =>
      Object(row)[name] ??
      name.split('.').reduce((value, step) => value && Object(value)[step], row),
    search: () =>
      searchOf({ plan, limit: readLimit(limit), offset, properties: names, send: sendForKeys }),
    rows: (wanted) => rowsOf(plan, wanted, send),
    fansOut: plan.fansOut,
  };
}
