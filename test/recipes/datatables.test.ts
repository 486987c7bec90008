import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../servers/browser.ts';
import { as, insert, series, serve, writeRecipes } from './project.ts';

const { folder, load } = await writeRecipes();
await copyFile(
  join(folder, 'node_modules/datatables.net/js/dataTables.min.js'),
  join(folder, 'public/dataTables.min.js'),
);
const invoices = (await load('data')).invoicesOf(1);
const origin = await serve((await load('datatables')).app);
const browser = await launchBrowser();
afterAll(() => browser.close());

const original = [...invoices];
let tab: Page;

const ids = async () =>
  (await tab.locator('tbody td:first-child').allTextContents()).map((text) => Number(text));
const shows = (expected) => expect.poll(ids, { timeout: 30_000 }).toEqual(expected);
const info = () => tab.locator('.dt-info').textContent();
const sortByTotal = () => tab.locator('th', { hasText: 'Total' }).click();

/** A row arrives before every click. */
function turn(to) {
  insert(invoices);
  return tab.locator(`.dt-paging [data-dt-idx="${to}"]`).click();
}

beforeEach(async () => {
  invoices.splice(0, invoices.length, ...original);
  tab = await browser.newPage({ locale: 'en-US', extraHTTPHeaders: as('ann') });
  await tab.goto(origin);
  await shows(series(100, 10, -1));
  return () => tab.close();
});

test('paging shows each row once while rows are inserted', async () => {
  for (let first = 90; first > 0; first -= 10) {
    await turn('next');
    await shows(series(first, 10, -1));
  }
  expect(await info()).toBe('Showing 91 to 100 of 100 entries');
  await turn('first');
  await shows(series(100, 10, -1));
});

test('a change of length keeps the snapshot', async () => {
  await turn(3);
  await shows(series(70, 10, -1));
  await tab.locator('.dt-length select').selectOption('25');
  await shows(series(75, 25, -1));
  await turn('next');
  await shows(series(50, 25, -1));
});

test('each order takes a new snapshot, and pages on it', async () => {
  await sortByTotal();
  await expect.poll(() => tab.evaluate('table.ajax.json().draw'), { timeout: 30_000 }).toBe(2);
  insert(invoices);
  await sortByTotal();
  await shows([101, ...series(1, 9)]);
  await turn('next');
  await shows(series(10, 10));
  // The third click takes the order away.
  await sortByTotal();
  await shows(series(102, 10, -1));
});

test('a search takes a new snapshot, and pages on it', async () => {
  insert(invoices);
  await tab.locator('.dt-search input').fill('Invoice 1');
  await shows([101, 100, ...series(19, 8, -1)]);
  await turn('next');
  await shows([11, 10, 1]);
  expect(await info()).toBe('Showing 11 to 13 of 13 entries');
});

test('a reload shows newer rows once the cursor is forgotten, and shows them as text', async () => {
  insert(invoices);
  invoices[0].title = '<b>Bold</b>';
  await tab.evaluate('current = {}; void table.ajax.reload()');
  await shows(series(101, 10, -1));
  expect(await tab.locator('tbody td').nth(1).textContent()).toBe('<b>Bold</b>');
});

test('an expired cursor goes on at the same offset', async () => {
  await tab.evaluate('current.cursor = "expired"');
  await turn('next');
  await shows(series(91, 10, -1));
  await turn('next');
  await shows(series(81, 10, -1));
});

test('a failed request is reported, and the table goes on', async () => {
  await tab.route('**/invoices?*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  const alerted = tab.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss();
    return dialog.message();
  });
  await turn('next');
  expect(await alerted).toContain('could not be loaded');
  await turn(2);
  await shows(series(80, 10, -1));
});
