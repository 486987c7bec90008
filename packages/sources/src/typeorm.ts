import { type Id, type Source, SourceError } from '@dogear/core';
import type { FindManyOptions, ObjectLiteral, Repository, SelectQueryBuilder } from 'typeorm';
import { assemble, type Search } from './shared/assemble.ts';
import { readLimit } from './shared/first-ids.ts';
import { withoutIdleJoins } from './shared/idle-joins.ts';
import { keyAt } from './shared/key-columns.ts';
import { fill, keyFilter } from './shared/key-filter.ts';
import { keyNames, type SourceOptions } from './shared/options.ts';
import { type Plan, planFor } from './shared/plan.ts';
import { keyNotSelected, needsWholeResult, notAQuery } from './shared/refusals.ts';
import { readSelect, type Select } from './shared/select.ts';
import { columnOf, sameColumn, unquote } from './shared/sql-text.ts';

export type { SourceOptions };

/** A key is a property, or a path such as `'ref.code'` into an embedded object or a relation. */
export type TypeormOptions<Entity> = SourceOptions<
  Entity,
  (keyof Entity & string) | `${keyof Entity & string}.${string}`
>;

type Builder<Entity extends ObjectLiteral> = SelectQueryBuilder<Entity>;
type Selection = Builder<ObjectLiteral>['expressionMap']['selects'][number];

/** A copy without bounds, and without the cache, whose one id would serve both queries. */
function copy<Entity extends ObjectLiteral>(query: Builder<Entity>): Builder<Entity> {
  // `clone()` forgets the relations that are loaded by queries of their own.
  const { findOptions, relationMetadatas } = Object(query);
  const clone = Object.assign(query.clone(), { findOptions, relationMetadatas });
  clone.expressionMap.orderBys = { ...query.expressionMap.allOrderBys };
  return clone.limit(undefined).offset(undefined).skip(undefined).take(undefined).cache(false);
}

/** The select list of the ids query. TypeORM's own names entities, where the plan names columns. */
function narrowSelections(own: Selection[], { items }: Select, { narrowed }: Plan): Selection[] {
  if (!narrowed) return own;
  const kept = items
    .filter((_, index) => narrowed.keep.includes(index))
    .map(({ column, name }) =>
      column
        ? { selection: column.sql, aliasName: name }
        : own.find(({ aliasName }) => name && aliasName === name),
    );
  if (!kept.every((selection) => selection !== undefined)) return own;
  return [...kept, ...narrowed.add.map((selection) => ({ selection }))];
}

function fromBuilder<Entity extends ObjectLiteral>(
  query: Builder<Entity>,
  options: SourceOptions<Entity, string>,
): Source<Entity> {
  const { queryType, mainAlias, limit, offset, skip, take } = query?.expressionMap ?? {};
  if (queryType !== 'select' || !mainAlias?.hasMetadata) {
    throw notAQuery("a TypeORM repository, or an entity's select query builder", query);
  }
  const { metadata } = mainAlias;
  const { driver } = query.dataSource;
  const base = copy(query);
  const quote = (name: string): string => driver.escape(name);
  const select = readSelect(base.getQuery(), quote('a').startsWith('`'));

  const names = keyNames(
    options,
    metadata.primaryColumns.map((column) => column.propertyPath),
  );
  const parts = names.map((name) => {
    const column = metadata.findColumnWithPropertyPath(name);
    const wanted = column && columnOf(`${quote(mainAlias.name)}.${quote(column.databaseName)}`);
    const index = select.items.findIndex((item) => wanted && sameColumn(item.column, wanted));
    if (!column || index < 0) throw keyNotSelected(name);
    return { column, key: keyAt(select, index, quote) };
  });
  const columnAt = (part: number) => (parts[part] as (typeof parts)[number]).column;
  const limited = (limit ?? offset ?? undefined) !== undefined;
  const plan = planFor(
    select,
    parts.map(({ key }) => key),
    limited,
  );
  if (plan.wrap) throw needsWholeResult('TypeORM');
  for (const column of plan.columns) {
    base.expressionMap.orderBys[column] ??= plan.direction === 'desc' ? 'DESC' : 'ASC';
  }

  const search: Search = {
    keys(rows) {
      const ids = copy(base)
        .limit(Math.min(rows, readLimit(limit)))
        .offset(offset);
      ids.expressionMap.selects = narrowSelections(base.expressionMap.selects, select, plan);
      if (!limited) {
        ids.expressionMap.joinAttributes = withoutIdleJoins(
          ids.expressionMap.joinAttributes,
          (join) => (join.direction === 'LEFT' ? join.alias.name : undefined),
          { select, plan, alias: mainAlias.name },
        );
      }
      return ids.getRawMany();
    },
    properties: plan.outputs.map(unquote),
    convert: (value, part) => driver.prepareHydratedValue(value, columnAt(part)),
    repeats: plan.repeats,
    // `skip` and `take` count entities. With no join, TypeORM lets `limit` and `offset` override them.
    ...((select.joined || !limited) && { skip, take: readLimit(take) }),
  };

  function rows(ids: Id[]): Promise<Entity[]> {
    const page = copy(base);
    // TypeORM brackets this apart from the query's conditions, which `andWhere` would not.
    page.expressionMap.extraAppendedAndWhereCondition = fill(
      keyFilter(plan.columns, ids),
      (value, part, index) => {
        page.setParameter(`dogear${index}`, driver.preparePersistentValue(value, columnAt(part)));
        return `:dogear${index}`;
      },
    );
    // In a join the order is also that of each entity's children.
    return (select.joined || plan.ordered ? page : page.orderBy()).getMany();
  }

  const read = (row: Entity, _: string, part: number): unknown =>
    columnAt(part).getEntityValue(row);
  return assemble({ names, read, search: () => search, rows }, options);
}

/** An app's own `find` may scope rows, as for a tenant, in a way that no builder shows. */
function refuseOwnFind(repository: object): void {
  let definitions = 0;
  for (let layer: object | null = repository; layer; layer = Object.getPrototypeOf(layer)) {
    if (Object.hasOwn(layer, 'find')) definitions++;
  }
  if (definitions < 2) return;
  throw new SourceError(
    'The repository overrides find(), whose conditions would be left out. Pass a query builder that has them.',
  );
}

/**
 * Pages the entities that a query builder's `getMany()`, or a repository's `find(findOptions)`,
 * would give. The key defaults to the primary key.
 *
 * @example
 * fromTypeorm(repository, { where: { state: 'open' }, order: { total: 'DESC' } })
 * fromTypeorm(repository.createQueryBuilder('o').leftJoinAndSelect('o.items', 'item'))
 */
export function fromTypeorm<Entity extends ObjectLiteral>(
  query: SelectQueryBuilder<Entity>,
  options?: NoInfer<TypeormOptions<Entity>>,
): Source<Entity>;
export function fromTypeorm<Entity extends ObjectLiteral>(
  repository: Repository<Entity>,
  findOptions?: NoInfer<FindManyOptions<Entity>>,
  options?: NoInfer<TypeormOptions<Entity>>,
): Source<Entity>;
export function fromTypeorm<Entity extends ObjectLiteral>(
  from: Builder<Entity> | Repository<Entity>,
  second: object = {},
  third: object = {},
): Source<Entity> {
  if (!('find' in Object(from) && 'metadata' in from)) {
    return fromBuilder(from as Builder<Entity>, second);
  }
  refuseOwnFind(from);
  return fromBuilder(from.createQueryBuilder(from.metadata.name).setFindOptions(second), third);
}
