import { memoryStore } from 'dogear';
import { dogear, type List } from 'dogear/fetch';
import { expectTypeOf } from 'vitest';
import { arktype, type Filters, type Order, parse, sourceFor, valibot, zod } from './shared.ts';

type Context = { raw: Request; customerId: number };

const paginate = dogear({
  store: memoryStore(),
  request: (context: Context) => context.raw,
  owner: (context) => context.customerId,
});

const list = paginate((_context, { filters }) => sourceFor(filters), { filters: parse });

expectTypeOf({
  zod: paginate(async (_context, { filters }) => sourceFor(filters), { filters: zod }),
  valibot: paginate((_context, { filters }) => sourceFor(filters), {
    path: ({ customerId }) => `/customers/${customerId}/orders`,
    filters: valibot,
  }),
  arktype: paginate((_context, { filters }) => sourceFor(filters), {
    filters: arktype,
    path: ({ customerId }) => `/customers/${customerId}/orders`,
  }),
  function: list,
}).toEqualTypeOf<
  Record<'zod' | 'valibot' | 'arktype' | 'function', List<Context, Order, Filters>>
>();

const request = new Request('http://localhost/orders');

// @ts-expect-error With the option `request`, a list takes the context.
await list.run(request);

const plain = dogear({ store: memoryStore(), owner: ({ url }) => url });
const { page, pager } = await plain((_, { filters }) => sourceFor(filters), { filters: zod }).run(
  request,
);
expectTypeOf(page.filters).toEqualTypeOf<Filters>();
// @ts-expect-error A pager has no such method.
pager.navigation();
