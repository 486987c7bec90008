import { pack } from '../ids/pack.ts';
import { queryCount, queryFewIds, type Source } from '../source.ts';
import { SMALL, whenThereIsRoom } from './build-queue.ts';
import { type Frozen, firstIds, freeze, reportTruncation } from './freeze.ts';
import type { Notes } from './info.ts';
import { queryNewest } from './newer.ts';
import type { Search } from './search.ts';

/** What the request that takes a snapshot needs of it. */
export interface Need {
  perPage: number;
  /** How many ids from the start. Infinity for all. */
  ids: number;
}

const HEAD_PAGES = 10;
const EAGER_IDS = 100_000;

/** Past this many rows, the default does not count on. */
const COUNT_UP_TO = 100_000;
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** A query for all of a counted result. It leaves room for rows that have arrived since. */
export const sizeForAll = (total: number = Infinity): number => Math.ceil(total * 1.1) + 100;

/** The head, or twice what the request needs. Far more is left to a growth, which knows the ids' size. */
const sizeFor = (head: number, { ids }: Need): number =>
  ids <= head || ids > EAGER_IDS ? head : 2 * ids;

type Counted = Pick<Notes, 'total' | 'atLeast'>;

/** The default: a count decides between the whole result and a head. */
async function countFirst<Row>(
  { settings }: Search<Row>,
  source: Source<Row>,
  need: Need,
  canTellNewer: boolean,
): Promise<Counted & { size: number }> {
  const total = await queryCount(source, settings.count ? NO_LIMIT : COUNT_UP_TO + 1);
  if (total !== undefined && total <= SMALL) return { total, size: SMALL };
  const isHuge = total !== undefined && total > COUNT_UP_TO;
  const counted = isHuge && !settings.count ? { atLeast: COUNT_UP_TO } : { total };
  if ((await source.hasStableOrder?.()) === false)
    return { ...counted, size: sizeFor(settings.ownMaxIds ?? EAGER_IDS, need) };
  // A growth could not leave out newer rows, so the list is taken whole where that is affordable.
  if (!canTellNewer && !isHuge) return { total, size: total ? sizeForAll(total) : EAGER_IDS };
  const size = sizeFor(canTellNewer ? HEAD_PAGES * need.perPage : SMALL, need);
  return { ...counted, size: Math.min(size, sizeForAll(counted.total)) };
}

function fixedHead<Row>({ settings }: Search<Row>, need: Need): number {
  const { headIds, snapshot, ownMaxIds = EAGER_IDS } = settings;
  if (headIds !== undefined) return headIds;
  if (snapshot === 'lazy') return HEAD_PAGES * need.perPage;
  return snapshot === 'eager' ? ownMaxIds : EAGER_IDS;
}

/** `'raise'` need not wait for a reader to reach the cap. */
function refuseEarly<Row>(search: Search<Row>, { total = 0, atLeast = 0 }: Counted): void {
  const { maxIds, onMaxIds } = search.settings;
  if (onMaxIds === 'raise' && (total > maxIds || atLeast >= maxIds)) reportTruncation(search);
}

/** The first content of a new snapshot. */
export async function freezeHead<Row>(
  search: Search<Row>,
  source: Source<Row>,
  need: Need,
  notes: Notes,
): Promise<Frozen> {
  const { count, snapshot, headIds, maxIds } = search.settings;
  const isAuto = snapshot === 'auto' && headIds === undefined && source.count !== undefined;
  const started = performance.now();
  const few = isAuto && (await queryFewIds(source, Math.min(SMALL, maxIds) + 1));
  if (few) {
    // A whole list needs no newest row to tell added rows, but only that tells edited ones.
    const newest = source.newerBy ? await queryNewest(source) : undefined;
    const whole = { complete: true, truncated: false, queryMs: performance.now() - started };
    return freeze(whole, await pack(few), { ...notes, total: few.length, newest });
  }
  // Before the count, so that the total takes in every row that the snapshot will ever have.
  const newest = await queryNewest(source);
  const { size, ...counted }: Counted & { size: number } = isAuto
    ? await countFirst(search, source, need, newest !== undefined)
    : { size: sizeFor(fixedHead(search, need), need) };
  const countMs = performance.now() - started;
  refuseEarly(search, counted);
  return whenThereIsRoom(search, { size }, async () => {
    const first = await firstIds(search, source, size, { ...counted, newest });
    const afterIds = performance.now();
    if (count && !isAuto && (first.truncated || !first.complete)) {
      counted.total = await queryCount(source, NO_LIMIT);
      refuseEarly(search, counted);
    }
    first.queryMs += countMs + performance.now() - afterIds;
    return freeze(first, await pack(first.ids), { ...notes, ...counted, newest });
  });
}
