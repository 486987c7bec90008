const { DogearError, fromArray, memoryStore } = require('dogear');
const { dogear: forExpress } = require('dogear/express');
const { dogear: forFastify } = require('dogear/fastify');
const { dogear: forFetch } = require('dogear/fetch');
const supertest = require('supertest');

const rows = [1, 2, 3, 4, 5].map((id) => ({ id }));
const source = () => fromArray(rows);
const options = () => ({ store: memoryStore(), owner: () => 'public', perPage: 2 });
const request = (path) => new Request(`http://localhost${path}`);

async function secondPageOf(server) {
  const { links } = (await supertest(server).get('/?state=open')).body;
  return (await supertest(server).get(links.next)).body.items;
}

test('Express serves the next page', async () => {
  const list = forExpress(options())(source);
  const app = require('express')().get('/', list, (req, res) => res.json(req.page));
  expect(await secondPageOf(app)).toEqual(rows.slice(2, 4));
});

test('Fastify serves the next page', async () => {
  const app = await require('fastify')().register(forFastify, options());
  app.get('/', { preHandler: app.paginate(source) }, async ({ page }) => page);
  // Not inject(), which needs an ES module that Jest cannot load.
  await app.ready();
  expect(await secondPageOf(app.server)).toEqual(rows.slice(2, 4));
});

test("filters may hold what Node made, outside Jest's sandbox", async () => {
  const filters = (query) => structuredClone({ ...query, since: new Date(0), tags: ['a'] });
  const list = forFetch(options())(source, { filters });
  const { page } = await list.run(request('/?state=open'));
  expect((await list.run(request(page.links.next))).pager.info()).toContain('3–4');
});

test('the subpaths share their error classes', async () => {
  const list = forFetch(options())(source, { onExpired: 'strict' });
  await expect(list.run(request('/?cursor_id=x&page=2'))).rejects.toBeInstanceOf(DogearError);
});

test('a connection finds graphql', async () => {
  const list = forFetch(options())(source, { name: 'orders' });
  await expect(list.connection(request('/'), { first: -1 })).rejects.toBeInstanceOf(
    require('graphql').GraphQLError,
  );
});

test.each(['redis', 'postgres', 'views', 'eta', 'kysely'])('dogear/%s loads', (name) => {
  expect(Object.values(require(`dogear/${name}`))).toContainEqual(expect.any(Function));
});
