import { expect, test } from 'vitest';
import { range } from '../../../test/support/table.ts';
import { fromArray, memoryStore } from '../../core/src/index.ts';
import { dogear, errorResponse } from './index.ts';

const shared = { store: memoryStore(), owner: () => 'all', onExpired: 'strict' };
const rows = range(1, 50).map((id) => ({ id }));
const at = (url, init?) => new Request(`http://shop.test${url}`, init);

test('the source gets a Request without the pairs that were added to a link', async () => {
  const seen = [];
  const list = dogear(shared)((request) => seen.push(request.url) && fromArray(rows));
  const { links } = (await list.run(at('/orders?q=a'))).page;
  const { page } = await list.run(at(`${links.next}&q=a&utm_source=x`));
  expect([page.number, seen[1]]).toEqual([2, `http://shop.test${links.next}`]);
});

test("a framework's own kind of Request reaches the source as it is", async () => {
  class OwnRequest extends Request {}
  const seen = [];
  const list = dogear(shared)((request) => seen.push(request) && fromArray(rows));
  const { links } = (await list.run(at('/orders'))).page;
  const request = new OwnRequest(`http://shop.test${links.next}&utm_source=x`);
  expect((await list.run(request)).page.number).toBe(2);
  expect(seen[1]).toBe(request);
});

test('a context needs the option that finds its Request', async () => {
  const list = dogear(shared)(() => fromArray(rows));
  await expect(list.run({ req: at('/') })).rejects.toThrow('set the option "request"');
});

test('an error becomes a page, JSON, or nothing of ours', async () => {
  const error = await dogear(shared)(() => fromArray(rows))
    .run(at('/?cursor_id=gone'))
    .catch((it) => it);
  const page = errorResponse(error, at('/', { headers: { accept: 'text/html' } }));
  expect([page.status, await page.text()]).toEqual([410, expect.stringContaining('Search again')]);
  const json = errorResponse(error, at('/'));
  expect([json.status, (await json.json()).code]).toEqual([410, 'DOGEAR_CURSOR_EXPIRED']);
  expect(errorResponse(new Error('mine'), at('/'))).toBeUndefined();
});
