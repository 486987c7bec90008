import supertest from 'supertest';
import { afterAll, expect, test, vi } from 'vitest';
import { startRedis } from '../servers/redis.ts';
import { idsOf } from '../support/table.ts';
import { as, insert, series, writeRecipes } from './project.ts';

const { load } = await writeRecipes();
const invoices = (await load('data')).invoicesOf(1);
const redis = await startRedis();
vi.stubEnv('REDIS_URL', redis.url).stubEnv('SESSION_SECRET', 'for the test');
const { app, client } = await load('session');
afterAll(() => client.close().finally(redis.stop));

async function signIn(user) {
  const agent = supertest.agent(app);
  await agent.post('/login').set(as(user)).expect(204);
  return agent;
}

test('sessions and snapshots share one connection', async () => {
  const ann = await signIn('ann');
  const { next } = (await ann.get('/invoices').expect(200)).body.links;
  insert(invoices);
  const { body } = await ann.get(next).expect(200);
  expect([idsOf(body), body.meta.rebuilt]).toEqual([series(21, 20), false]);

  const prefixes = (await client.keys('*')).map((key) => key.split(':')[0]);
  expect(new Set(prefixes)).toEqual(new Set(['sess', 'dogear']));
  expect(await client.clientList()).toHaveLength(1);
});

test('a snapshot serves its user alone, in any session', async () => {
  const { next } = (await (await signIn('ann')).get('/invoices')).body.links;
  const rebuilt = async (user) => (await (await signIn(user)).get(next)).body.meta.rebuilt;
  expect(await Promise.all(['ann', 'bob', 'cy'].map(rebuilt))).toEqual([false, true, true]);
  await supertest(app).get(next).expect(401);
});
