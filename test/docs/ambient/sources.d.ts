// The free names in the examples of docs/sources.md.
import type { Relations } from 'drizzle-orm';
import type { NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { integer, pgTable } from 'drizzle-orm/pg-core';
import type { Knex } from 'knex';
import type { Kysely } from 'kysely';
import type { Model, ModelStatic } from 'sequelize';
import type { Repository } from 'typeorm';

type OrderRow = { id: number; customerId: number; state: string; total: number };

type Table<Name extends string, Column extends string> = ReturnType<
  typeof pgTable<Name, Record<Column, ReturnType<typeof integer<Column>>>>
>;

type Schema = {
  orders: Table<'orders', 'id' | 'total'>;
  items: Table<'items', 'id' | 'orderId'>;
  orderRelations: Relations<'orders', { items: import('drizzle-orm').Many<'items'> }>;
};

declare global {
  const db: Kysely<{
    orders: OrderRow;
    customers: { id: number; name: string };
    seats: { hall: string; number: number; price: number };
  }>;
  const knex: Knex;
  const schema: Schema;
  const drizzleDb: NodePgDatabase<Schema>;
  const prisma: { order: { findMany(args?: object): Promise<OrderRow[]> } };
  const Order: ModelStatic<Model<OrderRow>>;
  const orderRepository: Repository<OrderRow>;
  function mayBook(hall: string): Promise<boolean>;
}
