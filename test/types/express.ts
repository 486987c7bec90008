import { memoryStore } from 'dogear';
import { dogear, type ExpressList, type Query } from 'dogear/express';
import express from 'express';
import { expectTypeOf } from 'vitest';
import { arktype, type Filters, type Order, parse, sourceFor, valibot, zod } from './shared.ts';

const paginate = dogear({ store: memoryStore(), owner: (req) => req.hostname });

const list = paginate((_req, { filters }) => sourceFor(filters), {
  path: (req) => `${req.baseUrl}/orders`,
  filters: zod,
});

expectTypeOf({
  zod: list,
  valibot: paginate((_req, { filters }) => sourceFor(filters), {
    filters: valibot,
    search: (req) => req.get('x-tenant'),
  }),
  arktype: paginate(async (_req, { filters }) => sourceFor(filters), { filters: arktype }),
  function: paginate((_req, { filters }) => sourceFor(filters), {
    path: (req) => `${req.baseUrl}/orders`,
    filters: async (query: Query) => parse(query),
  }),
}).toEqualTypeOf<Record<'zod' | 'valibot' | 'arktype' | 'function', ExpressList<Order, Filters>>>();

// @ts-expect-error A list without the option has no filters.
paginate((_req, { filters }) => sourceFor(filters));

// @ts-expect-error It is neither a schema nor a function.
paginate(() => sourceFor(parse({})), { filters: { state: 'open' } });

express().get('/customers/:id/orders', list, async (req, res) => {
  expectTypeOf(await list.filters(req)).toEqualTypeOf<Filters>();
  expectTypeOf(list.page(req).filters).toEqualTypeOf<Filters>();
  expectTypeOf((await list.run(req)).page.items).toEqualTypeOf<Order[]>();
  expectTypeOf(res.locals.pager.nav()).toBeString();
  // @ts-expect-error A pager has no such method.
  res.locals.pager.navigation();
  // @ts-expect-error Nor has a named one.
  res.locals.pagers.orders?.navigation();
  // @ts-expect-error Nor has the list's.
  list.pager(req).navigation();
});
