import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs, seed } from '../support/property.ts';
import { range } from '../support/table.ts';
import { useShop } from './selection-site.ts';

const open = useShop();
const COUNT = 24;
const isDisabled = (n) => n % 7 === 0;

const KINDS = [
  ...['click', 'click', 'shift', 'app', 'pageBox', 'all', 'all', 'clear'],
  ...['page', 'page', 'sort', 'back', 'reload', 'copy', 'delete', 'storage', 'act'],
];
const aStep = fc.tuple(fc.constantFrom(...KINDS), fc.nat(99), fc.nat(99));
const walks = fc.sample(fc.noBias(fc.array(aStep, { minLength: 40, maxLength: 40 })), {
  seed,
  numRuns: runs(3),
});

const screenOf = (tab) =>
  tab.evaluate(() => ({
    count: Number.parseInt(document.querySelector('[role=status]').textContent, 10),
    boxes: [...document.querySelectorAll('[data-dogear-part=row]')].map((box) => [
      Number(box.value),
      box.checked,
    ]),
  }));

/** What the reader has chosen, worked out apart from the script. */
function createModel() {
  const model = {
    all: false,
    /** The ticked rows or, with `all`, the spared ones. */
    marked: new Set(),
    has: (n) => model.marked.has(n) !== model.all,
    set(rows, isOn) {
      for (const n of rows) model.marked[isOn === model.all ? 'delete' : 'add'](n);
    },
    reset: (all = false) => Object.assign(model, { all, marked: new Set() }),
  };
  return model;
}

test.for(walks.map((steps, nth) => ({ steps, nth: nth + 1 })))(
  'the count, the boxes and the rows of an action agree after each step of walk $nth',
  async ({ steps }) => {
    const locals = { attributesOf: (n) => ({ disabled: isDisabled(n) }) };
    const { tab, state, controlsOf } = await open(null, { count: COUNT, perPage: 6, locals });
    const model = createModel();
    let [isStorageBroken, depth] = [false, 0];

    const part = (name) => tab.locator(`[data-dogear-part=${name}]`);
    const box = (n) => tab.locator(`[data-dogear-part=row][value="${n}"]`);
    const shown = async () => (await screenOf(tab)).boxes.map(([n]) => n);
    async function load(go) {
      await Promise.all([tab.waitForEvent('load'), go()]);
      if (isStorageBroken) model.reset();
      isStorageBroken = false;
    }
    async function follow(link) {
      depth++;
      await load(() => link.click());
    }

    async function take([kind, a, b]) {
      const rows = (await shown()).filter((n) => !isDisabled(n));
      const [one, other] = [rows[a % rows.length], rows[b % rows.length]];
      if (kind === 'click' || kind === 'shift') {
        await box(one).click();
        model.set([one], !model.has(one));
        if (kind === 'click') return;
        await box(other).click({ modifiers: ['Shift'] });
        const between = rows.filter((n) => (n - one) * (n - other) <= 0);
        model.set(between, !model.has(other));
      } else if (kind === 'app') {
        await box(one).evaluate((it, fires) => {
          it.checked = !it.checked;
          if (fires) it.dispatchEvent(new Event('change', { bubbles: true }));
        }, b % 2);
        model.set([one], !model.has(one));
      } else if (kind === 'pageBox') {
        await part('page').click();
        model.set(rows, !rows.every(model.has));
      } else if (kind === 'all') {
        const isFull = await part('all').evaluate((it) => it.checked && !it.indeterminate);
        await part('all').click();
        model.reset(!isFull);
      } else if (kind === 'clear') {
        await part('clear').click();
        model.reset();
      } else if (kind === 'page') {
        const links = tab.locator('a[rel=next], a[rel=prev]');
        await follow(links.nth(a % (await links.count())));
      } else if (kind === 'sort') await follow(tab.locator('.dogear-sort'));
      else if (kind === 'back' && depth > 0) {
        depth--;
        await load(() => tab.goBack());
      } else if (kind === 'reload') await load(() => tab.reload());
      else if (kind === 'delete' && state.gone.size < 3) {
        // The reader comes back to this snapshot, which then knows of it.
        const url = await tab.locator('[aria-current]').getAttribute('href');
        state.gone.add(one);
        depth = 0;
        await load(() => tab.goto(url));
      } else if (kind === 'storage') {
        isStorageBroken = true;
        await tab.evaluate(() => {
          const { setItem } = Storage.prototype;
          Storage.prototype.setItem = function (...args) {
            if (this === sessionStorage) throw new DOMException('Full', 'QuotaExceededError');
            setItem.apply(this, args);
          };
        });
      } else if (kind === 'act') {
        await follow(tab.getByRole('button', { name: 'Close' }));
        expect(state.acted.at(-1).toSorted((x, y) => x - y)).toEqual(chosen());
        model.reset();
      } else if (kind === 'copy' && !isStorageBroken) {
        const [copy] = await Promise.all([
          tab.waitForEvent('popup'),
          tab.evaluate(() => void window.open(location.href)),
        ]);
        await copy.waitForLoadState();
        await Promise.all([copy.waitForEvent('load'), controlsOf('orders', copy).press('Close')]);
        expect(state.acted.at(-1).toSorted((x, y) => x - y)).toEqual(chosen());
        await copy.close();
        await controlsOf('orders').says(/^0 selected$/);
        model.reset();
      }
    }

    const chosen = () => range(1, COUNT).filter((n) => model.has(n) && !state.gone.has(n));
    const preview = () =>
      tab.$eval('form', async (form) => {
        const body = new URLSearchParams(new FormData(form));
        const url = form.action.replace('/close', '/preview');
        return (await fetch(url, { method: 'POST', body })).json();
      });

    for (const [nth, step] of steps.entries()) {
      await take(step);
      model.set((await shown()).filter(isDisabled), false);
      const rows = (await preview()).toSorted((x, y) => x - y);
      const { count, boxes } = await screenOf(tab);
      expect({ rows, count, boxes }, JSON.stringify(steps.slice(0, nth + 1))).toEqual({
        rows: chosen(),
        count: chosen().length,
        boxes: boxes.map(([n]) => [n, model.has(n)]),
      });
    }
  },
);
