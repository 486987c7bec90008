import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../servers/browser.ts';
import { as, insert, series, serve, writeRecipes } from './project.ts';

const { folder, load } = await writeRecipes();
await cp(
  join(folder, 'node_modules/htmx.org/dist/htmx.min.js'),
  join(folder, 'public/htmx.min.js'),
);
const contents = `import { createRoot } from 'react-dom/client';
  import { Invoices } from './table.js';
  const root = createRoot(document.querySelector('main'));
  window.search = (q) => root.render(<Invoices key={q} q={q} />);
  search('');`;
await build({
  stdin: { contents, loader: 'jsx', resolveDir: folder },
  tsconfigRaw: {},
  jsx: 'automatic',
  bundle: true,
  outfile: join(folder, 'public/table.js'),
});
await writeFile(join(folder, 'public/table.html'), '<main></main><script src="table.js"></script>');

const invoices = (await load('data')).invoicesOf(1);
const original = [...invoices];
const typing = await serve((await load('typing')).app);
const tables = await serve((await load('datatables')).app);
const browser = await launchBrowser();
afterAll(() => browser.close());

async function open(url, selector) {
  invoices.splice(0, invoices.length, ...original);
  const tab = await browser.newPage({ extraHTTPHeaders: as('ann') });
  onTestFinished(() => tab.close());
  await tab.goto(url);
  const titles = () => tab.locator(selector, { hasText: 'Invoice' }).allTextContents();
  const shows = (ids) =>
    expect.poll(titles, { timeout: 30_000 }).toEqual(ids.map((id) => `Invoice ${id}`));
  return { tab, shows };
}

test('typing starts a search at page 1, which is then paged on its own snapshot', async () => {
  const { tab, shows } = await open(`${typing}/invoices?page=3`, 'li');
  await shows(series(41, 20));
  await tab.getByLabel('Search').pressSequentially('Invoice 9');
  await shows([9, ...series(90, 10)]);
  await tab.getByLabel('Search').fill('Invoice');
  await shows(series(1, 20));
  insert(invoices);
  await tab.locator('a[rel=next]').click();
  await shows(series(21, 20));
  expect(await tab.getByLabel('Search').inputValue()).toBe('Invoice');
});

test('typing on cancels a search that has not been answered', async () => {
  const { tab, shows } = await open(`${typing}/invoices`, 'li');
  await tab.route(/q=1$/, () => {});
  await Promise.all([tab.waitForRequest(/q=1$/), tab.getByLabel('Search').fill('1')]);
  await Promise.all([tab.waitForEvent('requestfailed'), tab.getByLabel('Search').fill('10')]);
  await shows([10, 100]);
});

test('TanStack Table carries the cursor from page to page, and drops it for a new search', async () => {
  const { tab, shows } = await open(`${tables}/table.html`, 'td');
  await shows(series(100, 20, -1));
  for (const first of [80, 60, 40, 20]) {
    insert(invoices);
    await tab.getByText('Next').click();
    await shows(series(first, 20, -1));
  }
  expect(await tab.getByText('Next').isDisabled()).toBe(true);
  await tab.evaluate('search("Invoice 10")');
  await shows([104, 103, 102, 101, 100, 10]);
});

test('TanStack Table reports a failed request, and goes on', async () => {
  const { tab, shows } = await open(`${tables}/table.html`, 'td');
  await shows(series(100, 20, -1));
  await tab.route('**/invoices?*', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await tab.getByText('Next').click();
  await tab.getByRole('alert').waitFor();
  await tab.getByText('Next').click();
  await shows(series(60, 20, -1));
});
