import { SearchChangedError, StoreUnavailableError } from '../errors.ts';
import { emit } from '../events.ts';
import { isForOtherSearch } from '../snapshot/cursor.ts';
import { HEAD_PAGES, headSizeFor, refusal, withNewSnapshot } from '../snapshot/open.ts';
import type { Visit } from '../snapshot/search.ts';
import { Snapshot, SnapshotGone, type TakeOptions } from '../snapshot/snapshot.ts';
import type { Paging } from './input.ts';
import { isLater, locate } from './locate.ts';
import { type Page, pageOf } from './page.ts';

/** Carries a request over to a new snapshot: by its seam's row if that is there, else by number. */
async function carryOver<Row>(snapshot: Snapshot<Row>, paging: Paging): Promise<Paging> {
  const { seam } = paging;
  if (!seam || !isLater(paging)) return { ...paging, seam: undefined };
  // The page number beside an "around" seam may have been counted in another page size.
  const fallback = seam.direction === 'around' ? seam.position : undefined;
  const position = (await snapshot.positionOf(seam)) ?? fallback;
  return { ...paging, seam: position === undefined ? undefined : { ...seam, position } };
}

interface Start {
  storing: TakeOptions['storing'];
  rebuilt?: boolean;
  tries?: number;
}

function fromNewSnapshot<Row>(
  visit: Visit<Row>,
  paging: Paging,
  browser: boolean,
  { storing, rebuilt = false, tries = 2 }: Start,
): Promise<Page<Row>> {
  const { page, seam } = paging;
  // A seam's row may by now be anywhere in the result, unless it only marks the start.
  const isInHead = !isLater(paging) || (!seam && page !== 'last' && page <= HEAD_PAGES);
  const headSize = isInHead ? headSizeFor(visit, paging.perPage) : undefined;
  return withNewSnapshot(visit, { headSize, storing }, tries, async (snapshot) => {
    const carried = await carryOver(snapshot, paging);
    return pageOf(snapshot, await locate(snapshot, carried, browser), carried, rebuilt);
  });
}

const firstPage = (paging: Paging): Paging => ({
  ...paging,
  cursorId: '',
  page: 1,
  seam: undefined,
});

async function fromCursor<Row>(
  visit: Visit<Row>,
  paging: Paging,
  browser: boolean,
): Promise<Page<Row>> {
  const { onExpired, onStoreError } = visit.settings;
  const storing = onStoreError === 'degrade' ? 'optional' : 'required';
  if (!paging.cursorId) return fromNewSnapshot(visit, paging, browser, { storing });

  let snapshot: Snapshot<Row> | undefined;
  try {
    snapshot = Snapshot.open(visit, paging.cursorId, paging.seam);
    const located = await locate(snapshot, paging, browser);
    if (!browser || located.rows.length > 0) return await pageOf(snapshot, located, paging, false);
  } catch (error) {
    if (!(error instanceof SnapshotGone)) throw error;
    if (onExpired === 'strict') throw refusal(visit, error);
    emit(visit, 'expired', { policy: 'auto' });
    const tries = snapshot?.info ? 1 : 2;
    return fromNewSnapshot(visit, paging, browser, { storing, rebuilt: true, tries });
  }

  // No row is left at all, and a drained work queue should show new work.
  const page = await fromNewSnapshot(visit, firstPage(paging), browser, { storing });
  page.outOfRange = paging.page !== 1 && paging.page !== 'last';
  return page;
}

/** Serves one page: the rules for a missing, foreign or expired cursor, and for a failed store. */
export async function servePage<Row>(
  visit: Visit<Row>,
  asked: Paging,
  browser: boolean,
): Promise<Page<Row>> {
  const started = performance.now();
  let paging = asked;
  if (isForOtherSearch(asked.cursorId, visit.search)) {
    // Such a client forgot its filters, and page 1 would mislead it.
    const refused = !browser && isLater(asked);
    emit(visit, 'search-changed', { refused });
    if (refused) throw new SearchChangedError();
    paging = firstPage(asked);
  }
  const page = await fromCursor(visit, paging, browser).catch((error: unknown) => {
    if (visit.settings.onStoreError === 'fail' || !(error instanceof StoreUnavailableError))
      throw error;
    return fromNewSnapshot(visit, paging, browser, { storing: 'none' });
  });
  const { number, items, totalCount, rebuilt, degraded } = page;
  const durationMs = performance.now() - started;
  emit(visit, 'page-served', {
    page: number,
    items: items.length,
    totalCount,
    rebuilt,
    degraded,
    durationMs,
  });
  return page;
}
