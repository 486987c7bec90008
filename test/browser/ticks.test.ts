import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { script } from '../../packages/views/test/script.ts';
import { range } from '../support/table.ts';
import { useShop } from './selection-site.ts';

const open = useShop();
const PAGE = 'Select this page';
const SHIFT = { modifiers: ['Shift'] };
const isFifth = (n) => n % 5 === 0;
const others = (count) => range(1, count).filter((n) => !isFifth(n));

describe.each([
  ['disabled', { locals: { attributesOf: (n) => ({ disabled: isFifth(n) }) } }],
  ['hidden', { locals: { attributesOf: (n) => ({ hidden: isFifth(n) }) } }],
  ['not selectable', { selectable: ({ n }) => !isFifth(n) }],
])('where every fifth box is %s', (_, settings) => {
  test("the page's box and Shift pass over it", async () => {
    const { row, box, press, says, gets } = await open(null, settings);
    await box(PAGE).check();
    await says(/^8 selected$/);
    await press('Close');
    await says(/^0 selected$/);
    await row(1).click();
    await row(7).click(SHIFT);
    await press('Close');
    await gets(others(10), others(7));
  });
});

test('"all" leaves a disabled box unticked, takes no such row, and can be unticked', async () => {
  const { row, box, press, says, gets } = await open(null, { selectable: ({ n }) => !isFifth(n) });
  await box('Select all 100').check();
  await box('Select all 100').uncheck();
  await says(/^0 selected$/);
  await box('Select all 100').check();
  await says(/^98 selected$/);
  expect([await row(5).isChecked(), await row(5).isDisabled()]).toEqual([false, true]);
  await press('Close');
  await gets(others(100));
});

test('boxes that the app disables while it works keep their ticks', async () => {
  const { tab, box, press, gets } = await open(null);
  await box('Select all 100').check();
  await tab.$$eval('[type=checkbox]', (boxes) => boxes.map((it) => it.toggleAttribute('disabled')));
  await press('Close');
  await gets(range(1, 100));
});

test("the page's box passes over hidden rows, but not a box behind its label", async () => {
  const { tab, box, press, gets } = await open(null, { perPage: 20 });
  await tab.$$eval('#orders-rows p', (rows) => {
    for (const row of rows.slice(3)) row.hidden = true;
    const label = document.createElement('label');
    label.append('Styled', Object.assign(rows[0].firstChild, { hidden: true }));
    rows[0].append(label);
  });
  await box(PAGE).check();
  await press('Close');
  await gets([1, 2, 3]);
});

test.each(['change', 'no event'])('boxes that the app sets count, with %s', async (event) => {
  const { tab, row, gets } = await open(null);
  await row(1).check();
  await tab.$$eval(
    '[data-dogear-part=row]',
    (boxes, event) => {
      boxes.forEach((box, nth) => {
        box.checked = nth === 3 || nth === 4;
      });
      if (event === 'change') boxes[3].dispatchEvent(new Event('change'));
      boxes[0].form.submit();
    },
    event,
  );
  await gets([4, 5]);
});

test('a box that the server ticked counts, a cancelled click does not, and a reset does', async () => {
  const locals = { attributesOf: (n) => ({ checked: n === 2 }) };
  const { tab, row, says, press, gets } = await open(null, { locals });
  await says(/^1 selected$/);
  await row(3).check();
  await row(4).evaluate((it) => it.addEventListener('click', (event) => event.preventDefault()));
  await row(4).click();
  await says(/^2 selected$/);
  await tab.$eval('form', (form) => form.reset());
  await says(/^1 selected$/);
  await press('Close');
  await gets([2]);
});

test('a morph, which unticks every box, is no choice', async () => {
  const head = `<meta name="turbo-refresh-method" content="morph"><script src="/selection.js"></script>`;
  const { tab, row, box, press, gets } = await open('Turbo', { head });
  await box('Select all 100').check();
  await row(2).uncheck();
  await tab.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('turbo:morph', () => resolve(0));
        Turbo.visit(location.href, { action: 'replace' });
      }),
  );
  await press('Close');
  await gets([1, ...range(3, 100)]);
});

