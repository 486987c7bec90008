import fastify from 'fastify';
import { expect, onTestFinished } from 'vitest';
import { idAt } from '../../packages/core/src/ids/pack.ts';
import { createPaginator } from '../../packages/core/src/index.ts';
import { dogear, errorHandler } from '../../packages/fastify/src/index.ts';
import { idsIn } from './paging.ts';
import { createTable, idsOf, range } from './table.ts';

/** A list, its record page and its bulk action, over whatever `site.source` is at the time. */
export async function startSite({ store, ...options }) {
  const site = { source: undefined, snapshots: new Map() };
  const note = ({ key }, { list }) =>
    site.snapshots.set(
      key,
      range(0, list.count - 1).map((at) => idAt('int32', list, at)),
    );
  const watched = {
    ...store,
    create: (ref, content) => note(ref, content) && store.create(ref, content),
    append: (ref, seen, content) => note(ref, content) && store.append(ref, seen, content),
  };
  const app = fastify();
  onTestFinished(() => app.close());
  await app.register(dogear, { store: watched, owner: () => 'ada', path: '/orders', ...options });
  app.setErrorHandler(errorHandler());
  const orders = app.paginate(() => site.source);
  app.get('/orders', { preHandler: orders }, async ({ page }, { locals: { pager } }) => ({
    ...page,
    model: pager.model(),
    places: page.items.map((row) => pager.urlFor(`/orders/${row.id}`, row)),
    query: pager.urlFor('/').slice(1),
    handle: page.handle,
  }));
  app.get('/orders/:id', async (request) => {
    const id = Number(request.params.id);
    const place = await orders.place(request, id);
    const to = (row) => row && place.urlFor(`/orders/${row.id}`, row);
    return {
      id,
      prevUrl: to(place?.prev),
      nextUrl: to(place?.next),
      back: orders.returnUrl(request),
    };
  });
  app.post('/act', async (request) => {
    const batches = await orders.batches(request, { selection: request.body });
    const [ids, { totalCount, goneCount, skipped }] = [await idsIn(batches), batches];
    return { ids, totalCount, goneCount, skipped };
  });
  app.post('/enqueue', async (request) => ({
    handle: await orders.handle(request, { selection: request.body }),
  }));
  const send = async (request) => {
    const response = await app.inject(request);
    return { status: response.statusCode, ...response.json() };
  };
  site.get = (url) => send({ url, headers: { accept: 'text/html' } });
  site.post = (url, payload) => send({ method: 'POST', url, payload });
  site.job = (handle) =>
    idsIn(createPaginator({ store: watched }).batches(site.source, { handle }));
  return site;
}

/** One browser tab on a table of its own, and what must be true of the snapshot that it is on. */
export class Reader {
  /** The page on screen. */
  page;
  /** Nothing has happened since the snapshot was taken, so every offer must hold exactly. */
  isSettled = false;
  hasExpired = false;
  /** Forms left open, handles in a queue, and the rows ticked on any page. */
  forms = [];
  jobs = [];
  ticks = new Set();
  expiries = 0;
  /** The rows that have left the filter at some time. */
  toggled = new Set();
  site;
  #expire;
  #changes = 0;
  #misses = null;

  constructor(site, count, expire) {
    this.site = site;
    this.#expire = expire;
    this.count = count;
    this.table = createTable(count);
    const { load, ...source } = this.table.source();
    const isMissed = ({ id }) => this.#misses?.(id);
    site.source = {
      ...source,
      load: async (asked) => (await load(asked)).filter((row) => !isMissed(row)),
    };
  }

  /** The snapshot's ids, in order. */
  get members() {
    return this.site.snapshots.get(this.page.cursorId);
  }

  changed = () => {
    this.isSettled = false;
    return ++this.#changes;
  };

  async expire() {
    await this.#expire();
    this.hasExpired = true;
    this.expiries++;
  }

  async whileMissing(isMissed, request) {
    this.#misses = isMissed;
    await request();
    this.#misses = null;
    this.changed();
  }

  /** The snapshot's ids that match now, and `also` in any case. */
  matching(also?) {
    return this.members.filter((id) => id === also || this.table.rows.get(id)?.state === 'open');
  }

  submit({ action, hidden, name }, value) {
    const fields = [...hidden.map((field) => [field.name, field.value]), [name, value]];
    return `${action}?${new URLSearchParams(fields)}`;
  }

  /** A request that leaves the page on screen as it is. */
  async peek(url) {
    const response = await this.site.get(url);
    expect(response.status).toBe(200);
    return response;
  }

  async go(url) {
    const page = await this.peek(url);
    if (page.cursorId !== this.page?.cursorId) {
      if (this.isSettled) expect(page.restarted).toBe(false);
      [this.isSettled, this.hasExpired] = [true, false];
    }
    this.page = page;
    if (!this.#misses) {
      const [matching, shown] = [this.matching(), idsOf(page)];
      const start = matching.indexOf(shown[0]);
      expect(shown).toEqual(matching.slice(start, start + shown.length));
      expect(shown.length > 0).toBe(matching.length > 0);
      if (!page.prevPage) expect(shown[0]).toBe(matching[0]);
      if (!page.nextPage) expect(shown.at(-1)).toBe(matching.at(-1));
      if (page.nextPage && page.prevPage) expect(shown).toHaveLength(page.perPage);
    }
    return page;
  }
}
