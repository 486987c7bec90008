import { fromDrizzle } from 'dogear/drizzle';
import { fromKnex } from 'dogear/knex';
import { fromKysely } from 'dogear/kysely';
import { and, desc, inArray, like, lt } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import createKnex from 'knex';
import { type Dialect, Kysely, PostgresDialect, type SelectQueryBuilder } from 'kysely';
import pg from 'pg';
import { bucketsFor, PATTERN, PER_PAGE, type Row, type Search, type Table } from '../tables.ts';
import type { Client } from './client.ts';

export const postgresDialect = (connectionString: string): Dialect =>
  new PostgresDialect({ pool: new pg.Pool({ connectionString }) });

const condition = ({ filter, matches }: Search) =>
  filter === 'like'
    ? (['note', 'like', PATTERN] as const)
    : (['bucket', '<', bucketsFor(matches)] as const);

type Tables = Record<string, Record<string, unknown>>;
export type KyselyQuery = SelectQueryBuilder<Tables, string, object>;

/** @param change Adds to every search, for example a join. */
export function kyselyOn(
  dialect: Dialect,
  name = 'Kysely',
  table: Table = 'orders',
  change = (query: KyselyQuery): KyselyQuery => query,
) {
  const db = new Kysely<Tables>({ dialect });
  const id = `${table}.id`;
  function matching(search: Search): KyselyQuery {
    const [column, operator, value] = condition(search);
    return change(db.selectFrom(table).selectAll(table).where(column, operator, value) as never);
  }
  const sorted = (search: Search) =>
    matching(search).orderBy(search.sort, 'desc').orderBy(id, 'desc').$castTo<Row>();
  const client: Client = {
    name,
    source: (search) => fromKysely(sorted(search)) as never,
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
    const [column, operator, value] = condition(search);
    return knex<Row, Row[]>('orders').where(column, operator, value);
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
  const where = ({ filter, matches }: Search) =>
    filter === 'like' ? like(table.note, PATTERN) : lt(table.bucket, bucketsFor(matches));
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
