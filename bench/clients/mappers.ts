// The ORMs that have models. With `withItems`, each loads an order's items along with it.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { PrismaPg } from '@prisma/adapter-pg';
import { fromPrisma } from 'dogear/prisma';
import { fromSequelize } from 'dogear/sequelize';
import { fromTypeorm } from 'dogear/typeorm';
import { DataTypes, type FindOptions, Op, Sequelize } from 'sequelize';
import { DataSource, EntitySchema, In, LessThan, Like, type ObjectLiteral } from 'typeorm';
import { PER_PAGE, type Search } from '../tables.ts';
import type { Client } from './client.ts';

const columns = <Type>(number: () => Type, string: () => Type): Record<string, Type> =>
  Object.fromEntries([
    ...['created', 'bucket', 'total', 'customer_id'].map((it) => [it, number()]),
    ...['name', 'note', 'directions'].map((it) => [it, string()]),
  ]);

export function sequelizeOn(url: string, withItems = false): Client {
  const sequelize = new Sequelize(url, { logging: false, define: { timestamps: false } });
  const attributes = columns<DataTypes.DataType>(
    () => DataTypes.INTEGER,
    () => DataTypes.TEXT,
  );
  const Order = sequelize.define('order', attributes);
  Order.hasMany(sequelize.define('item', { qty: DataTypes.INTEGER }), { foreignKey: 'order_id' });
  const include = withItems ? ['items'] : undefined;
  const where = ({ buckets, word }: Search) => ({
    ...(buckets && { bucket: { [Op.lt]: buckets } }),
    ...(word && { note: { [Op.like]: `%${word}%` } }),
  });
  const sorted = (search: Search): FindOptions => ({
    where: where(search),
    include,
    order: [search.sort, 'id'].map((name) => [name, 'DESC']),
  });
  return {
    name: 'Sequelize',
    source: (search) => fromSequelize(Order, sorted(search)) as never,
    offset: (search, offset) =>
      Order.findAll({ ...sorted(search), limit: PER_PAGE, offset }) as never,
    count: (search) => Order.count({ where: where(search) }),
    byKey: (search, id) => Order.findAll({ where: { ...where(search), id }, include }) as never,
    close: () => sequelize.close(),
  };
}

export async function typeormOn(url: string, withItems = false): Promise<Client> {
  const id = { type: 'integer', primary: true } as const;
  const others = columns<{ type: 'integer' | 'text' }>(
    () => ({ type: 'integer' }),
    () => ({ type: 'text' }),
  );
  const Order = new EntitySchema<ObjectLiteral>({
    name: 'orders',
    columns: { id, ...others },
    relations: { items: { type: 'one-to-many', target: 'items', inverseSide: 'order' } },
  });
  const Item = new EntitySchema<ObjectLiteral>({
    name: 'items',
    columns: { id, qty: { type: 'integer' } },
    relations: {
      order: { type: 'many-to-one', target: 'orders', joinColumn: { name: 'order_id' } },
    },
  });
  const db = await new DataSource({ type: 'postgres', url, entities: [Order, Item] }).initialize();
  const orders = db.getRepository(Order);
  const relations = withItems ? { items: true } : undefined;
  const where = ({ buckets, word }: Search) => ({
    ...(buckets && { bucket: LessThan(buckets) }),
    ...(word && { note: Like(`%${word}%`) }),
  });
  const sorted = (search: Search) =>
    ({ where: where(search), relations, order: { [search.sort]: 'DESC', id: 'DESC' } }) as const;
  return {
    name: 'TypeORM',
    source: (search) => fromTypeorm(orders, sorted(search)) as never,
    offset: (search, skip) => orders.find({ ...sorted(search), take: PER_PAGE, skip }) as never,
    count: (search) => orders.count({ where: where(search) }),
    byKey: (search, ids) =>
      orders.find({ where: { ...where(search), id: In(ids) }, relations }) as never,
    close: () => db.destroy(),
  };
}

export async function prismaOn(connectionString: string, withItems = false): Promise<Client> {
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
  const include = withItems ? { items: true } : undefined;
  const where = ({ buckets, word }: Search) => ({
    ...(buckets && { bucket: { lt: buckets } }),
    ...(word && { note: { contains: word } }),
  });
  const sorted = (search: Search) => ({
    where: where(search),
    include,
    orderBy: [{ [search.sort]: 'desc' }, { id: 'desc' }],
  });
  return {
    name: 'Prisma',
    source: (search) => fromPrisma(db.order, sorted(search)) as never,
    offset: (search, skip) => db.order.findMany({ ...sorted(search), take: PER_PAGE, skip }),
    count: (search) => db.order.count({ where: where(search) }),
    byKey: (search, ids) =>
      db.order.findMany({ where: { ...where(search), id: { in: ids } }, include }),
    close: () => db.$disconnect(),
  };
}
