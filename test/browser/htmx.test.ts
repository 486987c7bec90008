import { describe, expect, test } from 'vitest';
import { example } from '../../packages/views/test/docs.ts';
import { queryOf } from '../../packages/views/test/site.ts';
import { range } from '../support/table.ts';
import { heard, holdBack, useSite } from './site.ts';

const open = useSite();
const PAGED = example('eta', 'jumpForm({ htmx })');
const RELOADING = example('eta', 'saved from:body');
const MORE = example('eta', 'moreLink(');
const strict = { onExpired: 'strict' };

describe.each(['htmx 2', 'htmx 4'])('%s', (library) => {
  test('links and forms take no inherited value, and history follows them', async () => {
    const suffix = library === 'htmx 4' ? ':inherited' : '';
    const { tab, link, shows, requests, loads, table } = await open(
      library,
      `<input id="q" name="q" value="typed since">
       <div hx-include${suffix}="#q" hx-vals${suffix}='{"extra":1}' hx-params="not q">${PAGED}</div>`,
      { url: '/orders?q=pump' },
    );
    await link('Next').click();
    await shows(range(11, 20));
    await tab.getByLabel('Go to page').fill('7');
    await tab.keyboard.press('Enter');
    await shows(range(61, 70));
    expect(await heard(tab)).toBe('Go to page: Showing 61–70 of 400 items.');
    await tab.getByLabel('Per page').selectOption('50');
    await tab.getByRole('button', { name: 'Apply' }).click();
    await shows(range(51, 100));
    expect(requests.filter((url) => !/^\/orders\?q=pump(?!.*(q|extra)=)/.test(url))).toEqual([]);
    expect([table.limits.length, loads.length]).toEqual([1, 1]);

    await tab.goBack();
    await shows(range(61, 70));
    expect(await tab.getByLabel('Per page').inputValue()).toBe('10');
    await link('Next').click();
    await shows(range(71, 80));
    await tab.reload();
    await shows(range(71, 80));
  });

  test('the last click wins over a slow answer', async () => {
    const { tab, link, shows } = await open(library, PAGED);
    const slow = await holdBack(tab, /page=5/);
    await link('5').click();
    await slow.sent;
    const [aborted] = await Promise.all([tab.waitForEvent('requestfailed'), link('Last').click()]);
    await shows(range(391, 400));
    slow.release();
    expect([aborted.url(), tab.url()].map((url) => queryOf(url).page)).toEqual(['5', '40']);
  });

  test('Enter on Next goes on, to the end, and each range is announced', async () => {
    const { tab, link, shows, loads } = await open(library, PAGED, { count: 40 });
    await link('Next').focus();
    for (const from of [11, 21, 31]) {
      await tab.keyboard.press('Enter');
      await shows(range(from, from + 9));
      expect(await heard(tab)).toBe(`Next: Showing ${from}–${from + 9} of 40 items.`);
    }
    await link('2').press('Enter');
    await shows(range(11, 20));
    expect(await heard(tab)).toBe('2: Showing 11–20 of 40 items.');
    await link('Placed').press('Enter');
    await shows(range(1, 10));
    expect(await heard(tab)).toBe('Placed, sorted ascending: Showing 1–10 of 40 items.');
    expect(loads).toHaveLength(1);
  });

  test('a click for a new tab leaves this one alone', async () => {
    const { tab, link, shows } = await open(library, PAGED);
    const sent = [];
    tab.on('request', (request) => sent.push(request.url()));
    const opened = tab.context().waitForEvent('page');
    await link('3').click({ modifiers: ['ControlOrMeta'] });
    // htmx 4 cancels that click on every link.
    if (library === 'htmx 4') await link('3').click({ button: 'middle' });
    await (await opened).getByText('Showing 21–30').waitFor();
    await shows(range(1, 10));
    expect(sent).toEqual([]);
  });

  test('an outage shows inside the target, and leads on to the page asked for', async () => {
    const { tab, link, shows, faults } = await open(library, PAGED);
    faults.isDown = true;
    await link('Next').click();
    await tab.locator('#orders > .dogear-error').getByText('not available right now').waitFor();
    expect(await tab.locator('header').count()).toBe(1);
    faults.isDown = false;
    await link('Try again').click();
    await shows(range(11, 20));
  });

  test('Back onto an expired list loads a whole page', async () => {
    const config = { historyCacheSize: 0 };
    const { tab, link, shows, faults } = await open(library, PAGED, { ...strict, config });
    for (const from of [11, 21]) {
      await link('Next').click();
      await shows(range(from, from + 9));
    }
    faults.expire();
    const loaded = tab.waitForResponse((response) => response.request().isNavigationRequest());
    await Promise.all([tab.waitForEvent('load'), tab.evaluate(() => history.back())]);
    expect([(await loaded).status(), await tab.title()]).toEqual([410, 'This list has expired']);
    await link('Search again').click();
    await shows(range(1, 10));
  });

  test("a table from another route has the page's URL, and reloads in its place", async () => {
    const { tab, link, shows, requests, table } = await open(library, RELOADING);
    await link('Next').click();
    await shows(range(11, 20));
    expect(requests[1]).toMatch(/^\/orders\/table\?/);
    expect(new URL(tab.url()).pathname).toBe('/orders');
    table.remove([12]);
    await expect.poll(() => tab.locator('.htmx-settling').count()).toBe(0);
    await tab.locator('body').dispatchEvent('saved');
    await shows([11, ...range(13, 21)]);
    await tab.reload();
    await shows([11, ...range(13, 21)]);
    expect(table.limits).toHaveLength(1);
  });

  test('a list that reloads itself tells of new rows, and its link shows them', async () => {
    const settings = {
      countsNew: true,
      order: 'desc',
      itemName: { one: 'order', other: 'orders' },
    };
    const { tab, link, shows, table } = await open(library, RELOADING, settings);
    table.insert(401, 402, 403);
    await tab.locator('body').dispatchEvent('saved');
    await tab.getByText('3 new orders.').waitFor();
    await shows(range(391, 400).reverse());
    await link('Show what is new').click();
    await shows(range(394, 403).reverse());
    expect(await tab.locator('.dogear-notice').count()).toBe(0);
  });

  test('"Load more" appends each row once, whatever is clicked or deleted, and ends', async () => {
    const { tab, link, shows, table, requests } = await open(library, MORE, { count: 32 });
    const slow = await holdBack(tab, /page=2/);
    await link('Load more').dblclick();
    slow.release();
    await shows(range(1, 20));
    expect(await heard(tab)).toBe('Load more: Showing 11–20 of 32 items.');
    table.remove([3, 21]);
    await tab.keyboard.press('Enter');
    const rows = [...range(1, 20), ...range(22, 31)];
    await shows(rows);
    table.remove([32]);
    await link('Load more').click();
    await link('Load more').waitFor({ state: 'detached' });
    await shows(rows);
    expect([requests.length, new URL(tab.url()).search]).toEqual([4, '']);
  });

  test('the total and "Select all" follow the rows that "Load more" finds', async () => {
    const template = `<%~ it.pager.selection() %>${MORE}`;
    const { tab, link, shows, table } = await open(library, template, { count: 69, script: true });
    const texts = () => tab.locator('.dogear-label, .dogear-info').allInnerTexts();
    const says = (total) =>
      expect
        .poll(texts, { timeout: 20_000 })
        .toEqual(
          [`Select all ${total}`, `${total} items in all.`].map((text) =>
            expect.stringMatching(`^ ?${text}$`),
          ),
        );
    await link('Load more').click();
    await says(69);
    table.remove(range(21, 69));
    await link('Load more').click();
    await says(20);
    await shows(range(1, 20));
    expect(await link('Load more').count()).toBe(0);
  });

  test('scrolling loads more only when the link is in view', async () => {
    const spaced = MORE.replace('<td>', '<td height="200">').replace(
      ' } })',
      ' }, onScroll: true })',
    );
    const { tab, link, shows, requests } = await open(library, spaced, { count: 25 });
    for (const [index, last] of [20, 25].entries()) {
      expect(requests).toHaveLength(index + 1);
      await tab.keyboard.press('End');
      await shows(range(1, last));
    }
    await link('Load more').waitFor({ state: 'detached' });
  });

  test('an expired list keeps its loaded rows, and offers to search again', async () => {
    const { tab, link, shows, faults } = await open(library, MORE, strict);
    faults.expire();
    await link('Load more').click();
    await tab.locator('table + .dogear-error').getByText('Search again').waitFor();
    await shows(range(1, 10));
    expect(await link('Load more').count()).toBe(0);
  });
});

test("the plain error page's link is big enough for a finger", async () => {
  const { link } = await open(null, '', { ...strict, url: '/orders?cursor_id=gone' });
  expect((await link('Search again').boundingBox()).height).toBeGreaterThanOrEqual(24);
});

test('with no script, the same links and forms load whole pages', async () => {
  const { tab, link, shows } = await open(
    null,
    PAGED.replace('<ul>', '<ol>').replace('</ul>', '</ol>') + MORE,
  );
  await link('Load more').click();
  await shows(range(11, 20));
  await link('Next').click();
  await shows(range(21, 30));
  await tab.getByLabel('Per page').selectOption('50');
  await tab.getByRole('button', { name: 'Apply' }).click();
  await shows(range(1, 50));
  await tab.goBack();
  await shows(range(21, 30));
  expect(await tab.getByLabel('Per page').inputValue()).toBe('10');
});
