import { describe, expect, test } from 'vitest';
import { example } from '../../packages/views/test/docs.ts';
import { range } from '../support/table.ts';
import { holdBack, useSite } from './site.ts';

const openSite = useSite();
const NEWS = example('eta', 'pager.news(');
const PAGED = example('eta', 'jumpForm({ htmx })').replace('<ul>', `${NEWS}<ul>`);

describe.each(['htmx 2', 'htmx 4'])('news under %s', (library) => {
  async function open(options = {}, template = PAGED) {
    const site = await openSite(library, template, { count: 25, script: true, ...options });
    const { tab } = site;
    await tab.clock.install();
    await tab.reload();
    const isIdle = () =>
      expect.poll(() => tab.locator('.htmx-request').count(), { timeout: 20_000 }).toBe(0);
    async function poll() {
      await isIdle();
      await Promise.all([tab.waitForResponse(/\/news/), tab.clock.runFor(10_100)]);
      await isIdle();
    }
    const says = (text) =>
      expect.poll(() => tab.getByRole('status').innerText(), { timeout: 20_000 }).toBe(text);
    return { ...site, poll, says };
  }

  test('is told once, keeps the focus, survives a page turn, and ends with a new sort', async () => {
    const { tab, table, link, shows, poll, says } = await open();
    table.insert(26);
    await poll();
    await says('1 new item. Show what is new');
    const first = await link('Show what is new').elementHandle();
    await first.focus();
    await poll();
    expect(await first.evaluate((it) => it === document.activeElement)).toBe(true);
    table.insert(27);
    await poll();
    await says('2 new items. Show what is new');
    expect(await tab.locator(':focus').innerText()).toBe('Show what is new');

    const slow = await holdBack(tab, /\/news/);
    await link('Next').click();
    await shows(range(11, 20));
    await slow.sent;
    await says('2 new items. Show what is new');
    slow.release();
    table.insert(28);
    await poll();
    await says('3 new items. Show what is new');

    await tab.getByLabel('Per page').selectOption('20');
    await tab.getByRole('button', { name: 'Apply' }).click();
    await shows(range(1, 20));
    expect(await link('Show what is new').getAttribute('href')).toBe('/orders?per_page=20&page=2');
    await link('Placed').click();
    await says('');
    await poll();
    await says('');
  });

  test('an empty list is told of its first row, however long it has waited', async () => {
    const { table, faults, link, shows, poll, says } = await open({ count: 0 });
    faults.expire();
    table.insert(1);
    await poll();
    await says('1 new item. Show what is new');
    await link('Show what is new').click();
    await shows([1]);
  });

  test('changes nothing else, whether rows go, the store fails or the list expires', async () => {
    const { tab, table, faults, link, shows, poll, says } = await open({ url: '/orders?page=3' });
    const rest = async () => [
      await tab.locator('#orders > :not([role=status])').allInnerTexts(),
      await tab.title(),
      tab.url(),
    ];
    const before = await rest();
    table.remove(range(1, 25));
    table.insert(26);
    await poll();
    await says('1 new item. Show what is new');
    faults.isDown = true;
    await poll();
    await says('1 new item. Show what is new');
    faults.isDown = false;
    faults.expire();
    await poll();
    await says('This list has expired – Refresh');
    expect(await rest()).toEqual(before);
    await link('Refresh').click();
    await shows([26]);
  });

  test('stays, and goes on, through "Load more"', async () => {
    const { table, link, shows, poll, says } = await open({}, NEWS + example('eta', 'moreLink('));
    table.insert(26);
    await poll();
    await link('Load more').click();
    await shows(range(1, 20));
    await says('1 new item. Show what is new');
    table.insert(27);
    await poll();
    await says('2 new items. Show what is new');
  });

  test('adds no field to a form around it, and takes none from it', async () => {
    const template = `<form><input name="q" value="typed">${NEWS}</form>`;
    const { tab, requests, poll } = await open({}, template);
    await poll();
    expect(requests.at(-1)).toMatch(/^\/orders\/news\?(?!.*typed).*dogear_told=0$/);
    expect(await tab.evaluate(() => [...new FormData(document.forms[0]).keys()])).toEqual(['q']);
  });
});
