import { relations } from 'drizzle-orm';
import { bigint, integer, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';

export const customers = pgTable('customers', {
  id: integer().primaryKey(),
  name: text(),
  tier: text(),
});
export const orders = pgTable('orders', {
  id: integer().primaryKey(),
  customerId: integer(),
  name: text(),
  state: text(),
  total: integer().notNull(),
  priority: integer(),
  deletedAt: timestamp(),
});
export const items = pgTable('items', {
  id: integer().primaryKey(),
  orderId: integer(),
  sku: text(),
  qty: integer(),
});
export const bigKeys = pgTable('big_keys', {
  id: bigint({ mode: 'bigint' }).primaryKey(),
  sortOrder: integer(),
});
export const uuidKeys = pgTable('uuid_keys', { id: uuid().primaryKey(), sortOrder: integer() });
export const textKeys = pgTable('text_keys', { code: text().primaryKey(), sortOrder: integer() });
export const tickets = pgTable('tickets', {
  ticketNo: integer().primaryKey(),
  sortOrder: integer(),
  state: text(),
});
export const seats = pgTable(
  'seats',
  { hallCode: text(), seatNo: integer('seat_no'), sortOrder: integer() },
  (table) => [primaryKey({ columns: [table.hallCode, table.seatNo] })],
);

export const orderRelations = relations(orders, ({ many }) => ({ items: many(items) }));
export const itemRelations = relations(items, ({ one }) => ({
  order: one(orders, { fields: [items.orderId], references: [orders.id] }),
}));
