import { pipeline } from 'node:stream/promises';
import { useEta } from 'dogear/eta';
import { dogear, errorHandler } from 'dogear/express';
import express, { type Request } from 'express';
import * as model from './cities/cities.ts';
import { toCsv } from './cities/csv.ts';
import { address, announce, assets, eta, options, securityHeaders } from './site.ts';

const paginate = dogear(options);
const sourceFor = (req: Request) => model.citySource(req.query);
const cities = paginate(sourceFor, { path: '/cities' });
const strictCities = paginate(sourceFor, { path: '/cities', onExpired: 'strict' });
const liveCities = paginate(sourceFor, { onExpired: 'strict', perPage: 10 });

const app = express();
useEta(app, eta);
app.use(express.urlencoded(), (req, res, next) => {
  Object.assign(res.locals, model.localsFor(req.query));
  res.set(securityHeaders);
  next();
});
for (const { path, type, body } of assets) app.get(path, (_, res) => res.type(type).send(body));

app.get('/', (_, res) => res.redirect('/cities'));
app.get('/cities', cities, (_, res) => res.render('cities'));
app.get('/cities/strict', strictCities, (_, res) => res.render('cities'));
app.get('/live', liveCities, (_, res) => res.render('live'));

app.get('/cities.csv', async (req, res) => {
  const batches = await cities.batches(req);
  await pipeline(toCsv(batches), res.attachment('cities.csv'));
});

app.post('/cities/review', async (req, res) => {
  await model.markReviewed(await cities.batches(req));
  res.redirect(303, cities.returnUrl(req, { query: { notice: 'reviewed' } }));
});

app.post('/cities', async (req, res) => {
  await model.createCity(req.body);
  res.redirect(303, cities.returnUrl(req, { fresh: true, query: { notice: 'created' } }));
});

app.get('/cities/:id', async (req, res) => {
  const city = await model.findCity(req.params.id);
  res.render('city', {
    city,
    place: await cities.place(req, city.id),
    back: cities.returnUrl(req),
  });
});

app.post('/cities/:id', async (req, res) => {
  const notice = await model.saveOrDelete(await model.findCity(req.params.id), req.body);
  res.redirect(303, cities.returnUrl(req, { query: { notice } }));
});

app.use(errorHandler());

const server = app.listen(address).on('listening', () => announce(server, '/cities'));
