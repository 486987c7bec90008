import { DogearError } from 'dogear';
import { dogear } from 'dogear/express';
import express, { type NextFunction, type Request, type Response } from 'express';
import { buildSchema, graphql } from 'graphql';
import { citySource, filters } from './cities/cities.ts';
import { address, announce, options } from './site.ts';

const paginate = dogear({ ...options, onExpired: 'strict' });
const cities = paginate((_, context) => citySource(context.filters), { filters });
const cityConnection = paginate(
  (_, { args }) => citySource(filters.parse({ country: args.country ?? undefined })),
  { name: 'cities' },
);

const schema = buildSchema(`
  type City { id: Int!, name: String!, country: String!, population: Int! }
  type CityEdge { node: City!, cursor: String! }
  type PageInfo { hasNextPage: Boolean!, hasPreviousPage: Boolean!, startCursor: String, endCursor: String }
  type CityConnection { edges: [CityEdge!]!, pageInfo: PageInfo!, totalCount: Int! }
  type Query { cities(country: String, first: Int, after: String, last: Int, before: String): CityConnection }
`);

const app = express();

// Numbered pages: items, meta and links, and a Link header.
app.get('/api/cities', cities, (req, res) => {
  req.page.setLinkHeader(res);
  res.json(req.page);
});

// Page tokens: page_size and page_token in, next_page_token out.
app.get('/v1/cities', async (req, res) => res.json(await cities.tokenPage(req)));

// A Relay connection.
app.post('/graphql', express.json(), async (req, res) => {
  const rootValue = {
    cities: (args: Record<string, unknown>) => cityConnection.connection(req, args),
  };
  const { query: source = '', variables: variableValues } = req.body ?? {};
  res.json(await graphql({ schema, source, variableValues, rootValue }));
});

app.use((error: unknown, _req: Request, res: Response, next: NextFunction) => {
  if (!(error instanceof DogearError)) return next(error);
  res.status(error.status).json({ code: error.code, message: error.message });
});

const server = app
  .listen(address)
  .on('listening', () => announce(server, '/api/cities?country=IS'));
