import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { idsIn, pagingOn } from '../../../../test/support/paging.ts';
import { holds } from '../../../../test/support/property.ts';
import { useStores } from '../../../../test/support/stores.ts';
import { idsOf, range } from '../../../../test/support/table.ts';
import { fromArray } from '../index.ts';

// One script runs on a snapshot that is whole and on one that starts with a head. Both are judged
// by the table alone. Places are shares of the list, and crowd where a head ends.

const aPlace = fc.oneof(
  fc.double({ min: 0, max: 0.15, noNaN: true }),
  fc.double({ min: 0, max: 1, noNaN: true }),
);
const aRun = fc.constantFrom(1, 1, 3, 25);
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const anyStep = fc.oneof(
  { arbitrary: step('insert', { to: aPlace, run: aRun }), weight: 2 },
  { arbitrary: step('move', { at: aPlace, to: aPlace, run: aRun }), weight: 2 },
  step('remove', { at: aPlace, run: aRun }),
  step('toggle', { at: aPlace, run: aRun }),
  { arbitrary: step('next', { times: fc.integer({ min: 1, max: 12 }) }), weight: 3 },
  step('prev', { times: fc.integer({ min: 1, max: 3 }) }),
  ...['last', 'newCount', 'actOnAll', 'closePage', 'exportAll'].map((kind) => step(kind)),
);

const ascending = (ids) => ids.toSorted((a, b) => a - b);

class Visit {
  /** The rows that have not matched at some time, and whether any has matched again since. */
  away = new Set();
  haveReturned = false;
  /** The rows of the pages that one run of Next, or of Previous, has shown. */
  trails = [];

  constructor(count, start) {
    this.count = count;
    this.lastId = count;
    this.rows = range(1, count).map((id) => ({ id, sort: id / count, isOpen: true }));
    this.paging = start(() => fromArray(this.matching()));
  }

  matching = () =>
    this.rows.filter((row) => row.isOpen).sort((a, b) => a.sort - b.sort || a.id - b.id);
  throughout = () => range(1, this.count).filter((id) => !this.away.has(id));
  block = ({ at, run }) => this.rows.slice(Math.floor(at * this.count)).slice(0, run);

  /** No row twice, none that is newer or does not match, and every one that matched throughout. */
  expectAll(ids) {
    const older = new Set(this.matching().flatMap(({ id }) => (id <= this.count ? id : [])));
    expect([new Set(ids).size, ids.filter((id) => !older.has(id))]).toEqual([ids.length, []]);
    expect(ascending(ids.filter((id) => !this.away.has(id)))).toEqual(this.throughout());
  }

  show(page, direction) {
    if (direction !== this.direction || !direction) this.trails.push([]);
    [this.page, this.direction] = [page, direction];
    expect(page.items.filter((row) => row.id > this.count || !row.isOpen)).toEqual([]);
    this.trails.at(-1)[direction === 'prev' ? 'unshift' : 'push'](...idsOf(page));
  }

  batches(options?) {
    const { cursorId, number, selfSeam } = this.page;
    return idsIn(
      this.paging.ask('batches')({ cursorId, page: number, seam: selfSeam, ...options }),
    );
  }

  async turn(direction, times) {
    for (let nth = 0; nth < times && this.page[`${direction}Page`]; nth++) {
      if (this.direction !== direction) this.trails.push(idsOf(this.page));
      this.direction = direction;
      this.show(await this.paging[direction](this.page), direction);
    }
  }

  steps = {
    insert: ({ to, run }) =>
      this.rows.push(...range(1, run).map(() => ({ id: ++this.lastId, sort: to, isOpen: true }))),
    move: (step) => this.block(step).map((row) => Object.assign(row, { sort: step.to })),
    remove: (step) => this.steps.toggle(step, true),
    toggle: (step, isForGood = false) => {
      for (const row of this.block(step)) {
        row.isGone ||= isForGood;
        row.isOpen = !row.isOpen && !row.isGone;
        this.haveReturned ||= row.isOpen;
        this.away.add(row.id);
      }
    },
    next: ({ times }) => this.turn('next', times),
    prev: ({ times }) => this.turn('prev', times),
    last: async () => this.show(await this.paging.last(this.page)),
    newCount: async () => {
      const newer = this.matching().filter(({ id }) => id > this.count);
      expect(await this.page.newCount()).toBe(newer.length);
    },
    actOnAll: async () => {
      const ids = await this.batches().catch((error) => {
        expect([error.status, this.haveReturned]).toEqual([409, true]);
      });
      if (!ids) return;
      this.expectAll(ids);
      expect(ids.length).toBeLessThanOrEqual(this.page.totalCount);
    },
    closePage: async () => {
      const shown = this.page.items.filter((row) => row.isOpen);
      const only = [...shown.map((row) => row.id), this.lastId + 1, this.count + 1];
      expect(await this.batches({ only })).toEqual(shown.map((row) => row.id));
      for (const row of shown) row.isOpen = !this.away.add(row.id);
    },
    exportAll: async () => {
      const ids = await this.batches({ readOnly: true });
      this.expectAll(ids);
      const exported = new Set(ids);
      expect(ids).toEqual(this.matching().flatMap(({ id }) => (exported.has(id) ? id : [])));
    },
  };

  async run(script, isWhole) {
    this.show(await this.paging.get());
    expect(this.page.complete).toBe(isWhole);
    for (const one of script) await this.steps[one.kind](one);
    const { cursorId } = this.page;
    const pages = [await this.paging.get({ cursorId, perPage: 1000 })];
    for (let page = pages[0]; page.nextPage; pages.push(page))
      page = await this.paging.get({
        cursorId,
        page: page.nextPage,
        seam: page.nextSeam,
        perPage: 1000,
      });
    this.expectAll(pages.flatMap(idsOf));
    const stays = (id) => !this.away.has(id);
    const order = pages.flatMap(idsOf).filter(stays);
    for (const trail of this.trails) {
      const seen = trail.filter(stays);
      expect(new Set(trail).size).toBe(trail.length);
      expect(seen).toEqual(order.slice(order.indexOf(seen[0])).slice(0, seen.length));
    }
  }
}

describe.each(useStores())('on the $name store', ({ createStore }) => {
  test.each([
    ['the default', 12, [5000, { perPage: 40 }], [5001, { perPage: 40 }]],
    ['a short head', 150, [200, { perPage: 3 }], [200, { perPage: 3, headIds: 12, count: true }]],
  ])('with %s, no row is lost or repeated, and none is newer', (_, runs, whole, head) => {
    const aScript = fc.array(anyStep, { minLength: 6, maxLength: 24, size: 'max' });
    const store = createStore();
    const property = fc.asyncProperty(aScript, async (script) => {
      for (const [count, options] of [whole, head]) {
        const start = (source) =>
          pagingOn(() => store).setUp(source, { maxPerPage: 1000, ...options });
        await new Visit(count, start).run(script, options === whole[1]);
      }
    });
    return holds(property, runs);
  });
});
