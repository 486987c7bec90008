import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { queryOf, useStacks } from '../support/frameworks.ts';
import { serveOrders } from '../support/orders.ts';
import { createTable, idsOf, range } from '../support/table.ts';

describe.each(useStacks(['memory']))('$name', ({ name, serve, expire }) => {
  describe('without filters', () => {
    test.each([
      'utm_source=x',
      'fbclid=x',
      '_=123',
      'org.htmx.cache-buster=t',
      'gclid=1&utm_term=&_=2',
    ])('a link plus %s keeps its page, and its links are clean', async (added) => {
      const { open, fetch } = await serveOrders(serve, 50);
      const third = await open('/orders?state=open&page=3');
      const { body } = await fetch(`${third.links.self}&${added}`).expect(200);
      expect(body.links).toEqual(third.links);
      await expire();
      expect(await open(`${third.links.self}&${added}`)).toMatchObject({
        number: 3,
        rebuilt: true,
      });
    });

    test('a tag in the first request stays a filter', async () => {
      const { open } = await serveOrders(serve, 50);
      const first = await open('/orders?utm_source=ads');
      const second = await open(`${first.links.next}&fbclid=x&utm_source=mail`);
      expect([second.cursorId, queryOf(second.links.next)]).toMatchObject([
        first.cursorId,
        { utm_source: 'ads' },
      ]);
      expect(second.links.next).not.toMatch(/fbclid|mail/);
      expect((await open(first.links.next.replace('ads', 'shop'))).number).toBe(1);
    });

    test('a filter that is sent again leads on, and links do not grow', async () => {
      const { open } = await serveOrders(serve, 50);
      const first = await open('/orders?state=open&per_page=5');
      const second = await open(`${first.links.next}&state=open&per_page=5`);
      const third = await open(`${second.links.next}&state=open`);
      expect([idsOf(third), third.links.first]).toEqual([range(11, 15), first.links.first]);
    });

    // A framework's own context is not Dogear's to copy.
    const hidesStrays = !name.startsWith('Hono');

    test('the source sees the query of the first request, repeats included', async () => {
      const seen = [];
      const { fetch } = await serve({}, ({ paginate, route }) => {
        const list = paginate((req) => seen.push(req.query) && createTable(50).source());
        route('get', '/orders', [list], (req) => req.page);
      });
      const query = 'op=eq&op=eq&tag[]=a&f[x]=1&q=a';
      const { links } = (await fetch(`/orders?${query}`)).body;
      const { body } = await fetch(`${links.next}&${query}&utm_source=x`).expect(200);
      expect(body.links.first).toBe(links.first);
      const { cursor_id, page, seam, utm_source, ...filters } = seen[1];
      expect([filters, utm_source]).toEqual([{ ...seen[0] }, hidesStrays ? undefined : 'x']);
    });

    test("ignoreParams takes patterns, and a list's own add to the shared ones", async () => {
      const { fetch } = await serve({ ignoreParams: ['flash.*'] }, ({ paginate, route }) => {
        const list = paginate(() => createTable(50).source(), { ignoreParams: [/^ref\d$/g] });
        route('get', '/orders', [list], (req) => req.page);
      });
      const { links } = (await fetch('/orders')).body;
      const { body } = await fetch(`${links.next}&flash.ok=1&ref1=a&ref2=b`).expect(200);
      expect(body.links.first).toBe(links.first);
      await fetch(`${links.next}&flashy=1`).expect(400);
    });
  });

  const schemas = {
    zod: z.object({
      state: z.enum(['open', 'closed']).default('open'),
      tag: z.array(z.string().max(3)).optional(),
    }),
    valibot: v.object({
      state: v.optional(v.picklist(['open', 'closed']), 'open'),
      tag: v.optional(v.array(v.pipe(v.string(), v.maxLength(3)))),
    }),
    ArkType: type({
      '+': 'delete',
      state: "'open' | 'closed' = 'open'",
      'tag?': '(string <= 3)[]',
    }),
  };
  const options = {
    ...schemas,
    'a function': async ({ tag, ...query }) =>
      schemas.zod.parse({ ...query, ...(tag && { tag: [tag].flat() }) }),
  };

  describe.each(Object.entries(options))('with filters by %s', (_, filters) => {
    async function setUp() {
      const table = createTable(50);
      const client = await serve({ path: '/orders' }, ({ paginate, route }) => {
        const orders = paginate((_, context) => table.source(context.filters), { filters });
        route('get', '/orders', [orders], ({ page }) => ({
          ...page,
          filters: page.filters,
          place: page.urlFor('/order', page.items[2]),
        }));
        route('get', '/order', [], async (req) => {
          const place = await orders.place(req);
          const [next, back] = [place.urlFor('/order', place.next), orders.returnUrl(req)];
          return { number: place.number, next, back, filters: await orders.filters(req) };
        });
      });
      return { ...client, open: async (url) => (await client.fetch(url).expect(200)).body };
    }

    test('its result is the search, and other keys are carried along', async () => {
      const { open, fetch } = await setUp();
      const first = await open('/orders?state=&tag=a');
      expect(first.filters).toEqual({ state: 'open', tag: ['a'] });
      const tail = `cursor_id=${first.cursorId}&page=2`;
      expect((await open(`/orders?tag[]=a&state=open&x=1&${tail}`)).from).toBe(11);
      await fetch(`/orders?tag=a&tag=b&${tail}`).expect(400, /another search/);
      const record = await open(`${first.place}&tab=lines`);
      expect(record).toMatchObject({ number: 3, filters: first.filters });
      expect([record.next, record.back].map((url) => queryOf(url).tab)).toEqual(['lines', 'lines']);
    });

    test('a refusal is a 400 that names the key, on every route', async () => {
      const { fetch } = await setUp();
      await fetch('/orders?state=lost&tag=a').expect(400, /filter \S+state\S+ is not valid/);
      await fetch('/orders?tag=long').expect(400, /filter \S+tag\S+ is not valid.*3/);
      await fetch('/order?state=open&state=closed').expect(400, /filter \S+state\S+ is not/);
    });
  });
});
