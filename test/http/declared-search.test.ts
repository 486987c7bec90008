import fc from 'fast-check';
import Joi from 'joi';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { fromArray } from '../../packages/core/src/index.ts';
import { useStacks } from '../support/frameworks.ts';
import { idsIn } from '../support/paging.ts';
import { holds } from '../support/property.ts';
import { idsOf, range } from '../support/table.ts';

const rowsOf = (ids) => fromArray(ids.map((id) => ({ id })));

/** The URL that a browser asks for when a form's one field is filled in. */
function submit({ action, hidden, name }, value) {
  const asSent = (text) => text.replace(/\r\n?|\n/g, '\r\n').replaceAll('\0', '\uFFFD');
  const fields = hidden.map((field) => [asSent(field.name), asSent(field.value)]);
  return `${action}?${new URLSearchParams([...fields, [name, value]])}`;
}

const PAGING = ['cursor_id', 'page', 'seam', 'per_page', 'dogear_typed', ''];
const ownKeys = (query) => Object.entries(query).filter(([key]) => !PAGING.includes(key));

describe.each(useStacks(['memory']))('$name', ({ name, serve }) => {
  /** A list at /orders. `seen` is what its source was last given to filter by. */
  async function setUp(own = {}, { idsFor = () => range(1, 100), more, ...settings } = {}) {
    const state = { seen: undefined };
    const client = await serve(
      {},
      (app) => {
        const orders = app.paginate((req, { filters }) => {
          state.seen = filters ?? ownKeys(req.query);
          return rowsOf(idsFor(filters));
        }, own);
        app.route('get', '/orders', [orders], ({ page }, { pager }) => ({
          ...page,
          seen: state.seen,
          model: pager.model(),
          all: pager.urlFor('/all'),
          record: page.items[0] && pager.urlFor('/record', page.items[0]),
        }));
        app.route('post', '/all', [], (req) => idsIn(orders.batches(req)));
        app.route('get', '/record', [], (req) => [orders.returnUrl(req)]);
        more?.(app);
      },
      settings,
    );
    const open = async (url, headers?) => (await client.browse(url, headers).expect(200)).body;
    return { ...client, open, filtersOf: async (query) => (await open(`/orders?${query}`)).seen };
  }
  const asIs = { filters: (query) => query };

  test.each([
    ['start', { name: 'grid', params: { offset: 'start' } }],
    ['landing_page', { name: 'landing' }],
  ])('a list on another route does not take the filter "%s" away', async (key, other) => {
    const { open, post } = await setUp(
      { ...asIs, path: '/orders' },
      {
        idsFor: (filters) => range(Number(filters[key] ?? 1), 100),
        more: ({ paginate }) => paginate(() => rowsOf([]), other),
      },
    );
    const page = await open(`/orders?${key}=91`);
    expect(page.totalCount).toBe(10);
    await post(page.all).expect(200, range(91, 100));
  });

  test('nor from a source that reads the query', async () => {
    const more = ({ paginate }) =>
      paginate(() => null, { name: 'grid', params: { offset: 'start' } });
    const { open, fetch } = await setUp({}, { more });
    const { links } = await open('/orders?start=91');
    await fetch(links.next.replace('start=91', 'start=5')).expect(400);
  });

  test.each([
    [
      'sort=a&dir=asc&sort=b&dir=asc&sort=c&dir=desc',
      { sort: ['a', 'b', 'c'], dir: ['asc', 'asc', 'desc'] },
    ],
    ['fee[]=&fee[]=9', { fee: ['', '9'] }],
    ['fee[]=&fee[]=&q=', {}],
    ['archived&__proto__=x', JSON.parse('{ "archived": "", "__proto__": "x" }')],
  ])('filters gets ?%s as it was sent, on every page', async (query, filters) => {
    const { open } = await setUp(asIs);
    const first = await open(`/orders?${query}`);
    const [second, fourth] = [
      await open(first.links.next),
      await open(submit(first.model.jumpForm, 4)),
    ];
    expect([first, second, fourth].map((page) => [page.number, page.seen])).toEqual(
      [1, 2, 4].map((number) => [number, filters]),
    );
  });

  const strings = z.array(z.string());
  const early = (schema) => ({
    '~standard': { validate: (value) => schema['~run']({ value }, { abortEarly: true }) },
  });
  test.each([
    ['Joi', Joi.object({ q: Joi.string(), tag: Joi.array(), color: Joi.array() })],
    [
      'valibot',
      early(v.object({ q: v.string(), tag: v.array(v.string()), color: v.array(v.string()) })),
    ],
    [
      'a union',
      z.union([
        z.object({ id: z.string() }),
        z.object({ q: z.string(), tag: strings, color: strings }),
      ]),
    ],
    [
      'zod with catch',
      z.object({ q: z.string().catch(''), tag: strings.catch([]), color: strings }),
    ],
    ['zod with coercion', z.object({ q: z.coerce.string(), tag: strings, color: strings })],
  ])('%s gets lists and single values where it wants them', async (_, filters) => {
    const { filtersOf } = await setUp({ filters });
    const wanted = { q: 'pump', tag: ['a'], color: ['b'] };
    for (const q of ['q=pump', 'q=pump&q=pump', 'q=&q=pump'])
      expect(await filtersOf(`${q}&tag=a&color=b`), q).toEqual(wanted);
  });

  test('a function that wants one value gets one from a repeat', async () => {
    const { filtersOf } = await setUp({ filters: ({ q }) => q.trim() });
    expect(await filtersOf('q=pump&q=pump')).toBe('pump');
  });

  test('a declared filter applies after the cursor, even if it looks like a tag', async () => {
    const { open } = await setUp({ filters: z.object({ utm_source: z.string().optional() }) });
    const { links, cursorId } = await open('/orders');
    expect((await open(`${links.first}&utm_source=ads`)).seen).toEqual({ utm_source: 'ads' });
    expect(await open(`${links.next}&fbclid=x`)).toMatchObject({ number: 2, cursorId });
  });

  test('a strict schema gets a tag that was added to a link, unless it is ignored', async () => {
    const filters = z.strictObject({ q: z.string() });
    const { open, fetch } = await setUp({ filters, ignoreParams: ['utm_*'] });
    const { links } = await open('/orders?q=a');
    expect((await open(`${links.next}&utm_source=x&q=a`)).number).toBe(2);
    await fetch(`${links.next}&fbclid=x`).expect(400, /fbclid/);
  });

  test.each([
    ['equal keys', range(0, 2500).map((n) => `a=${n}`)],
    ['many keys', range(0, 1500).map((n) => `k${n}=1`)],
  ])('a long query of %s costs a bounded number of validations', async (_, pairs) => {
    const validate = vi.fn(() => ({ issues: [{ message: 'no' }] }));
    const { fetch } = await setUp({ filters: { '~standard': { validate } } });
    await fetch(`/orders?${pairs.join('&').slice(0, 15_000)}`).expect(400);
    expect(validate.mock.calls.length).toBeLessThanOrEqual(64);
  });

  // A standard Request has one URL, so there a rewrite happens before Dogear.
  const paths = name.startsWith('Hono') ? [] : [undefined, '/orders', '/shut'];
  for (const path of paths) {
    test(`a rewrite's filter holds on every page and route, with the path ${path}`, async () => {
      const rewrite = (url) => url.replace(/^\/shut\??/, '/orders?state=shut&');
      const idsFor = ({ state }) => (state === 'shut' ? range(201, 300) : range(1, 300));
      const { open, post } = await setUp({ ...asIs, path }, { idsFor, rewrite });
      const first = await open('/shut');
      expect(first.links.next).toMatch(
        path === '/orders' ? /^\/orders\?state=shut&c/ : /^\/shut\?c/,
      );
      const [second, third] = [
        await open(first.links.next),
        await open(submit(first.model.jumpForm, 3)),
      ];
      expect([first, second, third].map((page) => idsOf(page)[0])).toEqual([201, 211, 221]);
      if (!path) return;
      await post(second.all).expect(200, range(201, 300));
      expect(idsOf(await open((await open(second.record))[0]))[0]).toBe(211);
    });
  }

  test('the jump form works after ?q=50% off was typed in the address bar', async () => {
    const { raw } = await setUp();
    const first = await raw('/orders?q=50%%20off');
    const third = await raw(submit(first.model.jumpForm, 3));
    expect(third).toMatchObject({ number: 3, cursorId: first.cursorId, seen: first.seen });
  });

  test('the field that respells a pair cannot change one', async () => {
    const { filtersOf } = await setUp(asIs);
    expect(await filtersOf('state=open&dogear_typed=state%3Dshut%26x')).toEqual({ state: 'open' });
  });

  describe('a reader who asked for a later page of another search', () => {
    const notices = (page) => page.model.summary.notices.map(({ kind }) => kind);

    test('is told, and so is the log, if a filter is the current time', async () => {
      let now = 0;
      const logger = { warn: vi.fn() };
      const { open } = await setUp({ filters: () => ({ until: now++ }), logger });
      const page = await open((await open('/orders')).links.next);
      expect([page.number, page.restarted, notices(page)]).toEqual([1, true, ['restarted']]);
      expect(logger.warn.mock.calls).toEqual([
        [expect.anything(), expect.stringContaining('takenAt')],
      ]);
    });

    test('is told if the cursor was mistyped, but not if they asked for page 1', async () => {
      const logger = { warn: vi.fn() };
      const { open } = await setUp({ logger });
      const { cursorId, links } = await open('/orders?page=3');
      expect(notices(await open(`/orders?q=new&cursor_id=${cursorId}`))).toEqual([]);
      expect(logger.warn).not.toHaveBeenCalled();
      const mistyped = cursorId.slice(0, -1) + (cursorId.endsWith('A') ? 'B' : 'A');
      expect(notices(await open(links.self.replace(cursorId, mistyped)))).toEqual(['restarted']);
    });

    test.each(['next', 'prev'])("gets an error for a fragment's %s", async (step) => {
      const search = (req) => req.headers['x-team'];
      const { open, fetch } = await setUp({ search }, { errorPages: true });
      const { links } = await open('/orders?page=2');
      const { text } = await fetch(links[step], { 'hx-request': 'true', 'x-team': 'red' });
      expect(text).toMatch(/The search has changed.*href="\/orders"/);
    });
  });

  const aKey = fc.constantFrom(
    'a',
    'b',
    'tag[]',
    'f[x]',
    'f%5By%5D',
    'utm_source',
    '_',
    'k%',
    '%C3%A9',
    'a+b',
    '',
  );
  const bits = [
    '1',
    'x',
    '+',
    '%20',
    '%',
    '%2',
    '%25',
    '%C3%A9',
    '%26',
    '%3D',
    '=',
    ',',
    '%22',
    '%0D%0A',
  ];
  const aPair = (more) => {
    const aValue = fc.array(fc.constantFrom(...bits, ...more), { maxLength: 3 });
    const withValue = fc.tuple(aKey, aValue).map(([key, value]) => `${key}=${value.join('')}`);
    return fc.oneof({ arbitrary: withValue, weight: 5 }, aKey);
  };

  // A browser changes a lone line break or NUL in a field, which only `filters` can be spared.
  // Nor can Dogear tell what a framework's own context makes of bytes that are not UTF-8.
  test.each([
    ['with filters', asIs, ['%0A', '%00', '%FF']],
    ['without filters', {}, name.startsWith('Hono') ? [] : ['%FF']],
  ])(
    '%s, every link and form leads to the same filters and the page that it names',
    async (_, own, more) => {
      const { raw } = await setUp({ ...own, path: '/orders' });
      const aQuery = fc.array(aPair(more), { maxLength: 5 });
      const property = fc.asyncProperty(aQuery, fc.nat(2), async (pairs, repeats) => {
        const query = [...pairs, ...pairs.slice(0, repeats)].join('&');
        const start = await raw(`/orders?${query}&page=3`);
        const { items, jumpForm, perPageForm } = start.model;
        const offers = [
          ...items
            .filter((item) => item.url && item.kind !== 'page')
            .map((it) => [it.url, it.number]),
          [submit(jumpForm, 7), 7],
          [submit(perPageForm, 20), 2],
          [(await raw(start.record))[0], 3],
        ];
        const withoutBuster = (seen) => (own.filters ? seen : seen.filter(([key]) => key !== '_'));
        for (const [url, number] of offers) {
          const page = await raw(url);
          expect([page.number, page.cursorId], url).toEqual([number, start.cursorId]);
          expect(withoutBuster(page.seen), url).toEqual(withoutBuster(start.seen));
          if (!url.includes('dogear_typed')) continue;
          expect((await raw(page.links.next)).cursorId, url).toBe(start.cursorId);
        }
      });
      await holds(property, 60);
    },
  );
});
