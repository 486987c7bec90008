import { describe, expect, test } from 'vitest';
import { example } from '../../packages/views/test/docs.ts';
import { queryOf } from '../../packages/views/test/site.ts';
import { range } from '../support/table.ts';
import { holdBack, useSite } from './site.ts';

const openSite = useSite();
const PAGED = example('eta', 'jumpForm({ htmx })');
const MORE = example('eta', 'moreLink(');
const TALL = MORE.replace('<td>', '<td height="200">');
const ORDERS = /\/orders/;

describe.each(['htmx 2', 'htmx 4'])('%s with the browser script', (library) => {
  const open = (template, options = {}) =>
    openSite(library, template, { script: true, ...options });
  const retry = (tab) => tab.getByRole('alert').getByRole('button', { name: 'Try again' });

  async function goTo({ link, shows }, ...pages) {
    for (const page of pages) {
      await link('Next').click();
      await shows(range(page * 10 - 9, page * 10));
    }
  }

  test.for([
    ['is offline', (route) => route.abort()],
    [
      'meets a broken proxy',
      (route) => route.fulfill({ status: 502, body: '<h1>Bad gateway</h1>' }),
    ],
    ['is told to slow down', (route) => route.fulfill({ status: 429, body: 'Slow down' })],
  ])('a Next that %s says so, keeps the page, and can be tried again', async ([, fail]) => {
    const { tab, link, shows } = await open(PAGED);
    await tab.route(ORDERS, fail);
    await link('Next').click();
    expect(await tab.getByRole('alert').innerText()).toBe('That could not be loaded. Try again');
    await Promise.all([tab.waitForRequest(ORDERS), retry(tab).click()]);
    await retry(tab).waitFor();
    await shows(range(1, 10));
    expect([queryOf(tab.url()), await tab.title()]).toEqual([{}, 'Page 1']);
    await tab.unroute(ORDERS);
    await retry(tab).click();
    await shows(range(11, 20));
    expect(await tab.getByRole('alert').count()).toBe(0);
  });

  test("a form's failure is told in the reader's language, and it is sent again", async () => {
    const { tab, shows } = await open(PAGED, { locale: 'de' });
    await tab.context().setOffline(true);
    await tab.getByLabel('Gehe zu Seite').fill('7');
    await tab.keyboard.press('Enter');
    await tab.getByText('Das Laden ist fehlgeschlagen.').waitFor();
    await tab.context().setOffline(false);
    await tab.getByRole('button', { name: 'Erneut versuchen' }).click();
    await shows(range(61, 70));
  });

  test('a failure in Arabic has its language and direction', async () => {
    const { tab } = await open(PAGED, { locale: 'ar' });
    await tab.route(ORDERS, (route) => route.abort());
    await tab.locator('[rel=next]').click();
    expect(await tab.getByRole('alert').evaluate((it) => [it.lang, it.dir])).toEqual(['ar', 'rtl']);
  });

  test.for([
    ['Next', PAGED, range(11, 20)],
    ['Load more', MORE, range(1, 20)],
  ])('a "%s" that hangs shows as busy, and in the end fails', async ([name, template, rows]) => {
    const { tab, link, shows } = await open(template);
    const busy = tab.locator('[aria-busy=true]');
    await tab.clock.install();
    await tab.route(ORDERS, () => {}, { times: 1 });
    await Promise.all([tab.waitForRequest(ORDERS), link(name).click()]);
    const opacity = () => busy.evaluate((it) => getComputedStyle(it).opacity);
    await expect.poll(opacity, { timeout: 20_000 }).toBe('0.5');
    await tab.clock.runFor(60_000);
    await retry(tab).waitFor();
    expect([await busy.count(), await tab.evaluate(() => document.getAnimations())]).toEqual([
      0,
      [],
    ]);
    await retry(tab).click();
    await shows(rows);
    await expect.poll(() => busy.count()).toBe(0);
  });

  test.for(['Try again', 'Load more'])(
    'the second half of a double click on "%s" hits nothing',
    async (name) => {
      const wide = '<td><a href="/elsewhere"><svg width="600" height="40"></svg></a>';
      const { tab, link, shows, requests, loads } = await open(MORE.replace('<td>', wide));
      if (name === 'Try again') {
        await tab.route(ORDERS, (route) => route.abort(), { times: 1 });
        await link('Load more').click();
      }
      await tab.getByText(name).hover();
      for (const clickCount of [1, 2]) {
        await tab.mouse.down({ clickCount });
        await tab.mouse.up({ clickCount });
        await shows(range(1, 20));
      }
      await link('Load more').click();
      await shows(range(1, 30));
      expect([requests.includes('/elsewhere'), loads.length]).toEqual([false, 1]);
    },
  );

  test('after a failure, "Load more" loads by its button and by scrolling', async () => {
    const { tab, shows } = await open(TALL.replace(' } })', ' }, onScroll: true })'));
    // Waits for a frame, in which the browser notes what is in view.
    const scroll = (y) =>
      tab.evaluate(async (top) => {
        scrollTo(0, top);
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      }, y);
    async function failOnce() {
      await tab.context().setOffline(true);
      await scroll(99_999);
      await retry(tab).waitFor();
      await tab.context().setOffline(false);
    }
    await failOnce();
    await scroll(0);
    await scroll(99_999);
    await shows(range(1, 20));
    await failOnce();
    await retry(tab).click();
    await shows(range(1, 30));
  });

  test('Back during a load leaves rows, URL and title in agreement', async () => {
    const site = await open(PAGED);
    const { tab, link, shows } = site;
    await goTo(site, 2, 3);
    const slow = await holdBack(tab, /page=40/);
    await link('Last').click();
    await slow.sent;
    await Promise.all([tab.waitForEvent('requestfailed'), tab.goBack()]);
    slow.release();
    await shows(range(11, 20));
    await expect.poll(() => tab.title()).toBe('Page 2');
    expect([queryOf(tab.url()).page, await tab.getByRole('alert').count()]).toEqual(['2', 0]);
  });

  test('a Back that htmx cannot fetch is left to the browser', async () => {
    const site = await open(PAGED, { config: { historyCacheSize: 0 } });
    const { tab, shows, loads } = site;
    await goTo(site, 2, 3);
    await tab.route(ORDERS, (route) =>
      route.request().isNavigationRequest() ? route.continue() : route.abort(),
    );
    await Promise.all([tab.waitForEvent('load'), tab.evaluate(() => history.back())]);
    await shows(range(11, 20));
    expect(loads).toHaveLength(2);
  });

  // Odd and even pages have rows of different heights.
  const uneven = (heights) => `<div id="orders"><table>
    <% for (const { id } of it.page.items) { %><tr><td height="<%= ${heights}[it.page.number % 2] %>"><%= id %></td></tr><% } %>
    </table><%~ it.pager.nav({ htmx: { target: '#orders' } }) %></div><svg height="HEIGHT"></svg>`;

  async function tapper(heights, below) {
    const browser = { viewport: { width: 390, height: 800 }, hasTouch: true };
    const site = await open(uneven(heights).replace('HEIGHT', below), { browser });
    await site.tab.clock.setFixedTime(0);
    // Chromium's own scroll anchoring sometimes does the job, and would hide a fault.
    await site.tab.evaluate(() =>
      document.documentElement.style.setProperty('overflow-anchor', 'none'),
    );
    await site.link('Next').evaluate((next) => next.scrollIntoView({ block: 'center' }));
    const { x, y, height } = await site.link('Next').boundingBox();
    return { ...site, tap: () => site.tab.touchscreen.tap(x + 3, y + height / 2) };
  }

  test('taps on Next in one spot go forward, although rows differ in height', async () => {
    const { tap, shows } = await tapper('[110, 100]', 900);
    for (const page of [2, 3, 4, 5]) {
      await tap();
      await shows(range(page * 10 - 9, page * 10));
    }
  });

  test('where the page cannot scroll, a tap that would go elsewhere does nothing', async () => {
    const { tab, tap, shows, link } = await tapper('[40, 30]', 0);
    await tab.evaluate(() => {
      window.reached = 0;
      document.addEventListener('click', () => reached++, true);
    });
    await tap();
    await shows(range(11, 20));
    await tap();
    expect(await tab.evaluate(() => reached)).toBe(1);
    await tab.clock.setFixedTime(2000);
    await link('Next').tap();
    await shows(range(21, 30));
  });

  test('Enter on "Load more" puts the focus on the first new row, on screen', async () => {
    const { tab, link, shows } = await open(TALL, { count: 25 });
    const focused = () =>
      tab.evaluate(() => {
        const { top, bottom } = document.activeElement.getBoundingClientRect();
        return [document.activeElement.textContent, bottom > 0 && top < innerHeight];
      });
    for (const [first, last] of [
      [11, 20],
      [21, 25],
    ]) {
      await link('Load more').press('Enter');
      await shows(range(1, last));
      await expect.poll(focused).toEqual([String(first), true]);
    }
  });

  test('an error takes no URL, so a reload shows the list', async () => {
    const { tab, link, shows, faults } = await open(PAGED, { onExpired: 'strict', script: false });
    faults.expire();
    await link('Next').click();
    await link('Search again').waitFor();
    expect([queryOf(tab.url()), await tab.title()]).toEqual([{}, 'Page 1']);
    await tab.reload();
    await shows(range(1, 10));
  });

  test('expiry, Next, a reload and Back lead to the list', async () => {
    const site = await open(PAGED, { onExpired: 'strict', layout: true });
    const { tab, link, shows, faults } = site;
    await goTo(site, 2);
    faults.expire();
    await link('Next').click();
    await link('Search again').waitFor();
    expect((await tab.reload()).status()).toBe(410);
    await tab.goBack();
    await shows(range(1, 10));
    expect(await tab.locator('[aria-busy]').count()).toBe(0);
    expect([queryOf(tab.url()), await link('Search again').count()]).toEqual([{}, 0]);
  });

  test("an app's own boosted link to an expired list gets the whole layout", async () => {
    const template = '<a hx-boost="true" href="/orders?cursor_id=gone">Old</a>';
    const { tab, link, loads } = await open(template, { onExpired: 'strict', layout: true });
    await link('Old').click();
    await tab.locator('body > main > .dogear-error').waitFor();
    await expect.poll(() => tab.title()).toBe('This list has expired');
    expect([await tab.locator('header').count(), loads.length]).toEqual([1, 1]);
  });
});
