import { DataSource, EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';
import type { Engine } from '../conformance/engines.ts';
import { type Customer, type Item, type Order, type Tables, toSnakeCase } from './rows.ts';

export type OrderEntity = Order & { customer: Customer; items: ItemEntity[] };
type ItemEntity = Item & { order: Order };

const int: EntitySchemaColumnOptions = { type: 'int' };
const text: EntitySchemaColumnOptions = { type: 'varchar' };
const key = (column: EntitySchemaColumnOptions) => ({ ...column, primary: true });

function entity<Row>(
  name: string,
  columns: Record<string, EntitySchemaColumnOptions>,
  more: object = {},
): EntitySchema<Row> {
  const named = Object.entries(columns).map(([property, column]) => [
    property,
    { name: toSnakeCase(property), ...column },
  ]);
  return new EntitySchema<Row>({
    name,
    tableName: toSnakeCase(name),
    columns: Object.fromEntries(named),
    ...more,
  });
}

const manyToOne = (target: string, name: string) => ({
  type: 'many-to-one',
  target,
  joinColumn: { name },
});

export const entities = {
  customers: entity<Customer>('customers', { id: key(int), name: text, tier: text }),
  orders: entity<OrderEntity>(
    'orders',
    {
      id: key(int),
      customerId: int,
      name: text,
      state: text,
      total: int,
      priority: int,
      deletedAt: { type: 'timestamp', deleteDate: true },
    },
    {
      relations: {
        customer: manyToOne('customers', 'customer_id'),
        items: { type: 'one-to-many', target: 'items', inverseSide: 'order' },
      },
    },
  ),
  items: entity<ItemEntity>(
    'items',
    { id: key(int), orderId: int, sku: text, qty: int },
    { relations: { order: manyToOne('orders', 'order_id') } },
  ),
  // Its key is converted between the driver and the entity, and its order is the entity's default.
  bigKeys: entity<{ id: bigint }>(
    'bigKeys',
    { id: key({ type: 'bigint', transformer: { from: BigInt, to: String } }), sortOrder: int },
    { orderBy: { sortOrder: 'ASC' } },
  ),
  uuidKeys: entity<Tables['uuidKeys']>('uuidKeys', { id: key({ type: 'uuid' }), sortOrder: int }),
  textKeys: entity<Tables['textKeys']>('textKeys', { code: key(text), sortOrder: int }),
  tickets: entity<Tables['tickets']>('tickets', {
    ticketNo: key(int),
    sortOrder: int,
    state: text,
  }),
  seats: entity<Tables['seats']>('seats', {
    hallCode: key(text),
    seatNo: key(int),
    sortOrder: int,
  }),
};

export function connect({ name, url }: Engine): Promise<DataSource> {
  const cache = { alwaysEnabled: false };
  return new DataSource({
    type: name as 'postgres',
    url,
    cache,
    installExtensions: false,
    entities: Object.values(entities),
  }).initialize();
}
