import formbody from '@fastify/formbody';
import view from '@fastify/view';
import { dogear, errorHandler } from 'dogear/fastify';
import fastify, { type FastifyRequest } from 'fastify';
import * as model from './cities/cities.ts';
import { toCsv } from './cities/csv.ts';
import { address, announce, assets, eta, options, securityHeaders, views } from './site.ts';

const app = fastify({ logger: { level: 'warn' } });
await app.register(dogear, options);
await app.register(view, { engine: { eta }, root: views, viewExt: 'eta' });
await app.register(formbody);
app.setErrorHandler(errorHandler());
app.addHook('preHandler', async (request, reply) => {
  Object.assign(reply.headers(securityHeaders), { locals: model.localsFor(request.query) });
});
for (const { path, type, body } of assets) app.get(path, (_, reply) => reply.type(type).send(body));

const sourceFor = (request: FastifyRequest) => model.citySource(request.query);
const cities = app.paginate(sourceFor, { path: '/cities' });
const strictCities = app.paginate(sourceFor, { path: '/cities', onExpired: 'strict' });
const liveCities = app.paginate(sourceFor, { onExpired: 'strict', perPage: 10 });

app.get('/', (_, reply) => reply.redirect('/cities'));
app.get('/cities', { preHandler: cities }, (_, reply) => reply.view('cities'));
app.get('/cities/strict', { preHandler: strictCities }, (_, reply) => reply.view('cities'));
app.get('/live', { preHandler: liveCities }, (_, reply) => reply.view('live'));

app.get('/cities.csv', async (request, reply) => {
  const batches = await cities.batches(request);
  reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', 'attachment; filename="cities.csv"');
  return toCsv(batches);
});

app.post('/cities/review', async (request, reply) => {
  await model.markReviewed(await cities.batches(request));
  return reply.redirect(cities.returnUrl(request, { query: { notice: 'reviewed' } }), 303);
});

app.post('/cities', async (request, reply) => {
  await model.createCity(request.body);
  return reply.redirect(
    cities.returnUrl(request, { fresh: true, query: { notice: 'created' } }),
    303,
  );
});

type ById = { Params: { id: string } };

app.get<ById>('/cities/:id', async (request, reply) => {
  const city = await model.findCity(request.params.id);
  const place = await cities.place(request, city.id);
  return reply.view('city', { city, place, back: cities.returnUrl(request) });
});

app.post<ById>('/cities/:id', async (request, reply) => {
  const notice = await model.saveOrDelete(await model.findCity(request.params.id), request.body);
  return reply.redirect(cities.returnUrl(request, { query: { notice } }), 303);
});

await app.listen(address);
announce(app.server, '/cities');
