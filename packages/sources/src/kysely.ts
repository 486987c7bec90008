import type { Id, Source } from '@dogear/core';
import {
  AliasNode,
  AndNode,
  type Expression,
  IdentifierNode,
  LimitNode,
  type OperationNode,
  OrderByItemNode,
  ParensNode,
  QueryNode,
  RawNode,
  SelectionNode,
  type SelectQueryBuilder,
  SelectQueryNode,
  type Simplify,
  sql,
  ValueNode,
  WhereNode,
} from 'kysely';
import { assemble } from './shared/assemble.ts';
import { readLimit } from './shared/first-ids.ts';
import { keyByName } from './shared/key-columns.ts';
import { keyFilter } from './shared/key-filter.ts';
import { keyNames, type SourceOptions } from './shared/options.ts';
import { narrowList, planFor } from './shared/plan.ts';
import { notAQuery } from './shared/refusals.ts';
import { readSelect } from './shared/select.ts';

export type { SourceOptions };

type Builder<Row> = SelectQueryBuilder<object, never, Row>;

/** A builder that sends `node` as it is, over the query's connection and result plugins. */
function sending<Row>(query: Builder<Row>, node: SelectQueryNode): Builder<Row> {
  return query.withPlugin({
    transformQuery: () => node,
    transformResult: async ({ result }) => result,
  });
}

/** An expression as the query's plugins rewrite it: they may rename columns or convert values. */
function throughPlugins<Row>(query: Builder<Row>, expression: Expression<unknown>): OperationNode {
  const probe = query.clearSelect().select(sql`${expression}`.as('it'));
  const [{ selection }] = probe.toOperationNode().selections as [SelectionNode];
  return (selection as AliasNode).node;
}

const selecting = (node: OperationNode): SelectionNode => SelectionNode.create(node as AliasNode);

/**
 * Pages a Kysely select query. The key defaults to `'id'`.
 *
 * @example
 * fromKysely(db.selectFrom('orders').selectAll().where('state', '=', 'open').orderBy('total'))
 */
export function fromKysely<Database, Table extends keyof Database, Row>(
  query: SelectQueryBuilder<Database, Table, Row>,
  options?: NoInfer<SourceOptions<Simplify<Row>>>,
): Source<Simplify<Row>>;
export function fromKysely<Row>(
  query: Builder<Row>,
  options: SourceOptions<Simplify<Row>, string> = {},
): Source<Simplify<Row>> {
  if (!query?.isSelectQueryBuilder) throw notAQuery('a Kysely select query', query);
  const names = keyNames(options);
  const { limit: ownLimit, offset, ...node } = query.toOperationNode();
  const bound = ownLimit?.limit;
  const most = readLimit(bound && ValueNode.is(bound) ? bound.value : bound);
  const compile = (part: SelectQueryNode): string => sending(query, part).compile().sql;

  const outputs = names.map((name) => {
    const selections = [selecting(throughPlugins(query, sql.ref(name)))];
    return compile({ kind: 'SelectQueryNode', selections }).slice('select '.length);
  });
  const select = readSelect(
    compile(node),
    outputs.some((name) => name.startsWith('`')),
  );
  const keys = outputs.map((output) => keyByName(select, output));
  const plan = planFor(select, keys, Boolean(ownLimit ?? offset));
  const sorted = QueryNode.cloneWithOrderByItems(node, [
    OrderByItemNode.create(RawNode.createWithSql(plan.tieBreak)),
  ]);

  function idsQuery(limit: number): SelectQueryNode {
    const list = narrowList(node.selections ?? [], select, plan);
    const added = list?.add.map((column) => selecting(RawNode.createWithSql(column))) ?? [];
    return {
      ...sorted,
      selections: [...(list?.kept ?? node.selections ?? []), ...added],
      limit: LimitNode.create(ValueNode.create(Math.min(limit, most))),
      offset,
    };
  }

  function pageQuery(ids: Id[]): SelectQueryNode {
    const { strings, values } = keyFilter(plan.wrap ? plan.outputs : plan.columns, ids);
    const template = Object.assign(strings, { raw: strings });
    const filter = throughPlugins(query, sql(template, ...values.map(({ value }) => value)));
    const inner = plan.ordered ? sorted : { ...node, orderBy: undefined };
    if (plan.wrap) {
      return {
        ...SelectQueryNode.createFrom([AliasNode.create(inner, IdentifierNode.create('result'))]),
        selections: [SelectionNode.createSelectAll()],
        where: WhereNode.create(filter),
      };
    }
    const own = node.where && ParensNode.create(node.where.where);
    return { ...inner, where: WhereNode.create(own ? AndNode.create(own, filter) : filter) };
  }

  return assemble(
    {
      names,
      search: () => ({
        keys: (limit) => sending(query, idsQuery(limit)).execute(),
        repeats: plan.repeats,
      }),
      rows: (ids) => sending(query, pageQuery(ids)).execute(),
      fansOut: plan.fansOut,
    },
    options,
  );
}
