import type { Id, Source } from '@dogear/core';
import type { Knex } from 'knex';
import { assemble } from './shared/assemble.ts';
import { readLimit } from './shared/first-ids.ts';
import { keyByName } from './shared/key-columns.ts';
import { keyFilter } from './shared/key-filter.ts';
import { keyNames, type SourceOptions } from './shared/options.ts';
import { narrowList, planFor } from './shared/plan.ts';
import { notAQuery } from './shared/refusals.ts';
import { readSelect } from './shared/select.ts';

export type { SourceOptions };

/** The type of the rows that a Knex query resolves to. */
export type KnexRow<Query> = Awaited<Query> extends readonly (infer Row)[] ? Row : never;

interface Statement {
  grouping: string;
  type?: string;
  value?: unknown;
}

/** Knex can add clauses and clear them, but has no public way to read or regroup them. */
type Builder = Knex.QueryBuilder & {
  _method: string;
  _statements: Statement[];
  _single: { limit?: unknown; offset?: unknown };
  _timeout?: number;
  _cancelOnTimeout?: boolean;
};

/** `clone()` forgets the timeout. */
function copy(query: Builder): Builder {
  const { _timeout, _cancelOnTimeout } = query;
  return Object.assign(query.clone() as Builder, { _timeout, _cancelOnTimeout });
}

/** An empty query with the same connection, context and options. */
function blank(query: Builder): Builder {
  return Object.assign(copy(query), { _statements: [], _single: {}, _comments: [] });
}

function clauses(query: Builder, grouping: string): Statement[] {
  return query._statements.filter((statement) => statement.grouping === grouping);
}

/** The select list, with a statement for each column. */
function entriesOf(query: Builder): Statement[] {
  const apart = (value: unknown): unknown[] =>
    Object.getPrototypeOf(value) === Object.prototype
      ? Object.entries(value as object).map((pair) => Object.fromEntries([pair]))
      : [value];
  return clauses(query, 'columns').flatMap((statement) =>
    statement.type === undefined && Array.isArray(statement.value)
      ? statement.value.flatMap(apart).map((value) => ({ ...statement, value: [value] }))
      : [statement],
  );
}

/**
 * Pages a Knex select query. The key defaults to `'id'`.
 *
 * @example
 * fromKnex(knex('orders').where({ state: 'open' }).orderBy('total', 'desc'))
 */
export function fromKnex<Query extends Knex.QueryBuilder>(
  query: Query,
  // Knex's types lose track of the columns beside an aggregate, so any name may be the key.
  options?: NoInfer<SourceOptions<KnexRow<Query>, string>>,
): Source<KnexRow<Query>>;
export function fromKnex<Row>(
  query: Knex.QueryBuilder,
  options: SourceOptions<Row, string> = {},
): Source<Row> {
  if ((query as Builder | undefined)?._method !== 'select') {
    throw notAQuery('a Knex select query, without first() or pluck()', query);
  }
  const names = keyNames(options);
  const own = copy(query as Builder);
  const base = copy(own).clear('limit').clear('offset') as Builder;
  const most = readLimit(own._single.limit);

  const select = readSelect(base.toSQL().sql, own.client.dialect === 'mysql');
  // Compiled, so that `wrapIdentifier` maps the name.
  const outputs = names.map((name) => blank(own).select(name).toSQL().sql.slice('select '.length));
  const keys = outputs.map((output) => keyByName(select, output));
  const plan = planFor(select, keys, most < Infinity || Boolean(own._single.offset));

  function idsQuery(limit: number): Builder {
    const ids = copy(own);
    const list = narrowList(entriesOf(own), select, plan);
    if (list) {
      ids.clearSelect();
      ids._statements.push(...list.kept);
      const added = list.add.map((column) => own.client.raw(column));
      const hasKeyword = clauses(own, 'columns').some((statement) => Object(statement).distinct);
      if (hasKeyword) ids.distinct(added);
      else ids.select(added);
    }
    return ids.orderByRaw(plan.tieBreak).limit(Math.min(limit, most)) as Builder;
  }

  function pageQuery(ids: Id[]): Builder {
    const { strings, values } = keyFilter(plan.wrap ? plan.outputs : plan.columns, ids);
    const filter = own.client.raw(
      strings.join('?'),
      values.map(({ value }) => value),
    );
    const inner = copy(base);
    if (plan.ordered) inner.orderByRaw(plan.tieBreak);
    else inner.clearOrder();
    if (plan.wrap) return blank(own).from(inner.as('result')).where(filter) as Builder;
    const conditions = clauses(own, 'where');
    return inner
      .clearWhere()
      .where((group) => void (group as Builder)._statements.push(...conditions))
      .where(filter) as Builder;
  }

  return assemble(
    {
      names,
      search: () => ({ keys: idsQuery, repeats: plan.repeats }),
      rows: pageQuery,
      fansOut: plan.fansOut,
    },
    options,
  );
}
