import type { CountingSource } from '@dogear/core';
import {
  type AliasNode,
  type Expression,
  type OperationNode,
  type RawNode,
  type SelectionNode,
  type SelectModifierNode,
  type SelectQueryBuilder,
  type SelectQueryNode,
  type Simplify,
  sql,
  type ValueNode,
} from 'kysely';
import { assemble } from './shared/assemble.ts';
import { readBounds } from './shared/bounds.ts';
import type { Filter } from './shared/key-filter.ts';
import { keyQueriesOf } from './shared/key-queries.ts';
import { listSql } from './shared/narrow.ts';
import { keyNames, type SourceOptions } from './shared/options.ts';
import { planFor } from './shared/plan.ts';
import { has, notAQuery } from './shared/refusals.ts';
import { rowsOf } from './shared/row-query.ts';
import { TOP_ONLY } from './shared/select.ts';
import { dialectWriting } from './shared/sql-text.ts';
import type { Variant } from './shared/variant.ts';

export type { SourceOptions };

type Builder<Row> = SelectQueryBuilder<object, never, Row>;

/** Nodes keep their shape from release to release, while the functions that make them move. */
const node = <Node extends OperationNode>(kind: Node['kind'], fields: object): Node =>
  ({ kind, ...fields }) as Node;
const raw = (sqlFragments: string[], ...parameters: OperationNode[]): OperationNode =>
  node('RawNode', { sqlFragments, parameters });
const selecting = (selection: OperationNode): SelectionNode[] => [
  node('SelectionNode', { selection }),
];

/** The query without what only a whole statement may have, and with any last comment ended. */
function nestable(root: SelectQueryNode): SelectQueryNode {
  const frontModifiers = root.frontModifiers?.map((modifier) => {
    const { sqlFragments, parameters } = Object(modifier.rawModifier) as Partial<RawNode>;
    const kept = sqlFragments?.map((text) => text.replace(TOP_ONLY, ''));
    return kept ? { ...modifier, rawModifier: raw(kept, ...(parameters ?? [])) } : modifier;
  });
  const endModifiers = root.endModifiers?.map((modifier): SelectModifierNode => {
    const { rawModifier } = modifier;
    return rawModifier ? { ...modifier, rawModifier: raw(['', '\n'], rawModifier) } : modifier;
  });
  return { ...root, frontModifiers, endModifiers };
}

/** A builder that sends `root` as it is, over the query's connection and result plugins. */
function sending<Row>(query: Builder<Row>, root: SelectQueryNode): Builder<Row> {
  return query.withPlugin({
    transformQuery: () => root,
    transformResult: async ({ result }) => result,
  });
}

/** An expression as the query's plugins rewrite it: they may rename columns or convert values. */
function throughPlugins<Row>(query: Builder<Row>, expression: Expression<unknown>): OperationNode {
  const probe = query.select(sql`${expression}`.as('it'));
  const [{ selection }] = probe.toOperationNode().selections as [SelectionNode];
  return (selection as AliasNode).node;
}

/**
 * Pages a Kysely select query. The key defaults to `'id'`.
 *
 * @example
 * fromKysely(db.selectFrom('orders').selectAll().where('state', '=', 'open').orderBy('total'))
 */
export function fromKysely<Database, Table extends keyof Database, Row>(
  query: SelectQueryBuilder<Database, Table, Row>,
  options?: NoInfer<SourceOptions<Simplify<Row>>>,
): CountingSource<Simplify<Row>>;
export function fromKysely<Row>(
  query: Builder<Row>,
  options: SourceOptions<Simplify<Row>, string> = {},
): CountingSource<Simplify<Row>> {
  if (!has(query, 'isSelectQueryBuilder', 'toOperationNode', 'withPlugin', 'clearOrderBy')) {
    throw notAQuery('Kysely', 'a Kysely select query', query);
  }
  const names = keyNames(options);
  const { limit: limitNode, offset, ...base } = nestable(query.toOperationNode());
  const own = limitNode?.limit;
  const limit = own?.kind === 'ValueNode' ? (own as ValueNode).value : own;
  const bounds = readBounds({ limit, offset });
  // Plugins walk a builder's own nodes each time that it is compiled.
  const bare = query.clearSelect().clearWhere().clearOrderBy();
  const compile = (root: SelectQueryNode): string => sending(bare, root).compile().sql;
  const selectOnly = (selection: OperationNode): SelectQueryNode =>
    node('SelectQueryNode', { selections: selecting(selection) });

  const refs = [...names, options.newerBy ?? []].flat().map((name) => sql.ref(name));
  const probe = throughPlugins(bare, sql.join([sql.val(0), ...refs], sql.raw('\n')));
  const [placeholder = '', ...outputs] = compile(selectOnly(probe)).split('\n');
  const [newerBy] = outputs.splice(names.length);
  const plan = planFor({
    sql: compile(base),
    dialect: dialectWriting(placeholder, outputs[0] as string),
    keys: outputs.map((output) => ({ output })),
    joined: Boolean(base.joins?.length),
    grouped: Boolean(base.groupBy),
    limited: bounds.isSet,
  });

  function whereNode({ strings, values }: Filter, own?: OperationNode): OperationNode {
    const template = Object.assign([...strings], { raw: strings });
    const filter = throughPlugins(bare, sql(template, ...values.map(({ value }) => value)));
    return node('WhereNode', { where: own ? raw(['(', ') and ', ''], own, filter) : filter });
  }

  function rootOf({ list, sorted, limit, where, outer }: Variant): SelectQueryNode {
    const tieBreak = plan.tieBreak
      ? [node('OrderByItemNode', { orderBy: raw([plan.tieBreak]) })]
      : [];
    const items = sorted ? [...(base.orderBy?.items ?? []), ...tieBreak] : [];
    const inner = node<SelectQueryNode>('SelectQueryNode', {
      ...base,
      orderBy: items.length > 0 ? node('OrderByNode', { items }) : undefined,
      ...(list && { selections: selecting(raw([listSql(list)])) }),
      ...(limit !== undefined && {
        limit: node('LimitNode', { limit: node('ValueNode', { value: limit }) }),
        offset,
      }),
      ...(where && { where: whereNode(where, base.where?.where) }),
    });
    if (!outer) return inner;
    return node('SelectQueryNode', {
      selections: selecting(raw([outer.list])),
      from: node('FromNode', { froms: [raw([outer.before, outer.after], inner)] }),
      where: outer.where && whereNode(outer.where),
    });
  }

  const send = (variant: Variant): Promise<Simplify<Row>[]> =>
    sending(bare as Builder<Row>, rootOf(variant)).execute();
  const select = (text: string) => sending(bare, selectOnly(raw([text]))).execute();
  return assemble(
    {
      names,
      keyQueries: () => keyQueriesOf({ plan, bounds, properties: names, newerBy, send, select }),
      rows: (keys) => rowsOf(plan, keys, send),
      fansOut: plan.fansOut,
    },
    options,
  );
}
