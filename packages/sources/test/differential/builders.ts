import knex, { type Knex } from 'knex';
import { Kysely, type RawBuilder, sql } from 'kysely';
import { afterAll, beforeAll } from 'vitest';
import { fromKnex } from '../../src/knex.ts';
import { fromKysely } from '../../src/kysely.ts';
import { dialectFor, type Engine, knexConfigFor } from '../conformance/engines.ts';
import { agreesWithOrm, optionsOf } from './compare.ts';
import { JOINED, NAMES, ON, placing, type Raw, type Spec } from './spec.ts';

const columnsOf = ({ columns, join }: Spec): string[] => [
  ...(columns ?? ['*']).map((name) => `deals.${name}`),
  ...(join?.selected ? [`${join.table}.${JOINED[join.table]}`] : []),
];

export function compareKysely(engine: Engine): void {
  // biome-ignore lint/suspicious/noExplicitAny: the queries are put together at run time.
  let db: Kysely<any>;
  beforeAll(() => {
    db = new Kysely({ dialect: dialectFor(engine) });
  });
  afterAll(() => db.destroy());

  const raw = ({ text, values }: Raw): RawBuilder<boolean> =>
    sql(Object.assign(text.split('?'), { raw: [] }), ...values);

  function build(spec: Spec) {
    const { join, having } = spec;
    let query = db.selectFrom('deals').$if(!spec.columns, (it) => it.selectAll('deals'));
    query = query.select(columnsOf(spec).filter((name) => name !== 'deals.*'));
    query = query.select(spec.computed.map((it) => raw(it.raw).as(it.alias)));
    if (join) {
      const on = sql`${sql.raw(ON[join.table])}${join.on ? sql` and ${raw(join.on)}` : sql``}`;
      query = query[join.optional ? 'leftJoin' : 'innerJoin'](join.table, (it) => it.on(on));
    }
    if (spec.distinct) query = query.distinct();
    const unfiltered = query;
    if (spec.either)
      query = query.where((eb) => eb('state', '=', 'open').or('deals.total', '>', 30));
    for (const condition of spec.where) query = query.where(raw(condition));
    for (const name of spec.groupBy) query = query.groupBy(`deals.${name}`);
    if (having) query = query.having(raw(having));
    if (spec.union) query = query.union(unfiltered.where('deals.id', '<', 5));
    for (const term of spec.order) {
      const column = 'column' in term && (spec.union ? term.column : `deals.${term.column}`);
      const by = 'raw' in term ? raw(term.raw) : column || Object(term).alias;
      query = query.orderBy(by, term.desc ? 'desc' : 'asc');
    }
    if (spec.limit) query = query.limit(spec.limit);
    return spec.offset ? query.offset(spec.offset) : query;
  }

  agreesWithOrm('Kysely', engine, (spec) => ({
    source: () => fromKysely(build(spec), optionsOf(spec) as never),
    all: async () => build(spec).execute(),
  }));
}

export function compareKnex(engine: Engine): void {
  let db: Knex;
  beforeAll(() => {
    db = knex(knexConfigFor(engine));
  });
  afterAll(() => db.destroy());

  function build(spec: Spec) {
    function raw(fragment: Raw, after = ''): Knex.Raw {
      if (spec.style % 2) return db.raw(fragment.text + after, fragment.values);
      const { write, named } = placing((index) => `:${NAMES[index]}`);
      return db.raw(write(fragment) + after, named());
    }
    const { join, having } = spec;
    const query = db('deals').select(columnsOf(spec));
    // Some styles leave out AS.
    for (const it of spec.computed)
      query.select(raw(it.raw, `${spec.style ? ' as' : ''} ${it.alias}`));
    if (join) {
      query[join.optional ? 'leftJoin' : 'join'](join.table, (on) => {
        on.on(db.raw(ON[join.table]));
        if (join.on) on.on(raw(join.on));
      });
    }
    if (spec.distinct) query.distinct();
    const unfiltered = query.clone();
    if (spec.either) query.where('state', 'open').orWhere('deals.total', '>', 30);
    for (const condition of spec.where) query.where(raw(condition));
    for (const name of spec.groupBy) query.groupBy(`deals.${name}`);
    if (having) query.having(raw(having));
    if (spec.union) query.union(unfiltered.where('deals.id', '<', 5));
    for (const term of spec.order) {
      const direction = term.desc ? 'desc' : 'asc';
      const column = 'column' in term && (spec.union ? term.column : `deals.${term.column}`);
      if ('raw' in term) query.orderByRaw(raw(term.raw, ` ${direction}`) as never);
      else query.orderBy(column || Object(term).alias, direction);
    }
    if (spec.limit) query.limit(spec.limit);
    return spec.offset ? query.offset(spec.offset) : query;
  }

  agreesWithOrm('Knex', engine, (spec) => ({
    source: () => fromKnex(build(spec), optionsOf(spec)),
    all: async () => build(spec),
  }));
}
