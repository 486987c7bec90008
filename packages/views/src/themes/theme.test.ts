import { fileURLToPath } from 'node:url';
import { Eta } from 'eta';
import { expect, test } from 'vitest';
import { all, textOf, tree } from '../../test/dom.ts';
import { pagerAt, site } from '../../test/site.ts';
import { html, themes } from '../index.ts';

const options = {
  attributes: (url) => ({ 'hx-get': url, class: 'mine', rel: 'nofollow' }),
  fragment: 'top',
  htmx: { target: '#orders' },
};

const states = [
  ['the first page', '/orders?q="<b>', 400, {}],
  ['a middle page, in Arabic', '/orders?page=8', 400, { locale: 'ar' }],
  ['past a truncated end', '/orders?page=99&cursor_id=gone', 400, { maxIds: 200 }],
  ['a lazy head', '/orders', 400, { snapshot: 'lazy' }],
  ['no rows', '/orders', 0, {}],
];

async function agedPager([, url, count, listOptions]) {
  const { pager, page } = await (await site(count, listOptions)).open(url);
  page.takenAt = new Date(0);
  return pager;
}

test.for(states)('the model alone, sent through JSON, rebuilds every theme: %s', async (state) => {
  const pager = await agedPager(state);
  const model = JSON.parse(JSON.stringify(pager.model(options)));
  expect(model).toStrictEqual(pager.model(options));
  for (const [name, theme] of Object.entries(themes)) {
    const models = {
      nav: model.visible && model,
      info: model.summary,
      perPageForm: model.perPageForm,
      jumpForm: model.jumpForm,
    };
    for (const [part, data] of Object.entries(models)) {
      expect(data ? String(theme[part](data, theme)) : '').toBe(
        pager[part]({ ...options, theme: name }),
      );
    }
  }
});

test.for(states)('the Eta partial draws the default theme: %s', async (state) => {
  const pager = await agedPager(state);
  const eta = new Eta({ views: fileURLToPath(new URL('../../assets', import.meta.url)) });
  const drawn = eta.render('pager', { model: pager.model(options) });
  expect(tree(drawn)).toEqual(tree(pager.info(options) + pager.nav(options)));
  const { htmx } = options;
  expect(tree(eta.render('pager', { model: pager.model({ htmx }), selection: true }))).toEqual(
    tree(pager.selection({ htmx }) + pager.info({ htmx }) + pager.nav({ htmx })),
  );
});

test("a list's part inherits the default theme, and a call's part the list's", async () => {
  const gap = () => html`<hr>`;
  const pager = await pagerAt('/orders?page=8', 400, { theme: { gap, page: undefined } });
  expect(all(pager.nav(), 'hr')).toHaveLength(2);
  expect(all(pager.nav(), 'nav')[0].class).toBe('dogear-nav');

  const nav = pager.nav({ theme: { page: ({ label }) => `[${label}]` } });
  expect(textOf(nav)).toBe('First Previous [1] [6] [7] [8] [9] [10] [40] Next Last');
  expect(all(nav, 'hr')).toHaveLength(2);
  expect(all(pager.nav({ theme: 'bulma' }), 'hr')).toEqual([]);
  expect(textOf(pager.nav())).not.toContain('[');
});

test.for(Object.keys(themes))('%s draws its nav through the replaceable parts', async (theme) => {
  const pager = await pagerAt('/orders?page=8', 400, { theme });
  const parts = { page: () => 'p', gap: () => 'g', step: () => 's' };
  expect([...textOf(pager.nav({ theme: parts })).replaceAll(' ', '')].sort().join('')).toBe(
    'ggpppppppssss',
  );
});
