import { describe, expect, test } from 'vitest';
import { createPaginator } from '../../packages/core/src/index.ts';
import { all, textOf } from '../../packages/views/test/dom.ts';
import { useStacks } from '../support/frameworks.ts';
import { idsIn } from '../support/paging.ts';
import { createTable, range } from '../support/table.ts';

const JSON_CLIENT = { accept: 'application/json' };
const lazy = { snapshot: 'lazy' };
const counted = { ...lazy, count: true };
const field = ({ attributes }) => [attributes.name, attributes.value];

describe.each(useStacks())('$name', ({ serve, expire }) => {
  async function shop(count, { selectable, ...options } = {}) {
    const sourceOf = (table) => ({ ...table.source(), selectable });
    const table = createTable(count);
    const client = await serve(
      { path: '/orders', perPage: 20, locale: (req) => req.headers['accept-language'], ...options },
      ({ paginate, route }) => {
        const orders = paginate(() => sourceOf(table));
        const act = (choose) => async (req) => {
          const batches = await orders.batches(req, choose(req.body ?? {}));
          return { ids: await idsIn(batches), skipped: batches.skipped };
        };
        const withBack = (choose) => async (req) => ({
          ...(await act(choose)(req)),
          back: orders.returnUrl(req),
        });
        const preview = (selection) => ({ selection, readOnly: true });
        route('post', '/preview', [], withBack(preview));
        route(
          'post',
          '/ticked',
          [],
          withBack((selection) => ({ selection })),
        );
        route('get', '/server-action', [], (req) =>
          withBack(() => ({ selection: JSON.parse(req.headers['x-form']) }))(req),
        );
        route('get', '/orders', [orders], ({ page }, { pager }) => ({
          ...page,
          handle: page.handle,
          query: pager.urlFor('/').slice(1),
          selection: pager.model().selection,
        }));
        route('get', '/sum', [orders], ({ page }) => page.ids());
        route('get', '/own-job', [orders], async (req) => [await orders.handle(req)]);
        route(
          'get',
          '/export',
          [],
          act(() => ({})),
        );
        route(
          'post',
          '/all',
          [],
          act(() => ({})),
        );
        route(
          'post',
          '/only',
          [],
          act((body) => ({ only: body.getAll?.('id') ?? body.id })),
        );
        route(
          'post',
          '/except',
          [],
          act((body) => ({ except: body.getAll?.('id') ?? body.id })),
        );
        route(
          'post',
          '/chosen',
          [],
          act((selection) => ({ selection })),
        );
        route('post', '/close', [], async (req) => {
          for await (const rows of await orders.batches(req, { except: 61, batchSize: 30 }))
            for (const row of rows) row.state = 'closed';
          return [orders.returnUrl(req)];
        });
        route('post', '/job', [], async (req) => [await orders.handle(req)]);
        route('post', '/chosen-job', [], async (req) => [
          await orders.handle(req, { selection: req.body }),
        ]);
      },
      { errorPages: true },
    );
    const open = async (url, headers?) => (await client.browse(url, headers).expect(200)).body;
    const send = (url, form = '', headers = JSON_CLIENT) =>
      client
        .post(url, headers)
        .type('form')
        .send(String(new URLSearchParams(form)));
    const setState = (ids, state) => ids.map((id) => Object.assign(table.rows.get(id), { state }));
    const job = (handle, more?) =>
      idsIn(createPaginator({ store: client.store }).batches(sourceOf(table), { handle, ...more }));

    /** Rows 1 to 60 leave, a page says 40, and they come back. */
    async function fortyOfHundred() {
      const { links } = await open('/orders');
      setState(range(1, 60), 'closed');
      const page = await open(links.self);
      expect(page.totalCount).toBe(40);
      return { page, comeBack: () => setState(range(1, 60), 'open') };
    }
    return { ...client, table, open, send, job, fortyOfHundred };
  }

  describe('an action gets no more rows than its form said', () => {
    test.each([false, true])(
      'when dropped rows are back (another tab reloads: %s)',
      async (reloads) => {
        const { open, send, fortyOfHundred } = await shop(100);
        const { page, comeBack } = await fortyOfHundred();
        comeBack();
        if (reloads) await open(page.links.first);
        await send(`/all${page.query}`).expect(409);
        const { body } = await send(`/all${page.query}`).expect(409);
        expect(body).toMatchObject({ code: 'DOGEAR_UNFINISHED_SNAPSHOT', totalCount: 100 });
        await send(body.confirmUrl).expect(200, { ids: range(1, 100), skipped: [] });
      },
    );

    test('nor than its confirmUrl said', async () => {
      const { send, fortyOfHundred, table } = await shop(100);
      const { page, comeBack } = await fortyOfHundred();
      table.rows.get(1).state = 'open';
      const { body } = await send(`/all${page.query}`).expect(409);
      comeBack();
      const again = await send(body.confirmUrl).expect(409);
      expect([body.totalCount, again.body.totalCount]).toEqual([41, 100]);
    });

    test('nor does a job, however often it is tried', async () => {
      const { open, send, job, fortyOfHundred } = await shop(100);
      const { page, comeBack } = await fortyOfHundred();
      const [handle] = (await send(`/job${page.query}`).expect(200)).body;
      comeBack();
      await open(page.links.first);
      for (const _ of [1, 2]) {
        expect(await job(handle)).toEqual(range(61, 100));
        await expect(job(page.handle)).rejects.toMatchObject({ status: 409, totalCount: 100 });
      }
      expect(await job(handle, { except: [5, 61] })).toEqual(range(62, 100));
      expect(await job(handle, { only: [5, 61] })).toEqual([61]);
      await send(`/job${page.query}`).expect(409);
    });

    test('a cursor alone is judged by the snapshot as it was first taken', async () => {
      const { open, send } = await shop(5000, lazy);
      const first = await open('/orders');
      await open(first.links.last);
      await send(`/all?cursor_id=${first.cursorId}`).expect(409);
      await send(`/all${(await open(first.links.first)).query}`).expect(200);
      const whole = await shop(50);
      await whole.send(`/all?cursor_id=${(await whole.open('/orders')).cursorId}`).expect(200);
    });

    test("a handle in the list's own GET is decided while the reader is there", async () => {
      const { open, fetch, browse, job } = await shop(500, lazy);
      const { confirmUrl } = (await fetch('/own-job').expect(409)).body;
      expect(await job((await open(confirmUrl))[0])).toEqual(range(1, 500));
      const [back] = all((await browse('/own-job').expect(409)).text, 'a');
      expect(await open(back.href)).toMatchObject({ totalCount: 500, complete: true });
    });

    test('all but two of an uncounted list goes ahead at its confirmUrl', async () => {
      const { open, send } = await shop(1000, lazy);
      const form = 'id=1&id=2';
      const { body } = await send(`/except${(await open('/orders')).query}`, form).expect(409);
      expect(body.totalCount).toBe(998);
      await send(body.confirmUrl).expect(409);
      await send(body.confirmUrl, form).expect(200, { ids: range(3, 1000), skipped: [] });
    });

    test.each([5000, 6000])('"Select all %i" just runs, whatever has arrived', async (count) => {
      const { open, send, table } = await shop(count);
      const { query, selection } = await open('/orders');
      table.insert(count + 1);
      const taken = { ids: range(1, count), skipped: [] };
      await send(`/chosen${query}`, [field(selection.all)]).expect(200, taken);
      await send(`/all${query}`).expect(200, taken);
    });

    test('a head whose page has dropped a row is held to that page', async () => {
      const { open, send, table } = await shop(6000);
      const { links } = await open('/orders');
      table.remove([5]);
      const { query } = await open(links.self);
      table.insert(5);
      expect((await send(`/all${query}`).expect(409)).body.totalCount).toBe(6000);
    });

    test('the total in "Select all" counts, though the form\'s URL has a higher one', async () => {
      const { open, send, fortyOfHundred } = await shop(100);
      const { page, comeBack } = await fortyOfHundred();
      comeBack();
      const { query } = await open(page.links.first);
      await send(`/chosen${query}`, [field(page.selection.all)]).expect(409);
    });

    test('a GET with a selection, as a server action makes, is an action', async () => {
      const { fetch, fortyOfHundred } = await shop(100);
      const { page, comeBack } = await fortyOfHundred();
      const form = JSON.stringify(
        Object.fromEntries([field(page.selection.all), ['selection', 'abc']]),
      );
      const act = () => fetch(`/server-action${page.query}`, { 'x-form': form });
      expect((await act().expect(200)).body.back).toContain('dogear_done=abc');
      comeBack();
      await act().expect(409);
    });
  });

  test('after an action from a later page, the total leaves out the rows that it took', async () => {
    const { open, send } = await shop(105);
    const fourth = await open('/orders?page=4');
    const [back] = (await send(`/close${fourth.query}`).expect(200)).body;
    expect(await open(back)).toMatchObject({
      items: [{ id: 61 }],
      totalCount: 1,
      number: 1,
      outOfRange: false,
    });
  });

  test.each([820, 6000])(
    'an export of %i has every row in sort order, loaded once',
    async (count) => {
      const { open, table } = await shop(count);
      const { links } = await open('/orders');
      table.remove([7, 8]);
      const { query } = await open(links.self);
      table.insert(8, count + 1);
      table.rows.get(150).sort = 1.5;
      table.loads.length = 0;
      const ids = [1, 150, ...range(2, count).filter((id) => id !== 7 && id !== 150)];
      expect([(await open(`/export${query}`)).ids, table.loads.flat()]).toEqual([ids, ids]);
    },
  );

  test('a preview by POST is never refused, and leaves the ticks', async () => {
    const { send, fortyOfHundred } = await shop(100);
    const { page, comeBack } = await fortyOfHundred();
    comeBack();
    const preview = (form) => send(`/preview${page.query}`, form).expect(200);
    expect((await preview([field(page.selection.all)])).body.ids).toHaveLength(100);
    const { body, headers } = await preview({ selection: 'abc 70 61' });
    expect([body.ids, headers['set-cookie']]).toEqual([[61, 70], undefined]);
    expect(body.back).not.toContain('dogear_done');
    const acted = await send(`/ticked${page.query}`, { selection: 'abc 70' });
    expect(acted.body.back).toContain('dogear_done=abc');
  });

  test.each([60, 6000])('of %i rows, no action gets one that is not selectable', async (count) => {
    const { open, send, job } = await shop(count, { selectable: async ({ id }) => id % 5 > 0 });
    const { query, selection } = await open('/orders');
    const isDisabled = selection.rows.map(({ attributes }) => 'disabled' in attributes);
    expect(isDisabled).toEqual(range(1, 20).map((id) => id % 5 === 0));
    const ids = range(1, count).filter((id) => id % 5 > 0);
    const skipped = range(1, count / 5).map((nth) => nth * 5);
    await send(`/all${query}`).expect(200, { ids, skipped });
    await send(`/chosen${query}`, [field(selection.all)]).expect(200, { ids, skipped });
    await send(`/chosen${query}`, 'selected=4&selected=5').expect(200, {
      ids: [4],
      skipped: ['5'],
    });
    await send(`/only${query}`, 'id=4&id=5').expect(200, { ids: [4], skipped: ['5'] });
    expect((await send(`/preview${query}`, [field(selection.all)])).body.ids).toEqual(ids);
    expect(await job((await send(`/job${query}`)).body[0])).toEqual(ids);
    expect((await open(`/export${query}`)).ids).toEqual(range(1, count));
  });

  test('page.ids() refuses a truncated snapshot', async () => {
    await (await shop(5000, { maxIds: 100, count: true })).fetch('/sum').expect(422);
  });

  describe('ticked rows', () => {
    test('are found past the head, and those that are not given are named', async () => {
      const { open, send, table } = await shop(1000, lazy);
      const { query } = await open('/orders');
      table.remove([2]);
      const { body } = await send(`/only${query}`, 'id=1&id=790&id=4444&id=2&id=');
      expect(body).toEqual({ ids: [1, 790], skipped: ['4444', '2'] });
    });

    test('outlive their snapshot, but "all", a strict list and another owner\'s do not', async () => {
      const { open, send } = await shop(100);
      const { query } = await open('/orders');
      const strict = await shop(100, { onExpired: 'strict' });
      const strictQuery = (await strict.open('/orders')).query;
      await send(`/only${query}`, 'id=3', { 'x-user': 'bob' }).expect(410);
      await expire();
      await send(`/only${query}`, 'id=3&id=4').expect(200, { ids: [3, 4], skipped: [] });
      await send(`/only${query}`, 'id=3', { 'x-user': 'bob' }).expect(410);
      await send(`/all${query}`).expect(410);
      await send(`/except${query}`, 'id=3').expect(410);
      await strict.send(`/only${strictQuery}`, 'id=3').expect(410);
    });
  });

  describe('a selection', () => {
    test('with no script is the ticks, or all, or nothing', async () => {
      const { open, send, post } = await shop(50);
      const { query, selection } = await open('/orders');
      const ticks = [selection.rows[0], selection.rows[4]].map(field);
      const chosen = async (form) => (await send(`/chosen${query}`, form).expect(200)).body.ids;
      expect(await chosen([...ticks, ['selection', '']])).toEqual([1, 5]);
      expect(await chosen([...ticks, field(selection.all)])).toEqual(range(1, 50));
      expect(await chosen('selection=')).toEqual([]);
      expect((await post(`/chosen${query}`).expect(200)).body.ids).toEqual([]);
    });

    test('of all but some never gets more than the number on screen', async () => {
      const { open, send } = await shop(50);
      const { query, selection } = await open('/orders');
      const form = (ticks) => [field(selection.all), ['selection', `abc ${ticks}`]];
      expect((await send(`/chosen${query}`, form('1 2'))).body.ids).toEqual(range(3, 50));
      const { body } = await send(`/chosen${query}`, form('1 777')).expect(409);
      expect(body).toMatchObject({
        totalCount: 49,
        restartUrl: expect.stringContaining('gone=abc.2.QA'),
      });
      expect((await send(`/chosen${query}`, form('1 / 777'))).body.ids).toEqual(range(2, 50));
      expect((await send(`/chosen${query}`, form('/ 1'))).body.ids).toEqual(range(2, 50));
    });

    test('of an uncounted list offers to count it, on the same page', async () => {
      const { open, send } = await shop(1000, lazy);
      for (const isExpired of [false, true]) {
        for (const number of [1, 3]) {
          const { url } = (await open(`/orders?page=${number}`)).selection.countLink;
          if (isExpired) await expire();
          const page = await open(url);
          expect(page).toMatchObject({ number, totalCount: 1000, complete: true });
          await send(`/chosen${page.query}`, [field(page.selection.all)]).expect(200);
        }
      }
    });

    test("of all is refused with another snapshot's form, and so are bad or too many fields", async () => {
      const { open, send } = await shop(50);
      const [one, other] = [await open('/orders'), await open('/orders')];
      await send(`/chosen${one.query}`, [field(other.selection.all)]).expect(400);
      await send(`/chosen${one.query}`, 'select_all=on').expect(400);
      await send(`/chosen${one.query}`, { selection: 'a;b 1' }).expect(400);
      const tooMany = { selection: ['abc', ...range(1, 5001)].join(' ') };
      await send(`/chosen${one.query}`, tooMany).expect(400, /At most 5000/);
    });

    test('goes to a job, also after expiry', async () => {
      const { open, send, job } = await shop(1000, lazy);
      const { query } = await open('/orders');
      await expire();
      const [handle] = (await send(`/chosen-job${query}`, { selection: 'abc 900 7' })).body;
      expect(await job(handle)).toEqual([7, 900]);
    });
  });

  describe('the refusal', () => {
    const itemName = { en: { one: 'order', other: 'orders' }, de: 'Bestellungen' };

    test('repeats nothing of the form, and leads to a page whose form goes through', async () => {
      const { open, send, post } = await shop(1234, { ...lazy, itemName });
      const form = '_csrf=once&_method=PUT&password=hunter2&price=12.00';
      const upload = (url) => post(url).attach('file', Buffer.from('x'), 'a.txt');
      for (const submit of [(url) => send(url, form, {}), upload]) {
        const { text } = await submit(`/all${(await open('/orders?page=2')).query}`).expect(409);
        expect(textOf(text)).toMatch(/Nothing was changed. You chose 200\+, .* 1,234 orders./);
        expect(text).not.toMatch(/<form|once|hunter2|12\.00/);
        const back = await open(all(text, 'a')[0].href);
        expect(back).toMatchObject({ number: 2, totalCount: 1234 });
        await submit(`/all${back.query}`).expect(200);
      }
    });

    test('blames no count that was exact', async () => {
      const { open, send, table } = await shop(1234, counted);
      table.rows.get(900).state = 'closed';
      const { query } = await open('/orders');
      table.rows.get(900).state = 'open';
      const { text } = await send(`/all${query}`, '', {}).expect(409);
      expect(textOf(text)).toMatch(/You chose 1,233, .* 1,234 items. Rows have joined/);
    });

    test("is in the list's language and theme", async () => {
      const { open, send } = await shop(1234, { ...lazy, itemName, theme: 'bootstrap' });
      const { query } = await open('/orders');
      const { text } = await send(`/all${query}`, '', { 'accept-language': 'de' });
      expect(text).toMatch(/alert-warning.*Es wurde nichts geändert.*1.234 Bestellungen/);
    });
  });
});