test('with storage full, an unticked row is spared, and no older selection comes back', async () => {
  const { tab, row, box, follow, press, says, gets } = await open(null);
  const fill = () =>
    tab.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++)
        try {
          sessionStorage.setItem(`filler ${key}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  await box('Select all 100').check();
  await fill();
  await row(2).uncheck();
  await follow('Next');
  await says(/^0 selected$/);
  await box('Select all 100').check();
  await fill();
  await row(12).uncheck();
  await says(/^99 selected$/);
  await press('Close');
  await gets(range(1, 100).filter((n) => n !== 12));
});

test("with storage denied, the page's boxes and the htmx half work", async () => {
  const locals = { htmx: { target: '#orders' } };
  const { tab, row, follow, press, says, gets } = await open('htmx 2', { locals });
  await tab.addInitScript(() => {
    const denied = {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    };
    Object.defineProperties(window, { sessionStorage: denied, localStorage: denied });
    Object.defineProperty(document, 'cookie', denied);
  });
  await tab.reload();
  await row(2).check();
  await tab.route(/page=2/, (route) => route.abort(), { times: 1 });
  await follow('Next');
  await press('Try again');
  await row(12).check();
  await says(/^2 selected$/);
  await press('Close');
  await gets([2, 12]);
});

test('a ticked row leaves the count while it is gone', async () => {
  const { tab, state, row, follow, press, says, gets } = await open(null);
  await follow('Next');
  for (const n of [11, 12, 13]) await row(n).check();
  state.gone.add(12);
  await tab.reload();
  await says(/^2 selected$/);
  await follow(/^Sort/);
  await says(/^2 selected$/);
  state.gone.clear();
  await press('Close');
  await gets([13, 11]);
});

test('it stays gone on a page too far away to say so, until it is back', async () => {
  const { tab, state, row, follow, says } = await open(null, { count: 60_000 });
  await follow('Next');
  const url = tab.url();
  for (const n of [11, 12]) await row(n).check();
  state.gone.add(12);
  await tab.reload();
  await follow('Last');
  await row(60_000).waitFor();
  await says(/^1 selected$/);
  state.gone.clear();
  await tab.request.get(url);
  await tab.reload();
  await says(/^2 selected$/);
});

test('a spared row that is gone is not taken off twice', async () => {
  const { tab, state, row, box, follow, press, says, gets } = await open(null, { count: 540 });
  await follow('Next');
  await box('Select all 540').check();
  await row(12).uncheck();
  state.gone.add(12);
  await tab.reload();
  await says(/^539 selected$/);
  await press('Close');
  await gets(range(1, 540).filter((n) => n !== 12));
});

test("a duplicated tab's ticks go with the action", async () => {
  const { tab, row, press, says, controlsOf } = await open(null);
  await row(1).check();
  const [copy] = await Promise.all([
    tab.waitForEvent('popup'),
    tab.evaluate(() => void window.open(location.href)),
  ]);
  await controlsOf('orders', copy).says(/^1 selected$/);
  await press('Close');
  await says(/^0 selected$/);
  await controlsOf('orders', copy).says(/^0 selected$/);
  expect(await tab.context().cookies()).toEqual([]);
});

test("the ticks go where no cookie arrives, as in another site's frame", async () => {
  const { tab, row, press, says, gets } = await open(null);
  await tab.addInitScript(() => Object.defineProperty(document, 'cookie', { value: '' }));
  await row(1).check();
  await press('Close');
  await gets([1]);
  await says(/^0 selected$/);
});

test('a search with no match, and so no form, ends the selection', async () => {
  const { tab, box, follow, says } = await open(null);
  await box('Select all 100').check();
  await follow('None');
  await tab.getByText('No items found.').waitFor();
  await tab.waitForLoadState();
  await follow('Any');
  await says(/^0 selected$/);
});

test('Enter on a box sends nothing, and the app hears each new count', async () => {
  const { tab, row, box } = await open(null);
  await tab.evaluate(() => {
    window.heard = [];
    addEventListener('submit', (event) => event.preventDefault() ?? heard.push('submit'));
    addEventListener('dogear:selection', ({ detail }) => heard.push(detail.count));
  });
  for (const control of [row(1), box(PAGE), box('Select all 100')]) {
    await control.press('Space');
    await control.press('Enter');
  }
  expect(await tab.evaluate(() => heard)).toEqual([1, 10, 100]);
});

test.each([
  [false, [2, 15]],
  [true, range(1, 100).filter((n) => n !== 2 && n !== 15)],
])('ticks that the released script stored still count (all: %s)', async (all, rows) => {
  const { tab, says, press, gets } = await open(null);
  await tab.$eval(
    '[data-dogear-part=bar]',
    ({ dataset }, all) => {
      const { list, search, filters } = JSON.parse(dataset.dogearSettings);
      const ticks = ['2', '15'].map((value) => [value, value]);
      const kept = { id: '1x2y3z', search, filters, all, ticks };
      sessionStorage.setItem(`dogear:${list}`, JSON.stringify(kept));
    },
    all,
  );
  await tab.reload();
  await says(`${rows.length} selected`);
  await press('Close');
  await gets(rows);
  await says(/^0 selected$/);
});

test('the script works as a module, and does nothing where there is no window', async () => {
  expect(runInNewContext(`${script}; Object.keys(globalThis)`)).toHaveLength(0);
  const head = '<script src="/selection.js" type="module"></script>';
  const { row, says } = await open(null, { head });
  await row(1).check();
  await says(/^1 selected$/);
});
