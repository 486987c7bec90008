import { createTable } from './table.ts';

const actionOf = ({ action, hidden }) =>
  `${action}?${new URLSearchParams(hidden.map(({ name, value }) => [name, value]))}`;

/** An app with one list at /orders, and a client whose `open` gives the page as a browser gets it. */
export async function serveOrders(
  serve,
  count,
  options = {},
  { path = '/orders', more, ...settings } = {},
) {
  const table = createTable(count);
  const client = await serve(
    options,
    (app) => {
      const orders = app.paginate((req, { args }) => table.source({ ...req.query, ...args }));
      app.route('get', path, [orders], (req, { pager }) => ({
        ...orders.page(req),
        query: req.query,
        nav: pager.nav(),
        info: pager.info(),
        jump: pager.model().jumpForm && actionOf(pager.model().jumpForm),
        places: req.page.items.map((row) => pager.urlFor(`/orders/${row.id}`, row)),
      }));
      more?.({ ...app, orders, table });
    },
    settings,
  );
  const open = async (url, headers?) => (await client.browse(url, headers).expect(200)).body;
  return { ...client, table, open };
}
