import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { PrismaPg } from '@prisma/adapter-pg';
import { fromDrizzle } from 'dogear/drizzle';
import { fromKnex } from 'dogear/knex';
import { fromKysely } from 'dogear/kysely';
import { fromPrisma } from 'dogear/prisma';
import { fromSequelize } from 'dogear/sequelize';
import { fromTypeorm } from 'dogear/typeorm';
import { and, desc, inArray, lt } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import createKnex from 'knex';
import { type Dialect, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { DataTypes, Op, Sequelize } from 'sequelize';
import { DataSource, EntitySchema, In, LessThan } from 'typeorm';
import { PER_PAGE, type Row, type Table } from '../tables.ts';
import type { Client } from './client.ts';

const NUMBERS = ['created', 'bucket', 'total'];
const TEXTS = ['customer', 'note'];
const columns = <Type>(number: () => Type, string: () => Type): Record<string, Type> =>
  Object.fromEntries([
    ...NUMBERS.map((it) => [it, number()]),
    ...TEXTS.map((it) => [it, string()]),
  ]);

export function kyselyOn(dialect: Dialect, table: Table = 'orders', name = 'Kysely') {
  const db = new Kysely<Record<Table, Row & { bucket: number }>>({ dialect });
  const matching = (buckets: number) => db.selectFrom(table).where('bucket', '<', buckets);
  const sorted = (buckets: number) =>
    matching(buckets).selectAll().orderBy('created', 'desc').orderBy('id', 'desc');
  const client: Client = {
    name,
    source: (buckets) => fromKysely(sorted(buckets)) as never,
    offset: (buckets, skip) => sorted(buckets).limit(PER_PAGE).offset(skip).execute(),
    count: (buckets) => matching(buckets).select(db.fn.countAll().as('count')).execute(),
    byKey: (buckets, ids) => matching(buckets).selectAll().where('id', 'in', ids).execute(),
    close: () => db.destroy(),
  };
  return { ...client, db };
}

function knexOn(connection: string, table: Table): Client {
  const knex = createKnex({ client: 'pg', connection });
  const matching = (buckets: number) => knex<Row, Row[]>(table).where('bucket', '<', buckets);
  const sorted = (buckets: number) =>
    matching(buckets).orderBy('created', 'desc').orderBy('id', 'desc');
  return {
    name: 'Knex',
    source: (buckets) => fromKnex(sorted(buckets)),
    offset: (buckets, skip) => sorted(buckets).limit(PER_PAGE).offset(skip),
    count: (buckets) => matching(buckets).count(),
    byKey: (buckets, ids) => matching(buckets).whereIn('id', ids),
    close: () => knex.destroy(),
  };
}

function drizzleOn(url: string, name: Table): Client {
  const db = drizzle(url);
  const table = pgTable(name, {
    id: name === 'orders' ? integer().primaryKey() : uuid().primaryKey(),
    created: integer().notNull(),
    bucket: integer().notNull(),
    total: integer(),
    customer: text(),
    note: text(),
  });
  const matches = (buckets: number) => lt(table.bucket, buckets);
  const sorted = (buckets: number) =>
    db.select().from(table).where(matches(buckets)).orderBy(desc(table.created), desc(table.id));
  return {
    name: 'Drizzle',
    source: (buckets) => fromDrizzle(sorted(buckets)) as never,
    offset: (buckets, skip) => sorted(buckets).limit(PER_PAGE).offset(skip),
    count: (buckets) => db.$count(table, matches(buckets)),
    byKey: (buckets, ids) =>
      db
        .select()
        .from(table)
        .where(and(matches(buckets), inArray(table.id, ids))),
    close: () => db.$client.end(),
  };
}

function sequelizeOn(url: string, tableName: Table): Client {
  const sequelize = new Sequelize(url, { logging: false });
  const id = {
    type: tableName === 'orders' ? DataTypes.INTEGER : DataTypes.UUID,
    primaryKey: true,
  };
  const others = columns<DataTypes.DataType>(
    () => DataTypes.INTEGER,
    () => DataTypes.TEXT,
  );
  const Order = sequelize.define('Order', { id, ...others }, { tableName, timestamps: false });
  const where = (buckets: number) => ({ bucket: { [Op.lt]: buckets } });
  const order: [string, string][] = [
    ['created', 'DESC'],
    ['id', 'DESC'],
  ];
  return {
    name: 'Sequelize',
    source: (buckets) => fromSequelize(Order, { where: where(buckets), order }) as never,
    offset: (buckets, offset) =>
      Order.findAll({ where: where(buckets), order, limit: PER_PAGE, offset }) as never,
    count: (buckets) => Order.count({ where: where(buckets) }),
    byKey: (buckets, ids) => Order.findAll({ where: { ...where(buckets), id: ids } }) as never,
    close: () => sequelize.close(),
  };
}

async function typeormOn(url: string, tableName: Table): Promise<Client> {
  const id = { type: tableName === 'orders' ? 'integer' : 'uuid', primary: true } as const;
  const others = columns<{ type: 'integer' | 'text' }>(
    () => ({ type: 'integer' }),
    () => ({ type: 'text' }),
  );
  const Order = new EntitySchema<Row & { bucket: number }>({
    name: 'Order',
    tableName,
    columns: { id, ...others },
  });
  const dataSource = await new DataSource({
    type: 'postgres',
    url,
    entities: [Order],
  }).initialize();
  const orders = dataSource.getRepository(Order);
  const where = (buckets: number) => ({ bucket: LessThan(buckets) });
  const order = { created: 'DESC', id: 'DESC' } as const;
  return {
    name: 'TypeORM',
    source: (buckets) => fromTypeorm(orders, { where: where(buckets), order }) as never,
    offset: (buckets, skip) => orders.find({ where: where(buckets), order, take: PER_PAGE, skip }),
    count: (buckets) => orders.count({ where: where(buckets) }),
    byKey: (buckets, ids) => orders.findBy({ ...where(buckets), id: In(ids) }),
    close: () => dataSource.destroy(),
  };
}

export async function prismaOn(connectionString: string): Promise<Client> {
  const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Generating needs no schema engine. Naming any program keeps Prisma from downloading one.
  const env = {
    ...process.env,
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
  };
  execFileSync(process.execPath, [cli, 'generate', '--schema=bench/schema.prisma'], { env });
  const { PrismaClient } = await import(new URL('../.generated/client.ts', import.meta.url).href);
  const db = new PrismaClient({ adapter: new PrismaPg({ connectionString }) });
  const where = (buckets: number) => ({ bucket: { lt: buckets } });
  const orderBy = [{ created: 'desc' }, { id: 'desc' }];
  return {
    name: 'Prisma',
    source: (buckets) => fromPrisma(db.order, { where: where(buckets), orderBy }) as never,
    offset: (buckets, skip) =>
      db.order.findMany({ where: where(buckets), orderBy, take: PER_PAGE, skip }),
    count: (buckets) => db.order.count({ where: where(buckets) }),
    byKey: (buckets, ids) => db.order.findMany({ where: { ...where(buckets), id: { in: ids } } }),
    close: () => db.$disconnect(),
  };
}

/** Every ORM but Prisma, on PostgreSQL. */
export async function ormsOn(connectionString: string, table: Table): Promise<Client[]> {
  return [
    kyselyOn(new PostgresDialect({ pool: new pg.Pool({ connectionString }) }), table),
    knexOn(connectionString, table),
    drizzleOn(connectionString, table),
    sequelizeOn(connectionString, table),
    await typeormOn(connectionString, table),
  ];
}
