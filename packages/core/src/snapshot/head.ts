import { pack } from '../ids/pack.ts';
import { queryCount, type Source } from '../source.ts';
import { SMALL, whenThereIsRoom } from './build-queue.ts';
import { type Frozen, firstIds, freeze, reportTruncation } from './freeze.ts';
import type { Notes } from './info.ts';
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

/** The head, or twice what the request needs. */
const sizeFor = (head: number, need: Need): number => (need.ids <= head ? head : 2 * need.ids);

const usesAuto = <Row>({ settings }: Search<Row>, source: Source<Row>): boolean =>
  settings.snapshot === 'auto' && settings.headIds === undefined && source.count !== undefined;

/** For an ids query that will read every match. A source that has just counted can plan for that. */
export async function countForPlan<Row>(
  search: Search<Row>,
  source: Source<Row>,
  limit: number,
): Promise<void> {
  if (usesAuto(search, source)) await queryCount(source, limit);
}

type Counted = Pick<Notes, 'total' | 'atLeast'>;

/** The default: a count decides between the whole result and ten pages. */
async function countFirst<Row>(
  { settings }: Search<Row>,
  source: Source<Row>,
  need: Need,
): Promise<Counted & { size: number }> {
  const found = await queryCount(source, settings.count ? NO_LIMIT : COUNT_UP_TO + 1);
  if (found !== undefined && found <= SMALL) return { total: found, size: SMALL };
  const canGrow = (await source.hasStableOrder?.()) ?? true;
  const head = canGrow ? HEAD_PAGES * need.perPage : (settings.ownMaxIds ?? EAGER_IDS);
  const size = sizeFor(head, need);
  if (!settings.count && found !== undefined && found > COUNT_UP_TO)
    return { atLeast: COUNT_UP_TO, size };
  return { total: found, size: canGrow ? Math.min(size, sizeForAll(found)) : size };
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
  const { count } = search.settings;
  const isAuto = usesAuto(search, source);
  const started = performance.now();
  const { size, ...counted }: Counted & { size: number } = isAuto
    ? await countFirst(search, source, need)
    : { size: sizeFor(fixedHead(search, need), need) };
  const countMs = performance.now() - started;
  refuseEarly(search, counted);
  return whenThereIsRoom(search, size, async () => {
    const first = await firstIds(search, source, size);
    const afterIds = performance.now();
    if (count && !isAuto && (first.truncated || !first.complete)) {
      counted.total = await queryCount(source, NO_LIMIT);
      refuseEarly(search, counted);
    }
    first.queryMs += countMs + performance.now() - afterIds;
    return freeze(first, await pack(first.ids), { ...notes, ...counted });
  });
}
