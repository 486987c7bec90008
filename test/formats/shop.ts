import express from 'express';
import supertest from 'supertest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { dogear, errorHandler } from '../../packages/express/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { idsIn } from '../support/paging.ts';
import { PATIENT } from '../support/stores.ts';
import { restore } from './restore.ts';

/** The app that the samples were taken from, on a Redis that holds only these records. */
export async function reopenShop(client, records, source) {
  await client.flushall();
  for (const [key, record] of Object.entries(records)) await restore(client, key, record);
  const store = redisStore(client, PATIENT);
  const options = { store, owner: () => 'ada', path: '/orders', perPage: 3, snapshot: 'lazy' };
  const orders = dogear(options)(source);
  const app = express()
    .use(express.urlencoded())
    .get('/orders', orders, (req, res) => res.json({ ...req.page }))
    .post('/all', async (req, res) => res.json(await idsIn(orders.batches(req))))
    .post('/chosen', async (req, res) =>
      res.json(await idsIn(orders.batches(req, { selection: req.body }))),
    )
    .use(errorHandler());
  const send = (method) => (url) =>
    supertest(app)[method](url).set('host', 'shop.test').type('form');
  const job = (handle) => idsIn(createPaginator({ store }).batches(source, { handle }));
  return { get: send('get'), post: send('post'), job };
}
