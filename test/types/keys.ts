import { createPaginator, fromArray, memoryStore, type Source } from 'dogear';
import type { Paginate as OnExpress } from 'dogear/express';
import type { Paginate as OnFastify } from 'dogear/fastify';
import type { Paginate as OnFetch } from 'dogear/fetch';
import type { Order } from './shared.ts';

declare const orders: Order[];
declare const onExpress: OnExpress;
declare const onFastify: OnFastify;
declare const onFetch: OnFetch;

const ids = () => [1];
const load = async (_ids: number[]) => orders;
const paginator = createPaginator({ store: memoryStore() });

fromArray(orders, { key: 'title' });
fromArray(orders, { key: (order) => [order.title, order.id] });
onExpress(() => ({ ids, load, key: 'title' }));
onExpress(async (_req) => ({ ids: (n) => [n], load: (some) => load(some), key: 'title' }));
onFastify(() => ({ ids, load, key: 'title' }));
onFetch(() => ({ ids, load, key: (order) => order.title }));
paginator.page({ ids, load, key: 'title' }, { search: 'orders' });

// @ts-expect-error An order has no such property.
export const source: Source<Order, number> = { ids, load, key: 'idd' };
// @ts-expect-error As above.
fromArray(orders, { key: 'idd' });
// @ts-expect-error As above.
onExpress(() => ({ ids, load, key: 'idd' }));
// @ts-expect-error As above, where the row's type comes from a function that is itself inferred.
onExpress(async (_req) => ({ ids: (n) => [n], load: (some) => load(some), key: 'idd' }));
// @ts-expect-error As above.
onFastify(() => ({ ids, load, key: 'idd' }));
// @ts-expect-error As above.
onFetch(() => ({ ids, load, key: 'idd' }));
// @ts-expect-error As above.
paginator.page({ ids, load, key: 'idd' }, { search: 'orders' });
