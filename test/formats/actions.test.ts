import express from 'express';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { dogear, errorHandler } from '../../packages/express/src/index.ts';
import { redisStore } from '../../packages/redis/src/index.ts';
import { idsIn } from '../support/paging.ts';
import { PATIENT, useRedis } from '../support/stores.ts';
import { createTable, idsOf, range } from '../support/table.ts';
import { restore } from './restore.ts';
import sample from './v3-actions.json' with { type: 'json' };

// What format version 3 left behind of a lazy list of 50 rows. Row 0 was inserted before it grew, and
// rows 7 and 8 were away when its forms and handles were made. Never write it again: add a version.

const redis = useRedis();
const ALL = [...range(1, 50), 0];
const COUNTED = ALL.filter((id) => id !== 7 && id !== 8);

function appOn(store, table) {
  const options = { store, owner: () => 'ada', path: '/orders', perPage: 3, snapshot: 'lazy' };
  const orders = dogear(options)(() => table.source());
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
  return { get: send('get'), post: send('post') };
}

async function reopen(away = []) {
  await redis.client.flushall();
  for (const [key, record] of Object.entries(sample.records))
    await restore(redis.client, key, record);
  const [store, table] = [redisStore(redis.client, PATIENT), createTable(50)];
  table.insert(0);
  table.remove(away);
  const job = (handle) => idsIn(createPaginator({ store }).batches(table.source(), { handle }));
  return { ...appOn(store, table), job };
}

test('its links lead to their rows, and the late row is still last', async () => {
  const { get } = await reopen([7, 8]);
  expect(idsOf((await get(sample.next)).body)).toEqual([12, 13, 14]);
  expect((await get(sample.last)).body).toMatchObject({
    items: [{ id: 0 }],
    outOfOrder: true,
    rebuilt: false,
  });
});

test('its form and its confirmation go through, unless rows are back', async () => {
  for (const url of [sample.form, sample.confirmUrl]) {
    await (await reopen([7, 8])).post(url).expect(200, COUNTED);
    await (await reopen()).post(url).expect(409);
  }
});

test('its handles give no more rows than they counted', async () => {
  expect(await (await reopen([7, 8])).job(sample.pageHandle)).toEqual(COUNTED);
  const { job } = await reopen();
  expect(await job(sample.handle)).toEqual(COUNTED);
  await expect(job(sample.pageHandle)).rejects.toMatchObject({ status: 409 });
});

test('its selections work, and its ticks outlive the snapshot', async () => {
  const { post } = await reopen([7, 8]);
  const url = sample.form.replace('/all', '/chosen');
  await post(url)
    .send(sample.allBut)
    .expect(
      200,
      COUNTED.filter((id) => id !== 9),
    );
  await redis.client.flushall();
  await post(url).send(sample.ticks).expect(200, [9]);
});
