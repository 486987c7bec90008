import { pipeline } from 'node:stream/promises';
import { useEta } from 'dogear/eta';
import { dogear, errorHandler } from 'dogear/express';
import express, { type Request, type Response } from 'express';
import * as model from './cities/cities.ts';
import { toCsv } from './cities/csv.ts';
import { review } from './cities/review.ts';
import { address, announce, assets, eta, headers, localsFor, options } from './site.ts';

const paginate = dogear(options);
const listOfCities = (own: { path?: string; onExpired?: 'auto' | 'strict'; perPage?: number }) =>
  paginate((_, { filters }) => model.citySource(filters), { filters: model.filters, ...own });

const app = express();
useEta(app, eta);
app.use(express.urlencoded(), (req, res, next) => {
  Object.assign(res.set(headers).locals, localsFor(req.query));
  next();
});
for (const { path, type, body } of assets) app.get(path, (_, res) => res.type(type).send(body));

/** An admin list at `path`, with its records, its sum, its export and its bulk action. */
function addAdmin(path: string, title: string, onExpired: 'auto' | 'strict'): void {
  const cities = listOfCities({ path, onExpired });
  const goBack = (req: Request, res: Response, notice: string, fresh = false) =>
    res.redirect(303, cities.returnUrl(req, { fresh, query: { notice } }));
  const show = (req: Request, res: Response, view: string, data = {}) =>
    res.render(view, { path, back: cities.returnUrl(req), ...data });

  app.get(path, cities, (_, res) => res.render('cities', { path, title }));

  app.get(`${path}/population`, cities, async (req, res) => {
    res.render('population', { population: await model.populationOf(cities.page(req)) });
  });

  app.get(`${path}.csv`, async (req, res) => {
    const batches = await cities.batches(req);
    await pipeline(toCsv(batches), res.attachment('cities.csv'));
  });

  app.post(`${path}/review`, async (req, res) => {
    const query = await review(req.url, req.body, () =>
      cities.batches(req, { selection: req.body }),
    );
    res.redirect(303, cities.returnUrl(req, { query }));
  });

  app.post(path, async (req, res) => {
    const { notice, problem } = await model.createCity(req.body);
    if (notice) return goBack(req, res, notice, true);
    show(req, res.status(422), 'city', { title: 'Add a city', city: { ...req.body }, problem });
  });

  app.get(`${path}/:id`, async (req, res) => {
    const city = await model.findCity(req.params.id);
    if (!city) return show(req, res.status(404), 'missing');
    show(req, res, 'city', { title: city.name, city, place: await cities.place(req, city.id) });
  });

  app.post(`${path}/:id`, async (req, res) => {
    const answer = await model.saveOrDelete(req.params.id, req.body);
    if (!answer) return show(req, res.status(404), 'missing');
    if (answer.notice) return goBack(req, res, answer.notice);
    const city = { ...req.body, ...req.params };
    show(req, res.status(422), 'city', { title: 'Edit a city', city, ...answer });
  });
}

app.get('/', (_, res) => res.redirect('/cities'));
addAdmin('/cities/strict', 'Cities, strict', 'strict');
addAdmin('/cities', 'Cities', 'auto');

const tenCities = listOfCities({ onExpired: 'strict', perPage: 10 });
app.get('/live', tenCities, (_, res) => res.render('live'));
app.get('/more', tenCities, (_, res) => res.render('more'));

app.use(errorHandler());

const server = app.listen(address).on('listening', () => announce(server, '/cities'));
