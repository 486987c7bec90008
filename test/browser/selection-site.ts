import { readFileSync } from 'node:fs';
import { Eta } from 'eta';
import express from 'express';
import { expect } from 'vitest';
import { fromArray } from '../../packages/core/src/index.ts';
import { errorHandler } from '../../packages/express/src/index.ts';
import { paginateWith } from '../../packages/views/test/site.ts';
import { idsIn } from '../support/paging.ts';
import { range } from '../support/table.ts';
import { frame, useTabs } from './site.ts';

const script = readFileSync(new URL('../../packages/views/assets/selection.js', import.meta.url));

const LIST = `<% const { page, pager, path, htmx, more } = it %>
<section id="<%= path %>" aria-label="<%= path %>">
  <form method="post" action="<%= pager.urlFor('/' + path + '/close') %>" <%~ it.formAttributes ?? '' %>>
    <input type="hidden" name="_csrf" value="secret">
    <%~ pager.checkbox() %> <%~ pager.selection() %> <button>Close</button>
    <div id="<%= path %>-rows">
      <% for (const row of page.items) { %><p><%~ pager.checkbox(row, { label: 'Row ' + row.n }) %></p><% } %>
    </div>
  </form>
  <%~ more ? pager.moreLink({ htmx: { target: '#' + path + '-rows' } }) : pager.nav({ htmx, label: path }) %>
  <%~ pager.sortLink('n', 'Sort', { htmx, isDefault: true }) %>
  <a href="<%= pager.searchUrl({ [path]: 'even' }) %>">Even</a>
</section>`;

/** Gives the function that opens a shop with a list of orders and, if asked, one of users. */
export function useShop() {
  const openTab = useTabs();
  return async (library, settings = {}) => {
    const { count = 100, toId = (n) => n, both, locals = {}, context, ...options } = settings;
    const rows = range(1, count).map((n) => ({ n, id: toId(n) }));
    const state = { owner: 'ada', refuses: false, acted: [], bodyBytes: 0 };
    const paginate = paginateWith({ path: '/', owner: () => state.owner, ...options });
    const names = both ? ['orders', 'users'] : ['orders'];
    const lists = names.map((name) => {
      const filters = (query) => ({
        isEven: query[name] === 'even',
        isBack: query[`${name}_dir`] === 'desc',
      });
      const source = (_, { filters: { isEven, isBack } }) =>
        fromArray((isBack ? rows.toReversed() : rows).filter(({ n }) => !isEven || n % 2 === 0));
      return paginate(source, { name, filters });
    });
    const draw =
      ({ pages, pagers }) =>
      (path) =>
        new Eta().renderString(LIST, { page: pages[path], pager: pagers[path], path, ...locals });
    const app = express()
      .use(express.urlencoded())
      .get('/selection.js', (_, res) => res.type('js').send(script))
      .get('/', ...lists, (_, res) =>
        res.send(
          frame(
            names.map(draw(res.locals)).join(''),
            '<script src="/selection.js" defer></script>',
          ),
        ),
      )
      .post('/:name/close', async (req, res) => {
        expect(req.body._csrf).toBe('secret');
        if (state.refuses) return res.status(422).send(frame('<a href="/">Not allowed</a>'));
        const list = lists[names.indexOf(req.params.name)];
        state.acted.push(await idsIn(list.batches(req, { selection: req.body })));
        state.bodyBytes = Number(req.get('content-length'));
        res.redirect(303, list.returnUrl(req));
      })
      .use(errorHandler());
    const { tab } = await openTab(library, app, '/', context);

    function controlsOf(name) {
      const section = tab.getByRole('region', { name });
      const named = (role) => (label) =>
        section.getByRole(role, { name: label, exact: typeof label === 'string' });
      return {
        box: named('checkbox'),
        row: (n) => named('checkbox')(`Row ${n}`),
        press: (label) => named('button')(label).click(),
        button: named('button'),
        follow: (label) => named('link')(label).click(),
        says: (text) =>
          expect
            .poll(() => section.getByRole('status').textContent(), { timeout: 20_000 })
            .toMatch(text),
      };
    }
    const gets = (...actions) =>
      expect.poll(() => state.acted, { timeout: 20_000 }).toEqual(actions);
    return { tab, state, gets, ...controlsOf('orders'), users: controlsOf('users') };
  };
}
