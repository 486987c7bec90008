import { expect, test } from 'vitest';
import { useRedis } from '../support/stores.ts';
import { createTable, idsOf, range } from '../support/table.ts';
import { reopenShop } from './shop.ts';
import sample from './v3-actions.json' with { type: 'json' };

// What format version 3 left behind of a lazy list of 50 rows. Row 0 was inserted before it grew, and
// rows 7 and 8 were away when its forms and handles were made. Never write it again: add a version.

const redis = useRedis();
const ALL = [...range(1, 50), 0];
const COUNTED = ALL.filter((id) => id !== 7 && id !== 8);

function reopen(away = []) {
  const table = createTable(50);
  table.insert(0);
  table.remove(away);
  return reopenShop(redis.client, sample.records, () => table.source());
}

test('its links lead to their rows, and the late row is still last', async () => {
  const { get } = await reopen([7, 8]);
  expect(idsOf((await get(sample.next)).body)).toEqual([12, 13, 14]);
  expect((await get(sample.last)).body).toMatchObject({
    items: [{ id: 0 }],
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
