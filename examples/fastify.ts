import formbody from '@fastify/formbody';
import view from '@fastify/view';
import { dogear, errorHandler } from 'dogear/fastify';
import fastify, { type FastifyReply } from 'fastify';
import * as model from './cities/cities.ts';
import { toCsv } from './cities/csv.ts';
import { review } from './cities/review.ts';
import { address, announce, assets, eta, headers, localsFor, options, views } from './site.ts';

const app = fastify({ logger: { level: 'warn' } });
await app.register(dogear, options);
await app.register(view, { engine: { eta }, root: views, viewExt: 'eta' });
await app.register(formbody);
app.setErrorHandler(errorHandler());
app.addHook('preHandler', async (request, reply) => {
  Object.assign(reply.headers(headers), { locals: localsFor(request.query) });
});
for (const { path, type, body } of assets) app.get(path, (_, reply) => reply.type(type).send(body));

const listOfCities = (own: { path?: string; onExpired?: 'auto' | 'strict'; perPage?: number }) =>
  app.paginate((_, { filters }) => model.citySource(filters), { filters: model.filters, ...own });

type ById = { Params: { id: string } };

/** An admin list at `path`, with its records, its sum, its export and its bulk action. */
function addAdmin(path: string, title: string, onExpired: 'auto' | 'strict'): void {
  const cities = listOfCities({ path, onExpired });
  const goBack = (reply: FastifyReply, notice: string, fresh = false) =>
    reply.redirect(cities.returnUrl(reply.request, { fresh, query: { notice } }), 303);
  const show = (reply: FastifyReply, template: string, data = {}) =>
    reply.view(template, { path, back: cities.returnUrl(reply.request), ...data });

  app.get(path, { preHandler: cities }, (_, reply) => reply.view('cities', { path, title }));

  app.get(`${path}/population`, { preHandler: cities }, async (request, reply) =>
    reply.view('population', { population: await model.populationOf(cities.page(request)) }),
  );

  app.get(`${path}.csv`, async (request, reply) => {
    const batches = await cities.batches(request);
    reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="cities.csv"');
    return toCsv(batches);
  });

  app.post(`${path}/review`, async (request, reply) => {
    const { url, body } = request;
    const query = await review(url, body, () => cities.batches(request, { selection: body }));
    return reply.redirect(cities.returnUrl(request, { query }), 303);
  });

  app.post(path, async ({ body }, reply) => {
    const { notice, problem } = await model.createCity(body);
    if (notice) return goBack(reply, notice, true);
    return show(reply.code(422), 'city', { title: 'Add a city', city: Object(body), problem });
  });

  app.get<ById>(`${path}/:id`, async (request, reply) => {
    const city = await model.findCity(request.params.id);
    if (!city) return show(reply.code(404), 'missing');
    const place = await cities.place(request, city.id);
    return show(reply, 'city', { title: city.name, city, place });
  });

  app.post<ById>(`${path}/:id`, async ({ params, body }, reply) => {
    const answer = await model.saveOrDelete(params.id, body);
    if (!answer) return show(reply.code(404), 'missing');
    if (answer.notice) return goBack(reply, answer.notice);
    const city = { ...Object(body), ...params };
    return show(reply.code(422), 'city', { title: 'Edit a city', city, ...answer });
  });
}

app.get('/', (_, reply) => reply.redirect('/cities'));
addAdmin('/cities/strict', 'Cities, strict', 'strict');
addAdmin('/cities', 'Cities', 'auto');

const preHandler = listOfCities({ onExpired: 'strict', perPage: 10 });
app.get('/live', { preHandler }, (_, reply) => reply.view('live'));
app.get('/more', { preHandler }, (_, reply) => reply.view('more'));

await app.listen(address);
announce(app.server, '/cities');
