import assert from 'node:assert/strict';
import { createPaginator, type PaginatorOptions, type Source, type Store } from 'dogear';
import { redisStore } from 'dogear/redis';
import type { Redis } from 'ioredis';
import { DEFAULT_CAP, type Grid, type Method } from './grid.ts';
import { interleave, longestStall, median } from './measure.ts';
import type { Search } from './search.ts';
import { sortedSetFirstPage } from './sorted-set.ts';
import { type Key, ROWS } from './tables.ts';

/** `a` against `b`. One with no bound is reported, and has no target. */
export interface Ratio {
  measure: string;
  a: number;
  b: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

type Bound = Pick<Ratio, 'atMost' | 'atLeast'>;

export function ratiosOfGrid({ cells }: Grid): Ratio[] {
  const ms = (method: Method, page: number): number =>
    cells.find((cell) => cell.method === method && cell.page === page)?.medianMs ?? Number.NaN;
  const ratio = (measure: string, a: number, b: number, bound: Bound): Ratio => ({
    measure,
    a,
    b,
    unit: 'ms',
    ...bound,
  });
  return [
    ratio('Later page (5,000) against the floor', ms('Dogear eager', 5000), ms('Floor', 5000), {
      atMost: 2,
    }),
    ratio(
      'For scale: the sorted set against the floor',
      ms('Sorted set', 5000),
      ms('Floor', 5000),
      {},
    ),
    ratio(
      'OFFSET + COUNT against Dogear, page 5,000',
      ms('OFFSET + COUNT', 5000),
      ms('Dogear eager', 5000),
      { atLeast: 300 },
    ),
    ratio(
      'For scale: OFFSET + COUNT against the floor',
      ms('OFFSET + COUNT', 5000),
      ms('Floor', 5000),
      {},
    ),
    ratio(
      'OFFSET + COUNT against the lazy first page',
      ms('OFFSET + COUNT', 1),
      ms('Dogear lazy', 1),
      { atLeast: 30 },
    ),
    ratio(
      'Sorted-set first page against the eager one',
      ms('Sorted set', 1),
      ms('Dogear eager', 1),
      { atLeast: 2 },
    ),
  ];
}

/** The measures that need a set-up of their own. */
export class Probes {
  readonly #redis: Redis;
  readonly #store: Store;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#store = redisStore(redis);
  }

  #page<Row>(source: Source<Row, Key>, options: Partial<PaginatorOptions> = {}, request = {}) {
    const paginator = createPaginator({ store: this.#store, onExpired: 'strict', ...options });
    return () => paginator.page(source, { search: 'probe', ...request });
  }

  async #race(
    measure: string,
    a: () => Promise<unknown>,
    b: () => Promise<unknown>,
    seconds: number,
    bound: Bound = {},
  ): Promise<Ratio> {
    const timings = await interleave({ a: { run: a }, b: { run: b } }, seconds);
    return { measure, a: timings.a.medianMs, b: timings.b.medianMs, unit: 'ms', ...bound };
  }

