import { expect, test } from 'vitest';
import { memoryStore } from '../../core/src/index.ts';
import { dogear } from '../../express/src/index.ts';

const shared = { store: memoryStore(), owner: () => 'all' };
const sourceFor = () => ({ ids: () => [], load: () => [] });

test.each([
  [
    { owner: 'all' },
    `"owner" must be a function of the request that says whose list it is, but got 'all'.`,
  ],
  [
    { ignoreParams: 'notice' },
    `"ignoreParams" must be an array of query keys and regular expressions, but got 'notice'.`,
  ],
  [{ ignoreParams: ['page'] }, `none of them in ignoreParams, but got 'page'.`],
  [{ params: { page: 'seam' } }, 'different keys'],
  [
    { params: { per_page: 'size' } },
    '"params.per_page" is unknown. The options are: page, perPage,',
  ],
  [{ name: '__proto__' }, '"name" must be a letter'],
  [{ path: '//other.example' }, '"path" must be a path'],
  [{ path: '/orders?state=open' }, 'has no query'],
  [{ path: '/customers/:id/invoices' }, "such as (req) => '/customers/' +"],
  [{ ignoreParams: ['p*'] }, `none of them in ignoreParams, but got 'page'.`],
  [{ locale: 'tlh' }, '"locale" must be a built-in language'],
  [{ perpage: 5 }, '"perpage" is unknown'],
])('refuses %o at start-up, for all lists or for one', (options, message) => {
  expect(() => dogear({ ...shared, ...options })).toThrow(message);
  expect(() => dogear(shared)(sourceFor, options)).toThrow(message);
});

test('needs a store, an owner and a source factory', () => {
  expect(() => dogear()).toThrow('Options must be an object');
  expect(() => dogear({ owner: shared.owner })).toThrow('"store" must be');
  expect(() => dogear({ store: shared.store })).toThrow('"owner" must be');
  expect(() => dogear(shared)(sourceFor())).toThrow('a function from the request to a source');
});

test('page() says when the middleware has not run', () => {
  expect(() => dogear(shared)(sourceFor, { owner: undefined }).page({})).toThrow('to have run');
});
