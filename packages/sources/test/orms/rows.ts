export interface Customer {
  id: number;
  name: string;
  tier: string;
}

export interface Item {
  id: number;
  orderId: number;
  sku: string;
  qty: number;
}

export interface Order {
  id: number;
  customerId: number;
  name: string;
  state: string;
  total: number;
  priority: number | null;
  deletedAt: Date | null;
}

export interface Tables {
  customers: Customer;
  orders: Order;
  items: Item;
  bigKeys: { id: string; sortOrder: number };
  uuidKeys: { id: string; sortOrder: number };
  textKeys: { code: string; sortOrder: number };
  tickets: { ticketNo: number; sortOrder: number; state: string };
  seats: { hallCode: string; seatNo: number; sortOrder: number };
}

export const toSnakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const skusOfItems = ({ items }: { items: Item[] }): string[] =>
  items.map((item) => item.sku);
