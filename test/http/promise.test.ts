import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { idsOf, range } from '../support/table.ts';

const HTMX = { 'hx-request': 'true' };

describe.each(useStacks())('$name', ({ serve, expire }) => {
  function more({ route, orders }) {
    route('get', '/orders/:id', [], async (req) => {
      const place = await orders.place(req, req.params.id);
      const to = (row) => row && place.urlFor(`/orders/${row.id}`, row);
      return { place, prev: to(place?.prev), next: to(place?.next), back: orders.returnUrl(req) };
    });
    const everyRow = async (req) => {
      const batches = await orders.batches(req, { allowUnfinished: 'anyway' in req.headers });
      const ids = [];
      for await (const rows of batches) ids.push(...rows.map((row) => row.id));
      return { ids, totalCount: batches.totalCount, goneCount: batches.goneCount };
    };
    for (const method of ['get', 'post']) route(method, '/all', [], everyRow);
  }
  async function setUp(count, options = {}) {
    const site = await serveOrders(
      serve,
      count,
      { path: '/orders', perPage: 20, ...options },
      { more },
    );
    const set = (ids, values) => ids.map((id) => Object.assign(site.table.rows.get(id), values));
    async function whileMissing(ids, request) {
      set(ids, { state: 'unseen' });
      const result = await request();
      set(ids, { state: 'open' });
      return result;
    }
    const all = ({ links }) => links.self.replace('/orders', '/all');
    return { ...site, set, whileMissing, all, close: (...ids) => set(ids, { state: 'closed' }) };
  }

  describe('a drop is a note', () => {
    test.each(['fetch', 'browse'])('one empty load costs a later %s nothing', async (client) => {
      const site = await setUp(100_000, { snapshot: 'eager' });
      const first = await site.open('/orders');
      await site.whileMissing(range(1, 100_000), () => site[client](first.links.next).expect(200));
      const { body } = await site[client](first.links.next);
      expect([idsOf(body), body.totalCount]).toEqual([range(21, 40), 100_000]);
      expect((await site.open(site.all(first))).ids).toHaveLength(100_000);
    });

    test.each([1, 5, 20, 21, 22])('row %i comes back after an edit is undone', async (id) => {
      const { open, whileMissing, table } = await setUp(100);
      const { links } = await open(id > 20 ? '/orders?page=2' : '/orders');
      const without = await whileMissing([id], () => open(links.self));
      expect([idsOf(without).includes(id), without.totalCount]).toEqual([false, 99]);
      table.loads.length = 0;
      const page = await open(without.links.self);
      expect([idsOf(page), page.totalCount]).toEqual([id > 20 ? range(21, 40) : range(1, 20), 100]);
      expect(table.loads).toHaveLength(1);
    });

    test('Next shows a row that only the look-ahead missed', async () => {
      const { open, whileMissing } = await setUp(100);
      const { links } = await open('/orders');
      const first = await whileMissing([21], () => open(links.self));
      expect(idsOf(await open(first.links.next))).toEqual(range(21, 40));
    });

    test('acting on all is refused if a row is back, unless that is allowed', async () => {
      const { open, post, whileMissing, all, table } = await setUp(100);
      const { links } = await open('/orders');
      const url = all(await whileMissing([5], () => open(links.self)));
      await post(url).expect(409);
      table.remove([50, 51]);
      const ids = [...range(1, 49), ...range(52, 100)];
      await post(url, { anyway: 'yes' }).expect(200, { ids, totalCount: 100, goneCount: 2 });
    });

    test('a page beside a long dead run takes one load, and batches find a survivor', async () => {
      const { open, browse, table, all } = await setUp(50_000, { snapshot: 'eager' });
      const { links } = await open('/orders?page=2');
      table.remove(range(41, 45_040));
      const { links: after } = await open(links.self);
      for (const url of [links.self, after.next]) {
        table.loads.length = 0;
        expect((await open(url)).totalCount).toBe(5000);
        expect(table.loads.map((ids) => ids.length < 100)).toEqual([true]);
      }
      table.insert(30_000);
      await browse(all({ links: after })).expect(409);
      expect(idsOf(await open(after.next))[0]).toBe(30_000);
    });
  });

  describe('a rebuild', () => {
    test.each([
      [2, 41, 5000, 42],
      [40, 801, -1, 802],
    ])(
      'from page %i does not follow row %i to its new sort value',
      async (page, id, sort, next) => {
        const { open, fetch, set } = await setUp(1000);
        const { links } = await open(`/orders?page=${page}`);
        set([id], { sort });
        await expire();
        const { body } = await fetch(links.next).expect(200);
        expect([idsOf(body), body.rebuilt]).toEqual([range(next, next + 19), true]);
      },
    );

    test('goes on in a queue whose earlier rows are all closed', async () => {
      const { open, fetch, close } = await setUp(1000);
      const { links } = await open('/orders?page=20');
      close(...range(1, 401));
      await expire();
      expect(idsOf((await fetch(links.next)).body)).toEqual(range(402, 421));
    });

    test('returns to page 1 of a queue that was worked from the top', async () => {
      const { open, close } = await setUp(1000);
      let page = await open('/orders');
      for (const id of range(1, 201)) {
        if (id === 201) await expire();
        close(id);
        page = await open(page.places[0].replace(/\/\d+\?/, '?'));
      }
      expect([page.number, idsOf(page)]).toEqual([1, range(202, 221)]);
    });

    test('that cannot find its place says so', async () => {
      const { open, fetch, table } = await setUp(1000);
      const { links } = await open('/orders?page=3');
      table.remove(range(41, 100));
      await expire();
      const page = await open(links.next);
      expect(page).toMatchObject({ number: 1, from: 1, rebuilt: true, restarted: true });
      expect(page.info).toMatch(/items\. <span[^>]*>Your place in this list could not be found/);
      await fetch(links.next).expect(410);
      await fetch(links.next, HTMX).expect(410);
      table.remove(range(31, 40));
      expect((await fetch(links.self, HTMX)).body.restarted).toBe(true);
    });
  });

  describe('pages and places', () => {
    test('a return gives the page that the reader left', async () => {
      const { open, table } = await setUp(200);
      const fourth = await open('/orders?page=4');
      table.remove([25]);
      await open(`/orders?cursor_id=${fourth.cursorId}&page=2`);
      const record = await open(fourth.places[0]);
      expect(idsOf(await open(record.back))).toEqual(range(61, 80));
      expect(idsOf(await open((await open(record.prev)).back))).toEqual(range(41, 60));
      const beyond = await open((await open(fourth.places[19])).next);
      expect(idsOf(await open(beyond.back))).toEqual(range(81, 100));
      expect(idsOf(await open((await open(beyond.prev)).back))).toEqual(range(61, 80));
      table.remove([61, 62]);
      expect(idsOf(await open(record.back))).toEqual(range(63, 82));
    });

    test.each(['', '&per_page=30'])('a drop during a return%s cannot shift it', async (size) => {
      const { open, table, store } = await setUp(200);
      const fourth = await open('/orders?page=4');
      const { back } = await open(fourth.places[0]);
      const { read } = store;
      store.read = async (ref, reading) => {
        store.read = read;
        const slice = await read(ref, reading);
        table.remove([25]);
        await open(`/orders?cursor_id=${fourth.cursorId}&page=2`);
        return slice;
      };
      expect(idsOf(await open(back + size))[0]).toBe(61);
    });

    test('every offered page exists after Previous has met deleted rows', async () => {
      const { open, table } = await setUp(33, { perPage: 10 });
      const last = await open((await open('/orders')).links.last);
      table.remove([21, 22, 23]);
      const { totalPages, links, jump } = await open(last.links.prev);
      expect([totalPages, queryOf(links.last).page]).toEqual([4, '4']);
      for (const url of [links.last, links.next, `${jump}&page=4`]) {
        const page = await open(url);
        expect([page.number, idsOf(page), page.outOfRange]).toEqual([4, [31, 32, 33], false]);
      }
    });

    test.each([HTMX, { 'turbo-frame': 'orders' }])(
      'a step with %o repeats nothing',
      async (headers) => {
        const { open, browse, table } = await setUp(41);
        const { links } = await open('/orders?page=2');
        table.remove([41]);
        const { body } = await browse(links.next, headers).expect(
          'vary',
          /HX-Request.*Turbo-Frame/,
        );
        expect([body.items, body.links.next]).toEqual([[], null]);
        expect((await open(links.next)).number).toBe(2);
        expect((await open(links.next, { ...headers, 'hx-boosted': 'true' })).number).toBe(2);
        table.remove(range(1, 40));
        table.insert(42);
        expect((await open(links.prev, headers)).items).toEqual([]);
      },
    );

    test('a hand-made seam past the end gives whole numbers', async () => {
      const { open, fetch } = await setUp(41);
      const { cursorId } = await open('/orders');
      const seam = Buffer.from('d0000fff0000000000000000000000', 'hex');
      seam.writeUInt32BE(crc32(seam.subarray(0, 11), crc32(`${cursorId} last`)), 11);
      const url = `/orders?cursor_id=${cursorId}&page=last&seam=${seam.toString('base64url')}`;
      const { body } = await fetch(url).expect(200);
      expect([body.number, body.items]).toEqual([4, []]);
      expect(body.nav + JSON.stringify(body.links)).not.toContain('NaN');
    });

    test('a record page survives a store outage', async () => {
      const { open, store } = await setUp(41);
      const { places } = await open('/orders');
      store.read = () => Promise.reject(new Error('no route'));
      expect((await open(places[3])).place).toBeNull();
    });
  });
});
