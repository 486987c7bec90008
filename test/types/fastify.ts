import { Type, type TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import { fromArray } from 'dogear';
import type { FastifyList, Query } from 'dogear/fastify';
import fastify, { type FastifyRequest } from 'fastify';
import { expectTypeOf } from 'vitest';
import { arktype, type Filters, type Order, parse, sourceFor, valibot, zod } from './shared.ts';

const app = fastify();

expectTypeOf({
  zod: app.paginate((_request, { filters }) => sourceFor(filters), {
    filters: zod,
    path: (request) => `/${request.hostname}/orders`,
  }),
  valibot: app.paginate(async (_, { filters }) => sourceFor(filters), { filters: valibot }),
  arktype: app.paginate((_request, { filters }) => sourceFor(filters), {
    locale: (request) => request.headers['accept-language'],
    filters: arktype,
  }),
  function: app.paginate((_request, { filters }) => sourceFor(filters), {
    filters: (query: Query) => parse(query),
    owner: (request) => request.ip,
  }),
}).toEqualTypeOf<
  Record<'zod' | 'valibot' | 'arktype' | 'function', FastifyList<Order, FastifyRequest, Filters>>
>();

type Route = { Params: { id: string } };

const nested = app.paginate((_request: FastifyRequest<Route>, { filters }) => sourceFor(filters), {
  path: (request) => `/customers/${request.params.id}/orders`,
  filters: zod,
});

app.get<Route>('/customers/:id/orders', { preHandler: nested }, async (request) => {
  expectTypeOf(await nested.filters(request)).toEqualTypeOf<Filters>();
  expectTypeOf(nested.page(request).items).toEqualTypeOf<Order[]>();
  // @ts-expect-error A pager has no such method.
  nested.pager(request).navigation();
});

// @ts-expect-error This route's request lacks what the factory reads.
app.get('/orders', (request) => nested.run(request));

const typed = app.withTypeProvider<TypeBoxTypeProvider>();
const schema = { querystring: Type.Object({ paid: Type.Boolean() }) };
const plain = app.paginate(() => fromArray<Order>([]));

// A list leaves the handler its type provider's query.
typed.get('/plain', { schema, preHandler: plain }, async (request) => {
  expectTypeOf(request.query).toEqualTypeOf<{ paid: boolean }>();
  return plain.page(request);
});

typed.get('/several', { schema, preHandler: [plain, plain] }, async (request) => {
  expectTypeOf(request.query).toEqualTypeOf<{ paid: boolean }>();
});

const byPaid = app.paginate((_request: FastifyRequest & { query: { paid: boolean } }) =>
  fromArray<Order>([]),
);
const wider = { querystring: Type.Object({ paid: Type.Boolean(), tab: Type.String() }) };

typed.get('/wider', { schema: wider, preHandler: byPaid }, async (request) => {
  expectTypeOf(request.query).toEqualTypeOf<{ paid: boolean; tab: string }>();
  return byPaid.page(request);
});

const other = { querystring: Type.Object({ paid: Type.String() }) };

// @ts-expect-error The schema makes another query than the factory reads.
typed.get('/other', { schema: other, preHandler: byPaid }, async () => 'done');

// A list may be made inside its route's options.
typed.get('/inline', { schema, preHandler: typed.paginate(() => fromArray([])) }, (request) =>
  expectTypeOf(request.query).toEqualTypeOf<{ paid: boolean }>(),
);
app.get('/inline', { preHandler: [app.paginate(({ ip }) => fromArray([ip]))] }, () => 'done');
app.get<Route>(
  '/inline/:id',
  { preHandler: app.paginate(({ params }) => fromArray([params.id])) },
  () => 'done',
);

// A route with no type provider takes its types from the list.
app.get('/customers/:id/first', { preHandler: nested }, ({ params }) => params.id);
