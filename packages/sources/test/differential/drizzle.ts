import { and, asc, desc, eq, gt, lt, or, type SQL, sql } from 'drizzle-orm';
import { fromDrizzle } from '../../src/drizzle/index.ts';
import type { Engine } from '../conformance/engines.ts';
import { useDrizzle } from '../orms/drizzle-dialects.ts';
import { agreesWithOrm, optionsOf } from './compare.ts';
import { JOINED, ON, type Raw, type Spec } from './spec.ts';

// biome-ignore lint/suspicious/noExplicitAny: the queries are put together at run time.
type Loose = any;

/** The columns of `deals` are Drizzle's own objects, since it may give their table an alias. */
function raw({ text, values }: Raw, deals: Loose): SQL {
  const left = [...values];
  // In a select list Drizzle leaves out the table of a column that is not nested.
  const piece = (it: string) =>
    it.startsWith('deals.') ? sql`${deals[it.slice(6)]}` : sql.raw(it);
  return sql.join(
    text.split(/(\?|deals\.\w+)/).map((it) => (it === '?' ? sql`${left.shift()}` : piece(it))),
  );
}

const whereOf = (spec: Spec, deals: Loose) =>
  and(
    spec.either ? or(eq(deals.state, 'open'), gt(deals.total, 30)) : undefined,
    ...spec.where.map((condition) => raw(condition, deals)),
  );

const orderOf = (spec: Spec, deals: Loose) =>
  spec.order.map((term) => {
    const by =
      'raw' in term
        ? raw(term.raw, deals)
        : 'alias' in term
          ? sql.identifier(term.alias)
          : deals[term.column];
    return (term.desc ? desc : asc)(by);
  });

export function compareDrizzle(engine: Engine): void {
  const drizzle = useDrizzle(engine);

  function select(spec: Spec) {
    const { db, tables }: Loose = drizzle;
    const { deals } = tables;
    const { join, having } = spec;
    const names = spec.columns ?? ['id', 'big', 'uid', 'code', 'state', 'total', 'priority'];
    const fields = Object.fromEntries([
      ...names.map((name) => [name, deals[name]]),
      ...(join?.selected ? [[JOINED[join.table], tables[join.table][JOINED[join.table]]]] : []),
      ...spec.computed.map((it) => [it.alias, raw(it.raw, deals).as(it.alias)]),
    ]);
    const start = () => db[spec.distinct ? 'selectDistinct' : 'select'](fields).from(deals);
    const query = start();
    if (join) {
      const on = and(sql.raw(ON[join.table]), join.on && raw(join.on, deals));
      query[join.optional ? 'leftJoin' : 'innerJoin'](tables[join.table], on);
    }
    query.where(whereOf(spec, deals)).groupBy(...spec.groupBy.map((name) => deals[name]));
    if (having) query.having(raw(having, deals));
    if (spec.union) query.union(start().where(lt(deals.id, 5)));
    query.orderBy(...orderOf(spec, deals));
    if (spec.limit) query.limit(spec.limit);
    return spec.offset ? query.offset(spec.offset) : query;
  }

  function findMany(spec: Spec) {
    const own = { ...spec, where: spec.where.filter(({ text }) => text.startsWith('deals.')) };
    own.order = spec.order.filter((term) => !/tally|% 4/.test(JSON.stringify(term)));
    // Without the term that was left out, the key goes in another direction.
    if (own.order.length < spec.order.length)
      own.order = (spec.key ?? ['id']).map((column) => ({ column, desc: false }));
    return drizzle.findMany('deals', {
      ...(spec.columns && {
        columns: Object.fromEntries(spec.columns.map((name) => [name, true])),
      }),
      // Drizzle's SQL for relations needs MySQL 8.
      ...(spec.join && engine.name !== 'mariadb' && { with: { [spec.join.table]: true } }),
      extras: Object.fromEntries(
        spec.computed
          .filter(({ alias }) => alias !== 'tally')
          .map((it) => [it.alias, (deals: Loose) => raw(it.raw, deals)]),
      ),
      where: (deals: Loose) => whereOf(own, deals) ?? sql`1 = 1`,
      orderBy: (deals: Loose) => orderOf(own, deals),
      ...(spec.limit && { limit: spec.limit }),
      ...(spec.offset && { offset: spec.offset }),
    });
  }

  for (const [title, build] of Object.entries({ select, findMany })) {
    agreesWithOrm(`Drizzle ${title}`, engine, (spec) => ({
      source: () => fromDrizzle<Loose>(build(spec), optionsOf(spec)),
      all: async () => build(spec),
    }));
  }
}
