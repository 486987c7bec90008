import { fromDrizzle } from 'dogear/drizzle';
import { fromKnex } from 'dogear/knex';
import { fromKysely } from 'dogear/kysely';
import { and, desc, inArray, like, lt } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import createKnex from 'knex';
import { type Dialect, Kysely, PostgresDialect, type SelectQueryBuilder } from 'kysely';
import pg from 'pg';
import { PER_PAGE, type Row, type Search, type Table } from '../tables.ts';
import type { Client } from './client.ts';

export const postgresDialect = (connectionString: string): Dialect =>
  new PostgresDialect({ pool: new pg.Pool({ connectionString }) });

const conditions = ({ buckets, word }: Search) => [
  ...(buckets ? [['bucket', '<', buckets] as const] : []),
  ...(word ? [['note', 'like', `%${word}%`] as const] : []),
];

type Tables = Record<string, Record<string, unknown>>;
export type KyselyQuery = SelectQueryBuilder<Tables, string, object>;

export interface Variation {
  name?: string;
  table?: Table;
  /** Adds to every search, for example a join. */
  change?(query: KyselyQuery, search: Search): KyselyQuery;
  newerBy?: string;
}

export function kyselyOn(
  dialect: Dialect,
  { name = 'Kysely', table = 'orders', change = (query) => query, newerBy }: Variation = {},
) {
  const db = new Kysely<Tables>({ dialect });
  const id = `${table}.id`;
  function matching(search: Search): KyselyQuery {
    let query = db.selectFrom(table).selectAll(table);
    for (const [column, operator, value] of conditions(search))
      query = query.where(column, operator, value);
    return change(query as never, search);
  }
  const sorted = (search: Search) =>
    matching(search).orderBy(search.sort, 'desc').orderBy(id, 'desc').$castTo<Row>();
  const client: Client = {
    name,
    source: (search) => fromKysely(sorted(search), { newerBy }) as never,
    offset: (search, skip) => sorted(search).limit(PER_PAGE).offset(skip).execute(),
    count: (search) =>
      matching(search).clearSelect().clearOrderBy().select(db.fn.countAll().as('count')).execute(),
    byKey: (search, ids) =>
      matching(search).clearOrderBy().where(id, 'in', ids).$castTo<Row>().execute(),
    close: () => db.destroy(),
  };
  return { ...client, db };
}

export function knexOn(connection: string): Client {
  const knex = createKnex({ client: 'pg', connection });
  function matching(search: Search) {
    const query = knex<Row, Row[]>('orders');
    for (const [column, operator, value] of conditions(search))
      query.where(column, operator, value);
    return query;
  }
  const sorted = (search: Search) =>
    matching(search).orderBy(search.sort, 'desc').orderBy('id', 'desc');
  return {
    name: 'Knex',
    source: (search) => fromKnex(sorted(search)),
    offset: (search, skip) => sorted(search).limit(PER_PAGE).offset(skip),
    count: (search) => matching(search).count(),
    byKey: (search, ids) => matching(search).whereIn('id', ids),
    close: () => knex.destroy(),
  };
}

export function drizzleOn(url: string): Client {
  const db = drizzle(url);
  const table = pgTable('orders', {
    id: integer().primaryKey(),
    created: integer().notNull(),
    bucket: integer(),
    total: integer(),
    customer_id: integer(),
    name: text(),
    note: text(),
    directions: text(),
  });
  const where = ({ buckets, word }: Search) =>
    and(
      buckets ? lt(table.bucket, buckets) : undefined,
      word ? like(table.note, `%${word}%`) : undefined,
    );
  const all = () => db.select().from(table);
  const sorted = (search: Search) =>
    all().where(where(search)).orderBy(desc(table[search.sort]), desc(table.id));
  return {
    name: 'Drizzle',
    source: (search) => fromDrizzle(sorted(search)) as never,
    offset: (search, skip) => sorted(search).limit(PER_PAGE).offset(skip),
    count: (search) => db.$count(table, where(search)),
    byKey: (search, ids) => all().where(and(where(search), inArray(table.id, ids as number[]))),
    close: () => db.$client.end(),
  };
}
