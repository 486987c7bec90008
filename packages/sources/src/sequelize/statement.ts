import type { Id } from '@dogear/core';
import {
  type FindOptions,
  type IncludeOptions,
  literal,
  type Model,
  type ModelStatic,
  Op,
  type Sequelize,
  type WhereOptions,
} from 'sequelize';
import type { Search } from '../shared/assemble.ts';
import { readLimit } from '../shared/first-ids.ts';
import { withoutIdleJoins } from '../shared/idle-joins.ts';
import { keyAt } from '../shared/key-columns.ts';
import { fill, keyFilter } from '../shared/key-filter.ts';
import { type Plan, planFor } from '../shared/plan.ts';
import { keyNotSelected, needsWholeResult } from '../shared/refusals.ts';
import { readSelect, type Select } from '../shared/select.ts';

/** Find options after scopes, hooks and the paranoid clause have had their say. */
export interface Resolved extends Omit<FindOptions, 'attributes' | 'include'> {
  include?: IncludeOptions[];
  attributes: (string | [unknown, string])[];
  hasJoin?: boolean;
  includeIgnoreAttributes?: boolean;
}

/** A SELECT that `findAll` is about to send, with its bounds taken out. */
export interface Statement {
  model: ModelStatic<Model>;
  own: Resolved;
  select: Select;
  plan: Plan;
  send(changes: Partial<Resolved>): Promise<object[]>;
}

interface Generator {
  selectQuery(table: unknown, options: Resolved, model: unknown): string;
}

const nameOf = (attribute: Resolved['attributes'][number]): string =>
  Array.isArray(attribute) ? attribute[1] : attribute;

/** Sequelize brackets a list of conditions, but not a literal, whose OR would then reach too far. */
export const bracketed = (where: WhereOptions | undefined): WhereOptions => ({
  [Op.and]: [where ?? {}],
});

/** The sort terms, each in a new array, since Sequelize writes to them as it generates SQL. */
const termsOf = ({ order = [] }: Resolved): unknown[][] =>
  [order ?? []].flat().map((term) => (Array.isArray(term) ? [...term] : [term]));

export function statementOf(
  model: ModelStatic<Model>,
  names: readonly string[],
  table: unknown,
  own: Resolved,
): Statement {
  const sequelize = model.sequelize as Sequelize;
  const queries = sequelize.getQueryInterface();
  const options = (changes: Partial<Resolved>): Resolved => {
    const merged = { ...own, limit: undefined, offset: undefined, subQuery: false, ...changes };
    return { ...merged, order: termsOf(merged) as Resolved['order'] };
  };
  const sql = (queries.queryGenerator as Generator).selectQuery(table, options({}), model);
  const select = readSelect(sql.replace(/;$/, ''), /mysql|mariadb/.test(sequelize.getDialect()));
  const keys = names.map((name) => {
    const index = own.attributes.findIndex((attribute) => nameOf(attribute) === name);
    if (index < 0) throw keyNotSelected(name);
    return keyAt(select, index, (alias) => queries.quoteIdentifier(alias));
  });
  const plan = planFor(select, keys, false);
  if (plan.wrap) throw needsWholeResult('Sequelize');
  const send: Statement['send'] = (changes) =>
    queries.select(model, table as string, options(changes) as FindOptions);
  return { model, own, select, plan, send };
}

const sorted = ({ own, plan }: Statement): Resolved['order'] =>
  [...termsOf(own), [literal(plan.tieBreak)]] as Resolved['order'];

export function searchOf(statement: Statement, names: readonly string[]): Search {
  const { model, own, select, plan, send } = statement;
  const keep = plan.narrowed?.keep ?? select.items.keys();
  const kept = Array.from(keep, (index) => own.attributes[index]);
  // Sequelize sorts by an attribute's alias if it is selected, and else by its column.
  const sortsOnly = (attribute: Resolved['attributes'][number]): boolean =>
    Array.isArray(attribute) &&
    !names.includes(attribute[1]) &&
    model.getAttributes()[attribute[1]]?.field === attribute[0] &&
    termsOf(own).some(([name]) => name === attribute[1]);
  // The database needs every positional parameter, and one may stand in the select list.
  const narrows =
    plan.narrowed &&
    !select.distinct &&
    !Array.isArray(own.bind) &&
    kept.every((entry) => entry !== undefined);
  const narrowed = narrows
    ? {
        attributes: (kept as Resolved['attributes']).filter((attribute) => !sortsOnly(attribute)),
        includeIgnoreAttributes: false,
      }
    : {};
  const ids = { ...narrowed, order: sorted(statement), raw: true, nest: false };
  const most = readLimit(own.limit);
  const include = withoutIdleJoins(
    own.include ?? [],
    (join) => (!narrows || join.required || join.right ? undefined : join.as),
    { select, plan, alias: model.name },
  );
  const { repeats } = plan;
  // Without Sequelize's subquery, a limit and an offset count joined rows and not parents.
  const countsRows = own.subQuery === false && Boolean(own.limit ?? own.offset);
  return countsRows
    ? { repeats, keys: (rows) => send({ ...ids, limit: Math.min(rows, most), offset: own.offset }) }
    : {
        repeats,
        keys: (limit) => send({ ...ids, include, limit }),
        skip: Number(own.offset ?? 0),
        take: most,
      };
}

export function loadWith(statement: Statement, ids: Id[]): Promise<object[]> {
  const { model, own, plan, send } = statement;
  const sequelize = model.sequelize as Sequelize;
  const filter = fill(keyFilter(plan.columns, ids), (value) => sequelize.escape(value as string));
  // Given `bind`, Sequelize takes a dollar sign for a parameter even inside a string.
  const escaped = own.bind ? filter.replace(/\B\$/g, '$$$$') : filter;
  return send({
    where: { [Op.and]: [bracketed(own.where), literal(escaped)] },
    // In a join the order is also that of each instance's children.
    order: own.hasJoin ? sorted(statement) : [],
  });
}
