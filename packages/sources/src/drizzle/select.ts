import { Column, getTableColumns, getTableName, is, SQL, Subquery, sql, Table } from 'drizzle-orm';
import type { Adapter, KeyQueries } from '../shared/adapter.ts';
import { readBounds } from '../shared/bounds.ts';
import { keyQueriesOf } from '../shared/key-queries.ts';
import { listSql } from '../shared/narrow.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { planFor } from '../shared/plan.ts';
import { keyNotSelected } from '../shared/refusals.ts';
import { rowsOf } from '../shared/row-query.ts';
import { EXTRA, type Variant } from '../shared/variant.ts';
import {
  ageSql,
  type Builder,
  both,
  dialectOf,
  filterSql,
  outerSql,
  primaryKeyOf,
  run,
  withConfig,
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

export function selectAdapter(
  query: Builder<SelectConfig>,
  options: SourceOptions<unknown, string>,
): Adapter<unknown> {
  // The caller may go on to change the builder, and a join changes these in place.
  const { fields: selection, setOperators, joins } = query.config;
  const own = {
    ...query.config,
    fields: { ...selection },
    setOperators: [...setOperators],
    joins: joins?.slice(),
  };
  const { orderBy = [], limit, offset } = own.setOperators.at(-1) ?? own;
  const bounds = readBounds({ limit, offset });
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
    sql: withConfig(query, base).toSQL().sql,
    dialect: dialectOf(query),
    keys,
    joined: Boolean(joins?.length),
    grouped: Boolean(own.groupBy?.length),
    limited: bounds.isSet,
  });
  const tieBreak = plan.tieBreak ? [sql.raw(plan.tieBreak)] : [];

  /** Drizzle maps columns by position, so the fields to map need not be those in the SQL. */
  function send({ list, sorted, limit, where, outer }: Variant, mapped?: Field[]) {
    const config = withTail(base, {
      orderBy: sorted ? [...orderBy, ...tieBreak] : [],
      ...(limit !== undefined && { limit, offset }),
    });
    if (list) config.fields = { list: sql.raw(listSql(list)) };
    if (where) config.where = both(own.where, filterSql(where, encoders));
    const inner = withConfig(query, config);
    const text = outer ? outerSql(outer, inner.getSQL(), encoders) : mapped && inner.getSQL();
    const mapping = mapped && { ...own, fields: Object.fromEntries(mapped), setOperators: [] };
    return run(mapping ? withConfig(query, mapping) : inner, text);
  }

  function sendForKeys(change: Variant): PromiseLike<unknown[]> {
    if (!change.outer) return send(change, change.list ? keyFields : fields);
    return send(change, [...(change.outer.gives === 'keys' ? keyFields : []), [EXTRA, sql`1`]]);
  }

  function keyQueries(): KeyQueries {
    const { newerBy: name } = options;
    const { table } = Object(encoders[0]);
    const inTable = name && is(table, Table) && getTableColumns(table)[name];
    const newerBy = name && ageSql(query, name, fields.find(([it]) => it === name)?.[1] ?? inTable);
    const mapping = { ...own, fields: { [EXTRA]: sql`1` }, setOperators: [] };
    const select = (text: string) => run(withConfig(query, mapping), sql.raw(`select ${text}`));
    return keyQueriesOf({ plan, bounds, properties: names, newerBy, send: sendForKeys, select });
  }

  return {
    names,
    read: (row, name) =>
      Object(row)[name] ??
      name.split('.').reduce((value, step) => value && Object(value)[step], row),
    keyQueries,
    rows: (wanted) => rowsOf(plan, wanted, send),
    fansOut: plan.fansOut,
  };
}
