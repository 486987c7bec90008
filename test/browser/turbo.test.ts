import { expect, test } from 'vitest';
import { example } from '../../packages/views/test/docs.ts';
import { queryOf } from '../../packages/views/test/site.ts';
import { range } from '../support/table.ts';
import { useSite } from './site.ts';

const open = useSite();
const FRAME = example('eta', '<turbo-frame');

test('a frame pages in place, and offers to search again when its list has expired', async () => {
  const { tab, link, shows, faults, loads } = await open('Turbo', FRAME, { onExpired: 'strict' });
  // A frame that advances is drawn first, and the visit to its URL ends later.
  const visit = (name) =>
    link(name).evaluate(
      (anchor) =>
        new Promise((resolve) => {
          addEventListener('turbo:load', () => resolve(null), { once: true });
          anchor.click();
        }),
    );
  await visit('Next');
  await shows(range(11, 20));
  expect(queryOf(tab.url()).page).toBe('2');
  faults.expire();
  await visit('7');
  await tab.locator('turbo-frame').getByText('This list has expired').waitFor();
  expect(await tab.locator('header').count()).toBe(1);
  await link('Search again').click();
  await shows(range(1, 10));
  expect(loads).toHaveLength(1);
});

test("a visit to an expired list shows the error in the app's layout", async () => {
  const template = '<a href="/orders?cursor_id=gone">Old</a>';
  const { tab, link, loads } = await open('Turbo', template, { onExpired: 'strict', layout: true });
  await link('Old').click();
  await tab.locator('main > .dogear-error').getByText('This list has expired').waitFor();
  expect([await tab.locator('header').count(), loads.length]).toEqual([1, 1]);
});

test('hovering prefetches no link that would take or grow a snapshot', async () => {
  const { tab, link, table, requests } = await open('Turbo', FRAME, { headIds: 30 });
  // Turbo announces each prefetch at once, and sends it after a delay.
  await tab.evaluate(() => {
    window.planned = [];
    addEventListener('turbo:before-prefetch', ({ target }) => planned.push(target.textContent));
  });
  for (const name of ['Id', 'Placed', 'Last']) await link(name).hover();
  await Promise.all([tab.waitForResponse(/page=2/), link('Next').hover()]);
  expect(await tab.evaluate(() => planned)).toEqual(['Next']);
  expect([requests.map((url) => queryOf(url).page), table.limits.length]).toEqual([
    [undefined, '2'],
    1,
  ]);
});

test('with the documented script, Back shows the page size of the rows', async () => {
  const { tab, shows } = await open('Turbo', FRAME.replaceAll('turbo-frame', 'div'));
  await tab.evaluate(example('js', 'form.reset()'));
  await tab.getByLabel('Per page').selectOption('50');
  await tab.getByRole('button', { name: 'Apply' }).click();
  await shows(range(1, 50));
  await tab.goBack();
  await shows(range(1, 10));
  await expect.poll(() => tab.getByLabel('Per page').inputValue()).toBe('10');
});
