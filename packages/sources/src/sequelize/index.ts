import { type Source, SourceError } from '@dogear/core';
import { type Attributes, type FindOptions, type Model, type ModelStatic, Utils } from 'sequelize';
import { assemble, type Search } from '../shared/assemble.ts';
import { keyNames, type SourceOptions } from '../shared/options.ts';
import { notAQuery } from '../shared/refusals.ts';
import {
  bracketed,
  loadWith,
  type Resolved,
  type Statement,
  searchOf,
  statementOf,
} from './statement.ts';

export type { SourceOptions };

/** A key is the name of an attribute. */
export type SequelizeOptions<Instance extends Model, Row = Instance> = SourceOptions<
  Row,
  keyof Attributes<Instance> & string
>;

/**
 * Pages the rows that `model.findAll(findOptions)` would give. The key defaults to the primary key.
 *
 * @example
 * fromSequelize(Order, { where: { state: 'open' }, include: 'items', order: [['total', 'DESC']] })
 */
export function fromSequelize<Instance extends Model>(
  model: ModelStatic<Instance>,
  findOptions: NoInfer<FindOptions<Attributes<Instance>>> & { raw: true },
  options?: NoInfer<SequelizeOptions<Instance, Attributes<Instance>>>,
): Source<Attributes<Instance>>;
export function fromSequelize<Instance extends Model>(
  model: ModelStatic<Instance>,
  findOptions?: NoInfer<FindOptions<Attributes<Instance>>>,
  options?: NoInfer<SequelizeOptions<Instance>>,
): Source<Instance>;
export function fromSequelize(
  model: ModelStatic<Model>,
  findOptions: FindOptions = {},
  options: SourceOptions<object, string> = {},
): Source<object> {
  if (!model?.sequelize || !model.findAll) throw notAQuery('a Sequelize model', model);
  const queries = model.sequelize.getQueryInterface();
  const names = keyNames(options, model.primaryKeyAttributes);
  const given = { ...Utils.cloneDeep(findOptions), plain: false, rejectOnEmpty: false };
  if (given.where instanceof Utils.SequelizeMethod) given.where = bracketed(given.where);

  /**
   * Runs `findAll` with its last step replaced. A condition given any earlier could overwrite a
   * scope's, or be overwritten by a hook's. The model itself is left as it is.
   */
  function findAll(step: (statement: Statement) => Promise<object[]>): Promise<object[]> {
    const select = (_: unknown, table: unknown, own: Resolved): Promise<object[]> =>
      step(statementOf(model, names, table, own));
    const value = Object.create(queries, { select: { value: select } });
    return (Object.create(model, { queryInterface: { value } }) as typeof model).findAll(given);
  }

  async function search(): Promise<Search> {
    let statement: Statement | undefined;
    // No row comes back to `findAll`, so that `afterFind` hooks never meet a bare key.
    await findAll(async (pending) => {
      statement = pending;
      return [];
    });
    if (statement) return searchOf(statement, names);
    throw new SourceError(
      "The model overrides findAll and sends no query. Pass a model that has Sequelize's own.",
    );
  }

  return assemble(
    {
      names,
      read: (row, name) => (Object(row).dataValues ?? row)[name],
      search,
      rows: (ids) => findAll((statement) => loadWith(statement, ids)),
      fansOut: Boolean(findOptions.raw && findOptions.include),
    },
    options,
  );
}
