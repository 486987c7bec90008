import fastify from 'fastify';
import { describe, expect, test } from 'vitest';
import { memoryStore } from '../../packages/core/src/index.ts';
import * as forExpress from '../../packages/express/src/index.ts';
import * as forFastify from '../../packages/fastify/src/index.ts';
import * as forFetch from '../../packages/fetch/src/index.ts';
import { createTable } from '../support/table.ts';

const options = { store: memoryStore(), owner: () => 'all' };
const app = await fastify().register(forFastify.dogear, options);
const lacks = /has no method, originalUrl, headers(, routeOptions)?\. In a test, call the route/;

describe.each([
  ['Express', forExpress.dogear(options), lacks],
  ['Fastify', app.paginate, lacks],
  ['fetch', forFetch.dogear(options), /with a url and headers\. In a test, give it new Request/],
])('a list on %s', (_, paginate, message) => {
  const methods = 'run filters place returnUrl batches handle tokenPage connection';

  test.each(methods.split(' '))(
    'says what a stand-in for a request lacks, in %s()',
    async (name) => {
      const list = paginate(() => createTable(5).source(), { path: '/orders' });
      for (const request of [{ query: { page: '2' } }, undefined])
        await expect(async () => list[name](request, {})).rejects.toThrow(message);
    },
  );
});
