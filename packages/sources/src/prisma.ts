import { defined, type Id, identity, type Source, SourceError } from '@dogear/core';
import type { Prisma } from '@prisma/client/extension';
import { assemble } from './shared/assemble.ts';
import { readLimit } from './shared/first-ids.ts';
import { partsOf } from './shared/key-filter.ts';
import { keyNames, type SourceOptions } from './shared/options.ts';
import { keyNotSelected, notAQuery } from './shared/refusals.ts';

export type { SourceOptions };

/** The type of the rows that `findMany` gives for these arguments. */
export type PrismaRow<Model, Args> =
  Prisma.Result<Model, Args, 'findMany'> extends readonly (infer Row)[] ? Row : never;

type Fields = Record<string, unknown>;

interface FindMany {
  where?: Fields;
  orderBy?: Fields | Fields[];
  select?: Fields;
  include?: Fields;
  omit?: Fields;
  cursor?: Fields;
  distinct?: string | string[];
  skip?: number;
  take?: number;
}

interface Delegate<Row> {
  fields: Fields;
  findMany(args: FindMany): PromiseLike<Row[]>;
}

function refuseUnpageable({ take, distinct = [] }: FindMany, names: readonly string[]): void {
  if (typeof take === 'number' && take < 0) {
    throw new SourceError('A negative "take" counts from the end. Reverse "orderBy" instead.');
  }
  const fields = [distinct].flat();
  if (fields.length > 0 && !(names.join() === 'id' && fields.includes('id'))) {
    throw new SourceError(
      'Prisma applies "distinct" in memory, after reading every row. Page the model whose rows are the distinct values, or a view.',
    );
  }
}

/** The direction of the last sort term, which may be nested in a relation. */
function directionOf(term: unknown): string {
  if (typeof term !== 'object' || term === null) return term === 'desc' ? 'desc' : 'asc';
  return directionOf('sort' in term ? term.sort : Object.values(term).at(-1));
}

/**
 * Pages the rows that `model.findMany(args)` would give. The key defaults to `'id'`.
 *
 * @example
 * fromPrisma(prisma.order, { where: { state: 'open' }, orderBy: { total: 'desc' } })
 */
export function fromPrisma<Model extends { findMany: unknown }, Args>(
  model: Model,
  args: Prisma.Exact<Args, Prisma.Args<Model, 'findMany'>>,
  options?: NoInfer<SourceOptions<PrismaRow<Model, Args>>>,
): Source<PrismaRow<Model, Args>>;
export function fromPrisma<Row>(
  delegate: unknown,
  findMany: unknown,
  options: SourceOptions<Row, string> = {},
): Source<Row> {
  const model = delegate as Delegate<Row>;
  if (typeof model?.findMany !== 'function') {
    throw notAQuery('a Prisma model, such as prisma.order', model);
  }
  const names = keyNames(options);
  const args: FindMany = { ...(findMany as FindMany) };
  refuseUnpageable(args, names);
  const { select, include, omit, cursor, skip, take, orderBy = [], distinct: _, ...shared } = args;
  const unknown = names.find((name) => !model.fields[name]);
  if (unknown) throw keyNotSelected(unknown);

  const order = [orderBy].flat();
  const tieBreak = names
    .filter((name) => !order.some((term) => term[name]))
    .map((name) => ({ [name]: directionOf(order.at(-1)) }));
  const fields = (values: readonly unknown[]): Fields =>
    Object.fromEntries(names.map((name, part) => [name, values[part]]));

  function whereKeyIn(ids: Id[]): Fields {
    const tuples = ids.map(partsOf);
    const filter = names.length > 1 ? { OR: tuples.map(fields) } : fields([{ in: tuples.flat() }]);
    // Nested in an AND, `{ OR: [] }` would match every row instead of none.
    return { ...args.where, AND: [args.where?.AND ?? [], filter].flat() };
  }

  // Under `strictUndefinedChecks` an argument must be left out, not undefined.
  const keys = (limit: number): PromiseLike<Row[]> =>
    model.findMany({
      ...shared,
      ...defined({ cursor, skip }),
      select: fields(names.map(() => true)),
      orderBy: [...order, ...tieBreak],
      take: Math.min(limit, readLimit(take)),
    });

  /** Asks again for what is missing: under an extension's `take`, live rows would look deleted. */
  async function rows(ids: Id[]): Promise<Row[]> {
    const where = whereKeyIn(ids);
    const found = await model.findMany({ ...shared, ...defined({ select, include, omit }), where });
    if (found.length === 0 || found.length >= ids.length) return found;
    const seen = new Set(found.map((row) => identity(names.map((name) => Object(row)[name]))));
    const missing = ids.filter((id) => !seen.has(identity(partsOf(id))));
    return missing.length < ids.length ? [...found, ...(await rows(missing))] : found;
  }

  return assemble({ names, search: () => ({ keys }), rows }, options);
}
