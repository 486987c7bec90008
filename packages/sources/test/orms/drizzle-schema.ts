import { bigint, integer, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core';

export const customers = pgTable('customers', {
  id: integer().primaryKey(),
  name: text(),
  tier: text(),
});
export const orders = pgTable('orders', {
  id: integer().primaryKey(),
  customerId: integer('customer_id'),
  name: text(),
  state: text(),
  total: integer().notNull(),
  priority: integer(),
  deletedAt: timestamp('deleted_at'),
});
export const items = pgTable('items', {
  id: integer().primaryKey(),
  orderId: integer('order_id'),
  sku: text(),
  qty: integer(),
});
export const bigKeys = pgTable('big_keys', {
  id: bigint({ mode: 'bigint' }).primaryKey(),
  sortOrder: integer('sort_order'),
});
export const uuidKeys = pgTable('uuid_keys', {
  id: uuid().primaryKey(),
  sortOrder: integer('sort_order'),
});
export const textKeys = pgTable('text_keys', {
  code: text().primaryKey(),
  sortOrder: integer('sort_order'),
});
export const tickets = pgTable('tickets', {
  ticketNo: integer('ticket_no').primaryKey(),
  sortOrder: integer('sort_order'),
  state: text(),
});
export const seats = pgTable(
  'seats',
  { hallCode: text('hall_code'), seatNo: integer('seat_no'), sortOrder: integer('sort_order') },
  (table) => [primaryKey({ columns: [table.hallCode, table.seatNo] })],
);