  async depth(search: Search): Promise<Ratio[]> {
    const options = { maxIds: ROWS, maxPerPage: 1000 };
    const at = (cursorId: string | null, page: number) =>
      this.#page(search, options, { cursorId, page });
    const [whole, holed] = [
      await this.#page(search, options)(),
      await this.#page(search, options)(),
    ];
    // A reader goes through a list from which every tenth row has gone.
    const thinned = {
      ...search,
      load: async (ids: Key[]) => ids.filter((id) => Number(id) % 10).map((id) => ({ id })),
    };
    for (let page = 1; page <= 900; page++)
      await this.#page(thinned, options, { cursorId: holed.cursorId, perPage: 1000, page })();
    assert.equal((await at(holed.cursorId, 45_000)()).totalCount, ROWS * 0.9);
    return [
      await this.#race(
        'Page 50,000 against page 2, a million ids',
        at(whole.cursorId, 50_000),
        at(whole.cursorId, 2),
        2,
        { atMost: 1.1 },
      ),
      await this.#race(
        'Page 45,000 with 10% dropped, against none',
        at(holed.cursorId, 45_000),
        at(whole.cursorId, 45_000),
        2,
        { atMost: 1.5 },
      ),
    ];
  }

  async firstPage(integers: Search, uuids: Search): Promise<Ratio[]> {
    const bare = (search: Search) => () => search.ids(DEFAULT_CAP + 1);
    const asJson = this.#page({ ...integers, ids: integers.idsAsJson });
    return [
      await this.#race(
        'Eager first page against its bare ids query',
        this.#page(integers),
        bare(integers),
        10,
        { atMost: 1.15 },
      ),
      await this.#race('The same with UUIDs', this.#page(uuids), bare(uuids), 10, { atMost: 1.4 }),
      await this.#race(
        'Eager first page against OFFSET + COUNT',
        this.#page(integers),
        () => integers.offset(1),
        2,
      ),
      await this.#race(
        'The same with the ids sent as one JSON array',
        asJson,
        () => integers.offset(1),
        2,
      ),
      await this.#race(
        'Eager first page, a million ids against 100,000',
        this.#page(integers, { maxIds: ROWS }),
        this.#page(integers),
        4,
        { atMost: 12 },
      ),
      await this.#race(
        'For scale: the bare ids query, a million against 100,000',
        () => integers.ids(ROWS + 1),
        bare(integers),
        4,
      ),
    ];
  }

  /** What one write leaves in Redis, and its longest command: medians of five. */
  async #inRedis(write: () => Promise<unknown>): Promise<{ megabytes: number; longestMs: number }> {
    const longest: number[] = [];
    for (let turn = 0; turn < 5; turn++) {
      await this.#redis.flushall();
      await this.#redis.slowlog('RESET');
      await write();
      const log = (await this.#redis.slowlog('GET', 128)) as [number, number, number][];
      longest.push(Math.max(...log.map(([, , micros]) => micros / 1000)));
    }
    let bytes = 0;
    for (const key of await this.#redis.keys('*'))
      bytes += Number(await this.#redis.memory('USAGE', key, 'SAMPLES', 0));
    return { megabytes: bytes / 1e6, longestMs: median(longest) };
  }

  /** What the process holds, above its resting level, when it hands a snapshot to the store. */
  async #inProcess(search: Search, maxIds: number): Promise<number> {
    function megabytes(): number {
      for (let turn = 0; turn < 2; turn++) (globalThis.gc as NodeJS.GCFunction)();
      return (process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers) / 1e6;
    }
    let [ids, peak]: [Key[], number] = [[], 0];
    const create: Store['create'] = (ref, snapshot) => {
      peak = megabytes();
      return this.#store.create(ref, snapshot);
    };
    const source = { ...search, ids: async (limit: number) => (ids = await search.ids(limit)) };
    await search.ids(1);
    const resting = megabytes();
    await this.#page(source, { store: { ...this.#store, create }, maxIds })();
    assert(ids.length >= maxIds);
    return peak - resting;
  }

  async memory(search: Search): Promise<Ratio[]> {
    await this.#redis.config('SET', 'slowlog-log-slower-than', 20);
    const baseline = await this.#inRedis(() =>
      sortedSetFirstPage(this.#redis, search, DEFAULT_CAP),
    );
    const ours = await this.#inRedis(this.#page(search));
    const million = await this.#inRedis(this.#page(search, { maxIds: ROWS }));
    await this.#redis.config('SET', 'slowlog-log-slower-than', 10_000);
    const [small, large]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < 3; turn++) small.push(await this.#inProcess(search, DEFAULT_CAP));
    for (let turn = 0; turn < 3; turn++) large.push(await this.#inProcess(search, ROWS));
    return [
      {
        measure: 'Redis memory, sorted set against ours',
        a: baseline.megabytes,
        b: ours.megabytes,
        unit: 'MB',
        atLeast: 19,
      },
      {
        measure: 'Longest Redis command, sorted set against ours',
        a: baseline.longestMs,
        b: ours.longestMs,
        unit: 'ms',
        atLeast: 30,
      },
      {
        measure: 'Redis memory, a million ids against 100,000',
        a: million.megabytes,
        b: ours.megabytes,
        unit: 'MB',
        atMost: 12,
      },
      {
        measure: 'Process memory, a million ids against 100,000',
        a: median(large),
        b: median(small),
        unit: 'MB',
        atMost: 12,
      },
    ];
  }

  /** Our share is measured on ids that are already fetched, so that the driver has no part in it. */
  async stall(search: Search, label: string, maxIds: number): Promise<Ratio> {
    const ids = await search.ids(maxIds + 1);
    const [ours, drivers]: [number[], number[]] = [[], []];
    for (let turn = 0; turn < (maxIds > DEFAULT_CAP ? 3 : 9); turn++) {
      drivers.push(await longestStall(() => search.ids(maxIds + 1)));
      ours.push(await longestStall(this.#page({ ...search, ids: () => ids }, { maxIds })));
    }
    const measure = `Longest event-loop stall, ours against the driver's, ${maxIds.toLocaleString('en')} ${label}`;
    return { measure, a: median(ours), b: median(drivers), unit: 'ms', atMost: 1 };
  }

  /** Bytes an id in Redis, ledger included, for a snapshot of 100,000. */
  async bytesPerId(toId: (nth: number) => Key): Promise<number> {
    const ids = Array.from({ length: DEFAULT_CAP }, (_, nth) => toId(nth));
    const { megabytes } = await this.#inRedis(
      this.#page({ ids: () => ids, load: (asked) => asked.map((id) => ({ id })) }),
    );
    return (megabytes * 1e6) / DEFAULT_CAP;
  }
}
